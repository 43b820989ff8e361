// Package euclid is the linear algebra that the problem families share: matrices as files write
// them, their norms and spectra, and the directions that they leave unseen.
package euclid

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/lapack"
	"gonum.org/v1/gonum/lapack/gonum"

	"hearsay/core/base/field"
	"hearsay/core/base/random"
	"hearsay/core/base/vec"
)

// Matrix is a dense matrix, row by row. The zero value has no rows.
type Matrix struct {
	Rows, Cols int
	Data       []float64
}

// Zeros is a matrix of zeros.
func Zeros(rows, cols int) Matrix { return Matrix{rows, cols, make([]float64, rows*cols)} }

// Row is row i, not copied.
func (m Matrix) Row(i int) []float64 { return m.Data[i*m.Cols : (i+1)*m.Cols] }

// Apply sets dst to Mx.
func (m Matrix) Apply(dst, x []float64) {
	for i := range m.Rows {
		dst[i] = vec.Dot(m.Row(i), x)
	}
}

// ApplyTransposed sets dst to Mᵀy.
func (m Matrix) ApplyTransposed(dst, y []float64) {
	clear(dst)
	for i := range m.Rows {
		vec.AddScaled(dst, y[i], m.Row(i))
	}
}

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
		m.Apply(gram.Row(i), m.Row(i))
	}
	return gram
}

// AddGram adds c·HᵀH to m.
func (m Matrix) AddGram(c float64, h Matrix) {
	for r := range h.Rows {
		row := h.Row(r)
		for i, x := range row {
			if x != 0 {
				vec.AddScaled(m.Row(i), c*x, row)
			}
		}
	}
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
	normalize(basis.Row(0))
	for j := range rounds {
		next := basis.Row(j + 1)
		m.Apply(y, basis.Row(j))
		m.ApplyTransposed(next, y)
		projected.Row(j)[j] = vec.Dot(y, y)
		for i := range 2 * (j + 1) {
			q := basis.Row(i % (j + 1))
			vec.AddScaled(next, -vec.Dot(q, next), q)
		}
		length := normalize(next)
		if length <= 1e-10*projected.Data[0] || j == rounds-1 {
			break
		}
		projected.Row(j)[j+1] = length // only the upper triangle is read
	}
	return projected.Largest()
}

// normalize scales x to unit length, unless it is zero, and returns the length that it had.
func normalize(x []float64) float64 {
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

// Eigenvalues are those of a symmetric matrix, largest first. If an entry is not finite or the
// iteration does not converge, there are none and ok is false.
//
// mat.EigenSym would end in gonum's Dsterf, which panics when it rescales a very small or very
// large block. Dsteqr rescales rightly.
func Eigenvalues(m Matrix) (values []float64, ok bool) {
	n, peak := m.Rows, Peak(m.Data)
	values, beside, lapack64 := make([]float64, n), make([]float64, n), gonum.Implementation{}
	if peak == 0 {
		return values, true
	}
	if math.IsNaN(peak) || math.IsInf(peak, 1) {
		return nil, false
	}
	scaled := make([]float64, len(m.Data))
	for i, x := range m.Data {
		scaled[i] = x / peak
	}
	lapack64.Dsytd2(blas.Upper, n, scaled, n, values, beside, make([]float64, n))
	if !lapack64.Dsteqr(lapack.EVCompNone, n, values, beside, nil, 1, nil) {
		return nil, false
	}
	vec.Scale(values, peak, values)
	slices.Reverse(values)
	return values, true
}

// Largest is the norm of a positive semidefinite matrix. Where [Eigenvalues] fails it is the trace,
// which is no smaller, so that a gain chosen from it stays safe.
func (m Matrix) Largest() (norm float64) {
	if values, ok := Eigenvalues(m); ok {
		return values[0]
	}
	for i := range m.Rows {
		norm += m.Row(i)[i]
	}
	return norm
}

// MaxSpectrum is the largest dimension for which a report works out the spectrum.
const MaxSpectrum = 512

// Spectrum is Eigenvalues for a positive semidefinite matrix, where a negative one is rounding.
// It is nil where Eigenvalues fails, and a report then shows no spectrum.
func Spectrum(m Matrix) []float64 {
	values, _ := Eigenvalues(m)
	for i, value := range values {
		values[i] = max(value, 0)
	}
	return values
}

// Factor overwrites the upper triangle of a symmetric m with its Cholesky factor, and reports
// whether m is positive definite. mat.Cholesky would link condition estimates into the engine.
func (m Matrix) Factor() bool {
	return gonum.Implementation{}.Dpotf2(blas.Upper, m.Rows, m.Data, m.Rows)
}

// SolveFactored overwrites x with A⁻¹x, where m is what [Matrix.Factor] has made of A.
func (m Matrix) SolveFactored(x []float64) {
	gonum.Implementation{}.Dpotrs(blas.Upper, m.Rows, 1, m.Data, m.Rows, x, 1)
}

// Clone is a copy of m.
func (m Matrix) Clone() Matrix { return Matrix{m.Rows, m.Cols, slices.Clone(m.Data)} }

// Solve is A⁻¹b for a symmetric A, or nil unless A is positive definite and the result in range.
func Solve(a Matrix, b []float64) []float64 {
	factor, x := a.Clone(), slices.Clone(b)
	if !factor.Factor() {
		return nil
	}
	factor.SolveFactored(x)
	if !(Peak(x) <= field.MaxNumber) {
		return nil
	}
	return x
}
