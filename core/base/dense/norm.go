package dense

import (
	"math"

	"hearsay/core/base/random"
	"hearsay/core/base/vec"
)

// SumOfSquares is the squared Frobenius norm, which is at least SquaredNorm.
func (m Matrix) SumOfSquares() float64 { return vec.Dot(m.Data, m.Data) }

// exactSide is the largest side at which SquaredNorm solves an eigenproblem.
const exactSide = 64

// SquaredNorm is ‖MᵀM‖: exact, or for a large matrix with a crowded spectrum up to a thousandth low.
func (m Matrix) SquaredNorm() float64 {
	total := m.SumOfSquares()
	switch side := min(m.Rows, m.Cols); {
	case side <= 1 || total == 0:
		return total
	case side <= exactSide:
		return m.smallerGram().Largest()
	}
	return m.lanczos()
}

// smallerGram is the smaller of MᵀM and MMᵀ, which have the same nonzero eigenvalues.
func (m Matrix) smallerGram() Matrix {
	if m.Cols <= m.Rows {
		gram := Zeros(m.Cols, m.Cols)
		gram.AddGram(1, m)
		return gram
	}
	gram := Zeros(m.Rows, m.Rows)
	for i := range m.Rows {
		m.ApplyTo(gram.Row(i), m.Row(i))
	}
	return gram
}

// lanczos approaches ‖MᵀM‖ from below, by the largest eigenvalue on a Krylov space. Unlike
// the routine for graphs it may stop before it converges, so it keeps its basis orthogonal: rounding
// would otherwise grow, and platforms would disagree.
func (m Matrix) lanczos() float64 {
	const rounds = 48
	basis, projected := Zeros(rounds+1, m.Cols), Zeros(rounds+1, rounds+1)
	y, draws := make([]float64, m.Rows), random.NewKey(0, "norm").At(0)
	for i := range m.Cols {
		basis.Data[i] = draws.Normal()
	}
	Normalize(basis.Row(0))
	for j := range rounds {
		next := basis.Row(j + 1)
		m.ApplyTo(y, basis.Row(j))
		m.ApplyTransposed(next, y)
		projected.Row(j)[j] = vec.Dot(y, y)
		for i := range 2 * (j + 1) {
			q := basis.Row(i % (j + 1))
			vec.AddScaled(next, -vec.Dot(q, next), q)
		}
		length := Normalize(next)
		if length <= 1e-10*projected.Data[0] || j == rounds-1 {
			break
		}
		projected.Row(j)[j+1] = length // only the upper triangle is read
	}
	return projected.Largest()
}

// Normalize scales x to unit length, unless it is zero, and returns the length that it had.
func Normalize(x []float64) float64 {
	peak := Peak(x)
	if peak == 0 {
		return 0
	}
	for i := range x {
		x[i] /= peak // squares of the entries could overflow or vanish
	}
	length := math.Sqrt(vec.Dot(x, x))
	vec.Scale(x, 1/length, x)
	return peak * length
}

// Peak is the largest |xᵢ|.
func Peak(x []float64) (peak float64) {
	for _, value := range x {
		peak = max(peak, math.Abs(value))
	}
	return peak
}
