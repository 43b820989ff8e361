package formula

import (
	"math"
	"sync"
)

// germTerms is enough for the third derivative of a square root that vanishes, which uses up two.
const germTerms = 6

// germ is a function of small t > 0, such as a formula on one side of a point:
//
//	Σ taylorⱼ tʲ + cusp·t^order + o(t^order),
//
// where only the terms below the order count. Without terms, it is unknown.
type germ struct {
	taylor []interval
	cusp   interval
	order  float64 // not a whole number; +Inf if there is no cusp
	level  bool    // it does not depend on t
	rooted bool    // a root vanishes at t = 0, so that its pieces may not be smooth
}

// ray is the germ of start + slope·t.
func ray(start interval, slope float64) germ {
	g := germ{taylor: make([]interval, germTerms), order: math.Inf(1), level: slope == 0}
	g.taylor[0], g.taylor[1] = start, span(slope)
	return g
}

func level(value float64) germ { return ray(span(value).widened(), 0) }

func (g germ) known() bool { return len(g.taylor) > 0 }

// joined is a germ of zeros that knows as much as both g and h do.
func (g germ) joined(h germ) germ {
	return germ{
		taylor: make([]interval, min(len(g.taylor), len(h.taylor))), order: min(g.order, h.order),
		level: g.level && h.level, rooted: g.rooted || h.rooted,
	}
}

// cuspAt is the coefficient of t^order, for an order that is at most g's.
func (g germ) cuspAt(order float64) interval {
	if g.order == order {
		return g.cusp
	}
	return interval{}
}

func (g germ) plus(h germ) germ {
	sum := g.joined(h)
	for j := range sum.taylor {
		sum.taylor[j] = g.taylor[j].plus(h.taylor[j])
	}
	sum.cusp = g.cuspAt(sum.order).plus(h.cuspAt(sum.order))
	return sum
}

func (g germ) minus(h germ) germ { return g.plus(h.times(level(-1))) }

func (g germ) times(h germ) germ {
	p := g.joined(h)
	for j := range p.taylor {
		for i := range j + 1 {
			p.taylor[j] = p.taylor[j].plus(g.taylor[i].times(h.taylor[j-i]))
		}
	}
	if p.known() {
		p.cusp = g.cuspAt(p.order).times(h.taylor[0]).plus(h.cuspAt(p.order).times(g.taylor[0]))
	}
	return p
}

// leading is the index of the first Taylor term that is clearly not 0, or −1 if there is none
// before the cusp. The earlier ones are within rounding of 0, and count as 0.
func (g germ) leading() int {
	for j, c := range g.taylor {
		if float64(j) < g.order && !c.has(0) {
			return j
		}
	}
	return -1
}

// sign is −1, 0 or 1 for all small t, or NaN if that is not known.
func (g germ) sign() float64 {
	switch j := g.leading(); {
	case !g.known():
	case j >= 0:
		return math.Copysign(1, g.taylor[j].lo)
	case g.level:
		return 0
	case g.order < float64(len(g.taylor)) && !g.cusp.has(0):
		return math.Copysign(1, g.cusp.lo)
	}
	return math.NaN()
}

// compose is f(g) for an analytic f, given f(g(0)) and the way to f′(g): it integrates f′(g)·g′.
func (g germ) compose(value interval, derivative func(germ) germ) germ {
	if value.undefined || value.infinite() {
		return germ{}
	}
	out := g.joined(g)
	if out.taylor[0] = value.widened(); g.level {
		return out
	}
	if len(g.taylor) == 1 {
		out.cusp = span(math.Inf(-1), math.Inf(1))
		return out
	}
	slope := derivative(germ{taylor: g.taylor[:len(g.taylor)-1], order: math.Inf(1)})
	if len(slope.taylor) < len(g.taylor)-1 {
		return germ{}
	}
	for j := 1; j < len(out.taylor); j++ {
		for i := 1; i <= j; i++ {
			out.taylor[j] = out.taylor[j].plus(g.taylor[i].times(slope.taylor[j-i]).times(span(float64(i) / float64(j))))
		}
	}
	out.cusp = g.cusp.times(slope.taylor[0])
	return out
}

// raised is g^p. Where g starts as c·tʲ, that is t^(jp) times the power of what is left.
func (g germ) raised(p float64) germ {
	j := g.leading()
	switch {
	case g.known() && j < 0 && g.level && p > 0:
		return level(0)
	case j < 0 || g.taylor[j].lo < 0 && p != math.Trunc(p) || j > 0 && (p < 0 || !math.IsInf(g.order, 1)):
		return germ{}
	case j == 0:
		return g.compose(boundPower(g.taylor[0], span(p)), func(u germ) germ { return u.raised(p - 1).times(level(p)) })
	}
	g.taylor, g.rooted = g.taylor[j:], true
	rest, order := g.raised(p), float64(j)*p
	switch {
	case !rest.known():
	case order == math.Trunc(order):
		rest.taylor = append(make([]interval, int(min(order, germTerms))), rest.taylor...)
	default:
		rest.taylor, rest.cusp, rest.order = make([]interval, germTerms), rest.taylor[0], order
	}
	return rest
}

