package formula

import "math"

// interval holds every value that an expression takes over a box. Rounding is monotone, so bounds
// computed to nearest enclose what Eval computes, and sqrt(1-x^2) is seen to be safe at x = 1.
type interval struct {
	lo, hi    float64
	undefined bool // the value may be NaN
	guarded   bool // the box straddles a jump or an "if", so the bounds hold values that are never taken
}

var anything = interval{lo: math.Inf(-1), hi: math.Inf(1), undefined: true}

// span is the least interval that holds values.
func span(values ...float64) interval {
	s := interval{lo: math.Inf(1), hi: math.Inf(-1)}
	for _, value := range values {
		if math.IsNaN(value) {
			return anything
		}
		s.lo, s.hi = min(s.lo, value), max(s.hi, value)
	}
	return s
}

func (u interval) has(value float64) bool { return u.lo <= value && value <= u.hi }

func (u interval) isPoint() bool { return u.lo == u.hi }

func (u interval) infinite() bool { return math.IsInf(u.lo, 0) || math.IsInf(u.hi, 0) }

// hasPeriodic reports whether u holds phase plus a multiple of period.
func (u interval) hasPeriodic(phase, period float64) bool {
	return math.Ceil((u.lo-phase)/period) <= math.Floor((u.hi-phase)/period)
}

func (u interval) magnitude() interval {
	m := span(math.Abs(u.lo), math.Abs(u.hi))
	if u.has(0) {
		m.lo = 0
	}
	return m
}

// bound is the interval of n over a box.
func (n *node) bound(box []interval) interval {
	switch n.op {
	case opConstant:
		return span(n.value)
	case opVariable:
		return box[n.index]
	}
	u, v := n.args[0].bound(box), interval{}
	if len(n.args) == 2 {
		v = n.args[1].bound(box)
	}
	if n.op == opIf {
		w := boundIf(u, n.args[1], n.args[2], box)
		w.undefined, w.guarded = w.undefined || u.undefined, w.guarded || u.guarded
		return w
	}
	return n.over(u, v)
}

// over is the interval of an operation other than "if", given those of its arguments.
func (n *node) over(u, v interval) (w interval) {
	switch n.op {
	case opAdd:
		w = span(u.lo+v.lo, u.hi+v.hi, u.lo+v.hi, u.hi+v.lo)
	case opMultiply:
		w = span(u.lo*v.lo, u.lo*v.hi, u.hi*v.lo, u.hi*v.hi)
		w.undefined = w.undefined || u.has(0) && v.infinite() || v.has(0) && u.infinite()
	case opDivide:
		w = boundQuotient(u, v)
	case opPower:
		base := u
		if n.index%2 == 0 {
			base = u.magnitude()
		}
		w = span(product(base.lo, n.index), product(base.hi, n.index))
	case opCall:
		w = n.function.bound(u, v)
	}
	w.undefined = w.undefined || u.undefined || v.undefined
	w.guarded = w.guarded || u.guarded || v.guarded
	return w
}

func boundIf(condition interval, then, otherwise *node, box []interval) interval {
	switch {
	case !condition.has(0):
		return then.bound(box)
	case condition.isPoint():
		return otherwise.bound(box)
	}
	u, v := then.bound(box), otherwise.bound(box)
	return interval{min(u.lo, v.lo), max(u.hi, v.hi), u.undefined || v.undefined, true}
}

func boundQuotient(u, v interval) interval {
	if v.has(0) && (v.lo < 0 || u.has(0)) {
		return interval{lo: anything.lo, hi: anything.hi, undefined: u.has(0)}
	}
	if v.lo == 0 {
		v.lo = 0 // and not −0
	}
	return span(u.lo/v.lo, u.lo/v.hi, u.hi/v.lo, u.hi/v.hi)
}

func boundPower(u, v interval) interval {
	w := atCorners(math.Pow)(u.magnitude(), v)
	if u.lo < 0 {
		w.undefined = v.lo != v.hi || v.lo != math.Trunc(v.lo)
		if math.Mod(v.lo, 2) != 0 || w.undefined {
			w.lo = -w.hi
		}
	}
	return w
}

func boundTan(u, _ interval) interval {
	lo, hi := math.Tan(u.lo), math.Tan(u.hi)
	if lo > hi || u.hasPeriodic(math.Pi/2, math.Pi) {
		return interval{lo: anything.lo, hi: anything.hi, undefined: u.infinite()}
	}
	return span(lo, hi)
}

func boundModulo(u, v interval) interval {
	if v.lo == v.hi && math.Floor(u.lo/v.lo) == math.Floor(u.hi/v.lo) && !u.infinite() {
		return span(modulo(u.lo, v.lo), modulo(u.hi, v.lo))
	}
	w := span(0, v.lo, v.hi)
	w.undefined = v.has(0) || u.infinite()
	return w
}

// atCorners bounds a function that is monotone in each argument.
func atCorners(f func(u, v float64) float64) func(u, v interval) interval {
	return func(u, v interval) interval {
		return span(f(u.lo, v.lo), f(u.lo, v.hi), f(u.hi, v.lo), f(u.hi, v.hi))
	}
}

func monotone(f func(float64) float64) *function { return monotoneOn(f, anything.lo, anything.hi) }

// monotoneOn is a monotone function that is undefined outside [lo, hi].
func monotoneOn(f func(float64) float64, lo, hi float64) *function {
	return &function{unary: f, bound: func(u, _ interval) interval {
		w := span(f(max(u.lo, lo)), f(min(u.hi, hi)))
		w.undefined = w.undefined || u.lo < lo || u.hi > hi
		return w
	}}
}

// even is a function that rises with |u|.
func even(f func(float64) float64) *function {
	return &function{unary: f, bound: func(u, _ interval) interval {
		u = u.magnitude()
		return span(f(u.lo), f(u.hi))
	}}
}

// ofMagnitudes is a function that rises with |u| and |v|.
func ofMagnitudes(f func(u, v float64) float64) *function {
	corners := atCorners(f)
	return &function{binary: f, bound: func(u, v interval) interval { return corners(u.magnitude(), v.magnitude()) }}
}

// wave is a sinusoid with a crest at the given phase.
func wave(f func(float64) float64, crest float64) *function {
	return &function{unary: f, bound: func(u, _ interval) interval {
		if u.infinite() {
			return interval{lo: -1, hi: 1, undefined: true}
		}
		w := span(f(u.lo), f(u.hi))
		if u.hasPeriodic(crest, 2*math.Pi) {
			w.hi = 1
		}
		if u.hasPeriodic(crest+math.Pi, 2*math.Pi) {
			w.lo = -1
		}
		return w
	}}
}

func ordering(f func(u, v float64) float64) *function {
	return jumping(&function{binary: f, bound: atCorners(f)})
}

func equality(f func(u, v float64) float64) *function {
	return jumping(&function{binary: f, bound: func(u, v interval) interval {
		if u.hi < v.lo || v.hi < u.lo || u.lo == u.hi && v.lo == v.hi {
			return span(f(u.lo, v.lo))
		}
		return span(0, 1)
	}})
}

// jumping is f, marked as constant between its jumps.
func jumping(f *function) *function {
	bound := f.bound
	f.bound = func(u, v interval) interval {
		w := bound(u, v)
		w.guarded = w.lo != w.hi
		return w
	}
	return f
}
