package formula

import (
	"math"
	"slices"

	"hearsay/core/base/seq"
)

// ExceedsDegree reports whether f is proved to be no polynomial of this degree or less in a box.
// Such a polynomial has a difference of 0, of the next order, over evenly spaced points of any line.
func (f *Formula) ExceedsDegree(degree int, ranges ...[2]float64) bool {
	for _, ends := range [][2][2]float64{{{0.013, 0.97}, {0.09, 0.91}}, {{0.21, 0.83}, {0.96, 0.02}}} { // as shares of each side
		differences := make([]interval, degree+2)
		for i := range differences {
			cell := make([]interval, len(ranges))
			for axis, r := range ranges {
				share := ends[axis][0] + (ends[axis][1]-ends[axis][0])*float64(i)/float64(degree+1)
				x, doubt := r[0]+share*(r[1]-r[0]), 4*rounding*max(-r[0], r[1])
				cell[axis] = span(x-doubt, x+doubt)
			}
			var analytic bool
			if differences[i], analytic = f.root.analyticOn(cell, nil); !analytic {
				differences[i] = anything
			}
		}
		for order := degree + 1; order > 0; order-- {
			for i := range order {
				differences[i] = differences[i+1].minus(differences[i])
			}
		}
		if !differences[0].has(0) {
			return true
		}
	}
	return false
}

// NeverFades reports whether f is proved to have no continuation from a box that is analytic on all
// the complex numbers and tends to 0 far out on the real ones.
func (f *Formula) NeverFades(ranges ...[2]float64) bool {
	box := boxOf(ranges)
	root := f.root.within(box)
	// An algebraic function that is analytic everywhere is a polynomial, and only 0 fades.
	point := seq.Map(box, func(side interval) interval { return span(side.lo + 0.382*(side.hi-side.lo)).widened() })
	if value, analytic := root.analyticOn(point, nil); analytic && !value.has(0) && root.count((*node).transcendental) == 0 {
		return true
	}
	// A formula that is analytic from that point to infinity is its own continuation.
	for axis := range box {
		for _, direction := range []float64{-1, 1} {
			path, tail, far := slices.Clone(point), slices.Clone(point), 1e6*box[axis].magnitude().hi
			path[axis], tail[axis] = span(point[axis].lo, math.Inf(int(direction))), span(direction*far, math.Inf(int(direction)))
			_, analytic := root.analyticOn(path, nil)
			if values, known := root.analyticOn(tail, nil); analytic && known && !values.has(0) {
				return true
			}
		}
	}
	return false
}

// transcendental reports whether n calls a function that is not algebraic piece by piece.
func (n *node) transcendental() bool {
	name := n.name()
	return name == "atan2" || derivatives()[name] != nil || name == "pow" && n.args[1].op != opConstant
}
