package problem

import (
	"math"
	"sort"

	"hearsay/core/base/field"
	"hearsay/core/model/formula"
	"hearsay/core/model/stream"
)

// Evaluator sets dstᵢ to a function's value at (xsᵢ, ysᵢ) and step ksᵢ. It does not allocate, and
// serves one goroutine.
type Evaluator func(dst, xs, ys, ks []float64)

// NewEvaluator evaluates a formula in so many axes, and perhaps in k, at up to n points a call.
func NewEvaluator(f *formula.Formula, axes, n int) Evaluator {
	batch, arguments := f.NewBatch(n), make([][]float64, 3)
	return func(dst, xs, ys, ks []float64) {
		arguments[0], arguments[1] = xs, ys
		arguments[axes] = ks
		batch.Eval(dst, arguments...)
	}
}

// ReadFormula reads a function of x, and of y on a plane, that is finite all over the domain.
func ReadFormula(v field.Value, domain stream.Domain) *formula.Formula {
	f := formula.Read(v, []string{"x", "y"}[:domain.Axes]...)
	f.RequireFinite(v, domain.Ranges()...)
	return f
}

// ReadMovingFormula is [ReadFormula] for an f₀, which may also use the step k. If it does, k is its
// last variable, and it is finite at every step that a run can reach, beginning with from.
func ReadMovingFormula(v field.Value, domain stream.Domain, from int) (f *formula.Formula, moves bool) {
	if f = formula.Read(v, append([]string{"x", "y"}[:domain.Axes], "k")...); !f.Uses("k") {
		return ReadFormula(v, domain), false
	}
	f.RequireFiniteAtSteps(v, [2]float64{float64(from), MaxSteps}, domain.Ranges()...)
	return f, true
}

// Polyline is a function drawn through points: linear between them, constant beyond.
type Polyline struct{ xs, values []float64 }

// ReadPolyline reads [[x, value], …] with x rising.
func ReadPolyline(v field.Value) Polyline {
	var line Polyline
	for i, item := range v.Items() {
		point := item.Numbers(2)
		if i > 0 && point[0] <= line.xs[i-1] {
			item.Expected("[x, value] with x above that of the point before, %g", line.xs[i-1])
		}
		line.xs, line.values = append(line.xs, point[0]), append(line.values, point[1])
	}
	if len(line.xs) == 0 {
		v.Expected("at least one [x, value]")
	}
	return line
}

// At is the value at x.
func (p Polyline) At(x float64) float64 {
	i := sort.SearchFloat64s(p.xs, x)
	if i == 0 || i == len(p.xs) {
		return p.values[min(i, len(p.xs)-1)]
	}
	u := (x - p.xs[i-1]) / (p.xs[i] - p.xs[i-1])
	return (1-u)*p.values[i-1] + u*p.values[i]
}

// Evaluate is the [Evaluator] of p.
func (p Polyline) Evaluate(dst, xs, _, _ []float64) {
	for i, x := range xs {
		dst[i] = p.At(x)
	}
}

// BendsWithin reports whether the line has a corner strictly between lo and hi that the rounding of
// its points cannot explain.
func (p Polyline) BendsWithin(lo, hi float64) bool {
	const rounding = 1e-15
	slope := func(i int) (slope, doubt float64) { // of the piece that ends at point i
		if i == 0 || i == len(p.xs) {
			return 0, 0
		}
		run := p.xs[i] - p.xs[i-1]
		slope = (p.values[i] - p.values[i-1]) / run
		return slope, 2 * rounding * (math.Abs(p.values[i]) + math.Abs(slope)*(math.Abs(p.xs[i])+run)) / run
	}
	for i, x := range p.xs {
		before, doubtBefore := slope(i)
		after, doubtAfter := slope(i + 1)
		if lo < x && x < hi && math.Abs(after-before) > doubtBefore+doubtAfter {
			return true
		}
	}
	return false
}
