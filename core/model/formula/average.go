package formula

import (
	"math"
	"slices"
)

// MeanConverges reports whether the running mean of f(1), f(2), … is proved to have a limit, for a
// formula of one variable.
func (f *Formula) MeanConverges() bool {
	return !slices.ContainsFunc(f.root.summands(), func(term *node) bool { return !term.settles() && !term.cycles() })
}

// settles reports whether n has a limit. A formula with no periodic function is monotone from some
// point on (it is definable in an o-minimal structure), so it only has to be bounded.
func (n *node) settles() bool {
	tail := []interval{span(1e12, math.Inf(1))}
	periodic := n.count(func(part *node) bool {
		name := part.name()
		return slices.Contains([]string{"sin", "cos", "tan", "floor", "ceil", "round", "mod"}, name) ||
			name == "pow" && part.args[1].op != opConstant && part.args[0].bound(tail).lo < 0
	})
	values := n.bound(tail)
	return periodic == 0 && !values.undefined && !values.infinite()
}

// cycles reports whether n is a sum of sinusoids that do not grow, such as sin(k)² or 3·(−1)^k.
func (n *node) cycles() bool {
	for (n.op == opMultiply || n.op == opDivide) && n.args[1].op == opConstant {
		n = n.args[0]
	}
	if n.name() == "pow" && n.args[0].op == opConstant && math.Abs(n.args[0].value) <= 1 {
		q, ok := n.args[1].expand().quadratic()
		return ok && q[XX] == 0 && real(q[X]) >= 0
	}
	sum := n.expand()
	return sum != nil && !slices.ContainsFunc(sum, func(a addend) bool {
		return a.Powers != [2]int{} || a.Exponent[XX] != 0 || !(real(a.Exponent[X]) <= 0)
	})
}
