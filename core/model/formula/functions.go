package formula

import (
	"math"

	"hearsay/core/base/vec"
)

// function is a function of one or two arguments, with a rule that bounds it over intervals.
type function struct {
	name     string  // as a formula writes it, or "root"
	exponent float64 // of a root
	unary    func(u float64) float64
	binary   func(u, v float64) float64
	each     func(dst, u []float64)       // unary on many values, where that has a quicker form
	bound    func(u, v interval) interval // v is zero for a unary function
	variadic bool                         // f(a, b, c) is f(f(a, b), c)
}

func (f *function) with(each func(dst, u []float64)) *function {
	f.each = each
	return f
}

var constants = map[string]float64{"pi": math.Pi, "π": math.Pi, "e": math.E}

var (
	logarithm  = monotoneOn(math.Log, 0, math.Inf(1))
	power      = &function{binary: func(u, v float64) float64 { return math.Pow(u+0, v) }, bound: boundPower}
	squareRoot = monotoneOn(math.Sqrt, 0, math.Inf(1))
)

// functions is everything that a formula can call, but for "if".
var functions = map[string]*function{
	"exp":   monotone(math.Exp).with(vec.Exp),
	"log":   logarithm,
	"ln":    logarithm,
	"log2":  monotoneOn(math.Log2, 0, math.Inf(1)),
	"log10": monotoneOn(math.Log10, 0, math.Inf(1)),
	"sqrt":  squareRoot,
	"cbrt":  monotone(math.Cbrt),
	"pow":   power,
	"sin":   wave(math.Sin, math.Pi/2).with(vec.Sin),
	"cos":   wave(math.Cos, 0).with(vec.Cos),
	"tan":   {unary: math.Tan, bound: boundTan},
	"asin":  monotoneOn(math.Asin, -1, 1),
	"acos":  monotoneOn(math.Acos, -1, 1),
	"atan":  monotone(math.Atan),
	"atan2": {binary: angle, bound: func(_, _ interval) interval { return span(-math.Pi, math.Pi) }},
	"sinh":  monotone(math.Sinh),
	"cosh":  even(math.Cosh),
	"tanh":  monotone(math.Tanh),
	"erf":   monotone(math.Erf),
	"abs":   even(math.Abs),
	"sign":  jumping(monotone(func(u float64) float64 { return truth(u > 0, u, 0) - truth(u < 0, u, 0) })),
	"step":  jumping(monotone(func(u float64) float64 { return truth(u >= 0, u, 0) })),
	"floor": jumping(monotone(math.Floor)),
	"ceil":  jumping(monotone(math.Ceil)),
	"round": jumping(monotone(math.Round)),
	"mod":   {binary: modulo, bound: boundModulo},
	"min":   {binary: math.Min, bound: atCorners(math.Min), variadic: true},
	"max":   {binary: math.Max, bound: atCorners(math.Max), variadic: true},
	"hypot": ofMagnitudes(math.Hypot),
}

// comparisons give 1 for true and 0 for false.
var comparisons = map[string]*function{
	"<":  ordering(func(u, v float64) float64 { return truth(u < v, u, v) }),
	"<=": ordering(func(u, v float64) float64 { return truth(u <= v, u, v) }),
	">":  ordering(func(u, v float64) float64 { return truth(u > v, u, v) }),
	">=": ordering(func(u, v float64) float64 { return truth(u >= v, u, v) }),
	"==": equality(func(u, v float64) float64 { return truth(u == v, u, v) }),
	"!=": equality(func(u, v float64) float64 { return truth(u != v, u, v) }),
}

var (
	both   = ofMagnitudes(func(u, v float64) float64 { return truth(u != 0 && v != 0, u, v) })
	either = ofMagnitudes(func(u, v float64) float64 { return truth(u != 0 || v != 0, u, v) })
)

func init() {
	for _, table := range []map[string]*function{functions, comparisons, {"and": both, "or": either}} {
		for name, f := range table {
			f.name = name
		}
	}
	logarithm.name = "log" // and not "ln"
}

// truth is a statement about u and v as 1 or 0, undefined if either of them is.
func truth(holds bool, u, v float64) float64 {
	switch {
	case math.IsNaN(u) || math.IsNaN(v):
		return math.NaN()
	case holds:
		return 1
	}
	return 0
}

// modulo has the sign of its divisor, so that mod(x, 1) is periodic across zero.
func modulo(u, v float64) float64 {
	rest := math.Mod(u, v)
	if rest != 0 && (rest < 0) != (v < 0) {
		return rest + v
	}
	return rest
}

// angle adds zero to turn −0, whose sign would flip the result, into 0.
func angle(y, x float64) float64 { return math.Atan2(y+0, x+0) }
