package regression

import (
	"math"
	"sync"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/dense"
	"hearsay/core/base/field"
	"hearsay/core/base/vec"
	"hearsay/core/model/kernel"
	"hearsay/core/model/problem"
)

// The least and the most points on an axis at which a formula is matched, on a line and on a plane.
var matchedPoints = map[int][2]float64{1: {256, 2000}, 2: {16, 44}}

// ReadElement reads a formula, as the sum of kernel sections that matches it at evenly spaced points.
func (p *Problem) ReadElement(v field.Value) problem.Element {
	formula := problem.ReadFormula(v, p.domain)
	if most := matchedPoints[p.domain.Axes][1]; p.widths(0) > most || p.widths(1) > most {
		v.Failf("the kernel is too narrow to follow a formula: a side of the domain may be %g widths long at most", most)
	}
	return sync.OnceValue(func() []float64 {
		match := p.matcher()
		values := make([]float64, len(match.points))
		for i, at := range match.points {
			values[i] = formula.Eval(at[:p.domain.Axes]...) - p.baseline
		}
		return match.coordinates(p.basis, values)
	})
}

// widths is the length of a side of the domain, in widths of the kernel.
func (p *Problem) widths(axis int) float64 {
	if p.kernel.IsPolynomial() {
		return 0
	}
	return p.domain.Side(axis) / p.kernel.Width
}

// match is the points at which formulas are matched, with the factor of their Gram matrix.
type match struct {
	points []kernel.Point
	read   kernel.Reader
	factor dense.Matrix
}

func (p *Problem) newMatch() (m match) {
	const perWidth = 4
	along := func(axis int) []float64 {
		if axis >= p.domain.Axes {
			return []float64{0}
		}
		limits := matchedPoints[p.domain.Axes]
		return problem.Span(p.domain.Lo[axis], p.domain.Hi[axis], int(min(max(math.Ceil(perWidth*p.widths(axis)), limits[0]), limits[1])))
	}
	xs, ys := along(0), along(1)
	for _, y := range ys {
		for _, x := range xs {
			m.points = append(m.points, kernel.Point{x, y})
		}
	}
	// The ridge keeps the norm modest for a formula outside the kernel's space.
	n, ridge := len(m.points), 1e-10*p.traits.Bound
	m.read, m.factor = kernel.NewReader(p.basis, xs, ys), dense.Zeros(n, n)
	scratch, zero := p.basis.NewScratch(), make([]float64, p.traits.Dim)
	for i, at := range m.points {
		phi, _ := p.basis.Features(scratch, at[0], at[1], zero)
		m.read(m.factor.Row(i), phi)
		m.factor.Row(i)[i] += ridge
	}
	m.factor.Factor() // the ridge is far above the rounding of the entries
	return m
}

// coordinates is Σ αⱼφ(pointⱼ), where (K + ridge)α = values. Later rounds match what the ridge has left.
func (m match) coordinates(basis kernel.Basis, values []float64) []float64 {
	const rounds = 3
	c, scratch, alpha := make([]float64, basis.Rank()), basis.NewScratch(), make([]float64, len(values))
	for range rounds {
		m.read(alpha, c)
		floats.SubTo(alpha, values, alpha)
		m.factor.SolveFactored(alpha)
		for j, at := range m.points {
			phi, _ := basis.Features(scratch, at[0], at[1], c)
			vec.AddScaled(c, alpha[j], phi)
		}
	}
	return c
}
