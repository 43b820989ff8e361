package kernel

import (
	"math"

	"hearsay/core/base/vec"
)

// markov is a basis for the Laplace kernel on a line, whose Cholesky factor has a closed form.
// On knots δ widths apart, with ρ = exp(−δ), knot m has the features
//
//	φ₀ = ρᵐ,   φⱼ = √(1 − ρ²) ρ^(m−j) for 0 < j ≤ m,   and 0 beyond.
//
// Between knots they are linear, which leaves K(x, x) short by at most δ/2.
type markov struct {
	lo, cellsPerUnit float64
	cells, rank      int
	rho, fresh       float64   // ρ and √(1 − ρ²)
	powers           []float64 // fresh·ρ^(cells−i), then zeros: every knot's features are a slice of it
}

// Inputs crowd together on a short domain, so it gets more knots to a width.
const (
	knotsPerWidth = 512
	leastCells    = 3071
)

func markovCells(span float64) int { return max(int(math.Ceil(span*knotsPerWidth)), leastCells) }

func newMarkov(k Kernel, lo, span float64) Basis {
	cells := markovCells(span)
	delta := span / float64(cells)
	m := &markov{
		lo: lo, cellsPerUnit: 1 / (delta * k.Width), cells: cells, rank: vec.Padded(cells + 1),
		rho: math.Exp(-delta), fresh: math.Sqrt(-math.Expm1(-2 * delta)),
	}
	m.powers = make([]float64, cells+m.rank)
	for i := range cells + 1 {
		m.powers[i] = m.fresh * math.Exp(-delta*float64(cells-i))
	}
	return m
}

func (m *markov) Rank() int { return m.rank }

func (m *markov) NewScratch() []float64 { return make([]float64, m.rank) }

func (m *markov) Features(scratch []float64, x, _ float64, f []float64) ([]float64, float64) {
	cell, u := locate((x-m.lo)*m.cellsPerUnit, m.cells)
	left, used := m.cells-cell, vec.Padded(cell+2)
	rows := vec.Table{Rows: m.powers, Near: -1, Length: used}
	value := blendOne(scratch, &rows, []vec.Blend{{W: [4]float64{1 - u, u}, Row: left}}, f)
	clear(scratch[used:])
	first := scratch[0] / m.fresh
	value += (first - scratch[0]) * f[0]
	scratch[0] = first
	return scratch, value
}

// newReader walks the knots once: the value at knot m is ρ times that at m − 1, plus fresh·fₘ.
func (m *markov) newReader(xs, _ []float64) Reader {
	return func(dst, f []float64) {
		knot, value := 0, f[0]
		for i, x := range xs {
			cell, u := locate((x-m.lo)*m.cellsPerUnit, m.cells)
			for ; knot < cell; knot++ {
				value = m.rho*value + m.fresh*f[knot+1]
			}
			dst[i] = (1-u)*value + u*(m.rho*value+m.fresh*f[cell+1])
		}
	}
}
