package formula

import (
	"math"
	"slices"

	"hearsay/core/base/seq"
)

// rounding is the relative error allowed for one operation, where a proof rests on an interval.
const rounding = 1e-15

// widened is u with room for the rounding of its ends.
func (u interval) widened() interval {
	u.lo = min(u.lo*(1-rounding), u.lo*(1+rounding))
	u.hi = max(u.hi*(1-rounding), u.hi*(1+rounding))
	return u
}

func (u interval) plus(v interval) interval { return span(u.lo+v.lo, u.hi+v.hi).widened() }

func (u interval) times(v interval) interval {
	return span(u.lo*v.lo, u.lo*v.hi, u.hi*v.lo, u.hi*v.hi).widened()
}

func (u interval) minus(v interval) interval { return u.plus(span(-v.hi, -v.lo)) }

func boxOf(ranges [][2]float64) []interval {
	return seq.Map(ranges, func(r [2]float64) interval { return span(r[0], r[1]) })
}

// analyticOn reports whether n is surely analytic around every point of a box, and then bounds it.
// The roots in pardon count as analytic if their arguments are; it may be nil.
func (n *node) analyticOn(box []interval, pardon map[*node]bool) (w interval, analytic bool) {
	if len(n.args) == 0 {
		return n.bound(box), true
	}
	u, analytic := n.args[0].analyticOn(box, pardon)
	var v interval
	switch {
	case !analytic:
		return anything, false
	case n.op == opIf && !u.has(0):
		return n.args[1].analyticOn(box, pardon)
	case n.op == opIf && u.isPoint():
		return n.args[2].analyticOn(box, pardon)
	case n.op == opIf:
		return anything, false
	case len(n.args) == 2:
		if v, analytic = n.args[1].analyticOn(box, pardon); !analytic {
			return anything, false
		}
	}
	if pardon[n] && n.mayBreak(u, v) {
		return span(0, n.over(u, v).hi).widened(), true
	}
	if w = n.over(u, v); !w.isPoint() {
		w = w.widened()
	}
	return w, !w.undefined && !w.guarded && (u.isPoint() && v.isPoint() || !n.mayBreak(u, v))
}

// mayBreak reports whether an operation may have a pole, kink or cusp for arguments in u and v.
// Its bound tells of most jumps, by being guarded.
func (n *node) mayBreak(u, v interval) bool {
	switch n.name() {
	case "":
		return n.op == opDivide && v.has(0)
	case "abs", "cbrt", "root", "log", "log2", "log10":
		return u.has(0)
	case "pow":
		return u.lo <= 0 && !(v.isPoint() && v.lo == math.Trunc(v.lo) && (v.lo >= 0 || u.hi < 0))
	case "asin", "acos":
		return u.has(-1) || u.has(1)
	case "tan":
		return boundTan(u, v).infinite()
	case "atan2":
		return u.has(0) && v.lo <= 0
	case "hypot":
		return u.has(0) && v.has(0)
	case "min", "max":
		return u.minus(v).has(0)
	case "mod":
		ratio := boundQuotient(u, v).widened()
		return v.has(0) || math.Floor(ratio.lo) != math.Floor(ratio.hi)
	case "and", "or":
		return !n.over(u, v).isPoint()
	}
	return false
}

// within is n without the branches that a box never takes: on [0, 1], abs(x) is x.
func (n *node) within(box []interval) *node {
	if len(n.args) == 0 {
		return n
	}
	pruned := *n
	pruned.args = seq.Map(n.args, func(arg *node) *node { return arg.within(box) })
	first, last := pruned.args[0], pruned.args[len(n.args)-1]
	switch name := n.name(); {
	case n.op == opIf:
		if condition := first.bound(box); !condition.has(0) {
			return pruned.args[1]
		} else if condition.isPoint() {
			return last
		}
	case name == "abs":
		if u := first.bound(box); u.lo >= 0 {
			return first
		} else if u.hi <= 0 {
			return negate(first)
		}
	case name == "min" || name == "max":
		if u, v := first.bound(box), last.bound(box); u.hi <= v.lo || v.hi <= u.lo {
			if (u.hi <= v.lo) == (name == "min") {
				return first
			}
			return last
		}
	case n.op == opPower && n.index%2 == 0 && first.name() == "abs":
		pruned.args = first.args
	case n.op == opPower && n.index%2 == 0 && first.radicand() != nil:
		return raise(first.radicand(), constant(float64(n.index/2)))
	case isStepped(name):
		if w := pruned.bound(box); w.isPoint() {
			return constant(w.lo)
		}
	}
	return fold(&pruned)
}

// radicand is u if n is √u, however that is written, and otherwise nil.
func (n *node) radicand() *node {
	switch {
	case n.name() == "hypot":
		return apply(opAdd, raise(n.args[0], constant(2)), raise(n.args[1], constant(2)))
	case n.name() == "root" && n.function.exponent == 0.5:
		return n.args[0]
	}
	return nil
}

// isStepped reports whether a function is constant between its jumps.
func isStepped(name string) bool {
	return comparisons[name] != nil || slices.Contains([]string{"sign", "step", "floor", "ceil", "round", "and", "or"}, name)
}

// summands are the terms that n adds up, with constant factors multiplied in.
func (n *node) summands() []*node {
	if n.op == opAdd {
		return append(n.args[0].summands(), n.args[1].summands()...)
	}
	for i, arg := range n.args {
		if scales := n.op == opMultiply || n.op == opDivide && i == 1; !scales || arg.op != opConstant {
			continue
		}
		terms := n.args[1-i].summands()
		for j, term := range terms {
			terms[j] = &node{op: n.op, args: []*node{term, arg}}
		}
		return terms
	}
	return []*node{n}
}