// stepped is floor, ceil or round of g, for a function that jumps at offset plus each whole number.
func (g germ) stepped(f func(float64) float64, offset float64) germ {
	if !g.known() || g.taylor[0].hi-g.taylor[0].lo > 0.25 {
		return germ{}
	}
	edge := math.Round(g.taylor[0].lo-offset) + offset
	return levelIfKnown(f(edge + g.minus(level(edge)).sign()/4))
}

func levelIfKnown(value float64) germ {
	if math.IsNaN(value) {
		return germ{}
	}
	return level(value)
}

// derivatives are those of the analytic functions of one argument, as formulas in u.
var derivatives = sync.OnceValue(func() map[string]*node {
	trees := map[string]*node{}
	for name, text := range map[string]string{
		"exp": "exp(u)", "log": "1/u", "log2": "1/(u*log(2))", "log10": "1/(u*log(10))",
		"sin": "cos(u)", "cos": "-sin(u)", "tan": "1/cos(u)^2", "sinh": "cosh(u)", "cosh": "sinh(u)", "tanh": "4/(2+exp(2*u)+exp(-2*u))",
		"asin": "1/sqrt(1-u^2)", "acos": "-1/sqrt(1-u^2)", "atan": "1/(1+u^2)", "erf": "2/sqrt(pi)*exp(-u^2)",
	} {
		p := parser{text: []rune(text), variables: []string{"u"}}
		trees[name] = p.formula()
	}
	return trees
})

// germ is n at the germs of its variables.
func (n *node) germ(variables []germ) germ {
	switch n.op {
	case opConstant:
		return level(n.value)
	case opVariable:
		return variables[n.index]
	}
	u, v := n.args[0].germ(variables), level(0)
	if len(n.args) == 2 {
		v = n.args[1].germ(variables)
	}
	if !u.known() || !v.known() {
		return germ{}
	}
	switch n.op {
	case opAdd:
		return u.plus(v)
	case opMultiply:
		return u.times(v)
	case opDivide:
		return u.times(v.raised(-1))
	case opPower:
		return u.multiplied(n.index)
	case opIf:
		switch sign := u.sign(); {
		case math.IsNaN(sign):
			return germ{}
		case sign == 0:
			return n.args[2].germ(variables)
		}
		return n.args[1].germ(variables)
	}
	return n.called(u, v)
}

// multiplied is gⁿ for n ≥ 1.
func (g germ) multiplied(n int) germ {
	p := g
	for range n - 1 {
		p = p.times(g)
	}
	if n%2 == 0 && p.known() {
		p.taylor[0].lo = max(p.taylor[0].lo, 0)
	}
	return p
}

// called is the function of n at u and v. One that has branches takes the branch of small t.
func (n *node) called(u, v germ) germ {
	f := n.function
	switch f.name {
	case "abs":
		return u.times(levelIfKnown(u.sign()))
	case "sign", "step":
		return levelIfKnown(f.unary(u.sign()))
	case "and", "or":
		return levelIfKnown(f.binary(u.sign(), v.sign()))
	case "<", "<=", ">", ">=", "==", "!=":
		return levelIfKnown(f.binary(u.minus(v).sign(), 0))
	case "min", "max":
		switch sign := u.minus(v).sign(); {
		case math.IsNaN(sign):
			return germ{}
		case f.binary(sign, 0) == sign:
			return u
		}
		return v
	case "floor", "ceil":
		return u.stepped(f.unary, 0)
	case "round":
		return u.stepped(f.unary, 0.5)
	case "mod":
		return u.minus(v.times(u.times(v.raised(-1)).stepped(math.Floor, 0)))
	case "root":
		return u.raised(f.exponent)
	case "cbrt":
		sign := levelIfKnown(u.sign())
		return u.times(sign).raised(1.0 / 3).times(sign)
	case "hypot":
		return u.multiplied(2).plus(v.multiplied(2)).raised(0.5)
	case "pow":
		if n.args[1].op == opConstant {
			return u.raised(n.args[1].value)
		}
		return u.through(logarithm).times(v).through(functions["exp"])
	}
	return u.through(f)
}

// through is f(g), for a function that has a derivative and does not break at g(0).
func (g germ) through(f *function) germ {
	derivative := derivatives()[f.name]
	if !g.known() || derivative == nil || (&node{op: opCall, function: f}).mayBreak(g.taylor[0], interval{}) {
		return germ{}
	}
	return g.compose(f.bound(g.taylor[0], interval{}), func(u germ) germ { return derivative.germ([]germ{u}) })
}
