package formula

import "math"

// Ceiling is a number that |f| does not pass in a box. It is quick and may be far too high, or +Inf.
func (f *Formula) Ceiling(ranges ...[2]float64) float64 {
	box := make([]interval, len(ranges))
	for axis, r := range ranges {
		box[axis] = span(r[0], r[1])
	}
	if bound := f.root.bound(box); !bound.undefined {
		return bound.magnitude().hi
	}
	return math.Inf(1)
}
