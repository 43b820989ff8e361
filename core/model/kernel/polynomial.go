package kernel

import (
	"fmt"
	"strings"
)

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
