package kernel

import (
	"fmt"
	"strings"

	"hearsay/core/model/geometry"
)

// ScaledTo is the polynomial kernel that measures each side of box from −1 to 1. Its space is that
// of k, so a kernel with no offset, which holds no constants, keeps its origin.
func (k Kernel) ScaledTo(box geometry.Box) Kernel {
	for axis := range k.unit {
		if lo, hi := box.Lo[axis], box.Hi[axis]; lo < hi {
			if k.Offset > 0 {
				k.origin[axis] = (lo + hi) / 2
			}
			k.unit[axis] = max(k.origin[axis]-lo, hi-k.origin[axis])
		}
	}
	return k
}

// measure is p in the polynomial kernel's own units.
func (k *Kernel) measure(p Point) Point {
	return Point{(p[0] - k.origin[0]) / k.unit[0], (p[1] - k.origin[1]) / k.unit[1]}
}

// TermName names a coordinate of the polynomial kernel's basis, such as "term in x^2·y".
func (k Kernel) TermName(index int) string {
	yPower := 0
	for index > k.Degree-yPower {
		index -= k.Degree - yPower + 1
		yPower++
	}
	var factors []string
	for axis, power := range []int{index, yPower} {
		if name := "xy"[axis:][:1]; power == 1 {
			factors = append(factors, name)
		} else if power > 1 {
			factors = append(factors, fmt.Sprintf("%s^%d", name, power))
		}
	}
	if factors == nil {
		return "constant term"
	}
	return "term in " + strings.Join(factors, "·")
}
