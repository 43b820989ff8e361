package dense

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/lapack"
	"gonum.org/v1/gonum/lapack/gonum"

	"hearsay/core/base/vec"
)

// Eigen diagonalises a symmetric m, unless ok is false. The values rise, and each row of vectors
// belongs to one.
func Eigen(m Matrix) (values []float64, vectors Matrix, ok bool) {
	n, peak := m.Rows, floats.Norm(m.Data, math.Inf(1))
	values = make([]float64, n)
	if peak == 0 {
		return values, Identity(n), true
	}
	reduced, columns, lapack64 := m.Clone(), Zeros(n, n), gonum.Implementation{}
	vec.Scale(reduced.Data, 1/peak, m.Data)
	beside, tau := make([]float64, n), make([]float64, n)
	lapack64.Dsytd2(blas.Lower, n, reduced.Data, n, values, beside, tau)
	ok = lapack64.Dsteqr(lapack.EVTridiag, n, values, beside, columns.Data, n, make([]float64, 2*n))
	vec.Scale(values, peak, values)

	// Undo Dsytd2's reflections I − τvvᵀ here, since Dorgtr would add much of LAPACK to the engine.
	vectors, reflections := columns.T(), reduced.T()
	for i := n - 2; i >= 0; i-- {
		v := reflections.Row(i)[i+1:]
		v[0] = 1
		for p := range n {
			x := vectors.Row(p)[i+1:]
			vec.AddScaled(x, -tau[i]*vec.Dot(x, v), v)
		}
	}
	return values, vectors, ok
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
func (m Matrix) Largest() float64 {
	if values, ok := Eigenvalues(m); ok {
		return values[0]
	}
	return m.Trace()
}

// Spectrum is Eigenvalues for a positive semidefinite matrix, where a negative one is rounding.
// It is nil where Eigenvalues fails, and a report then shows no spectrum.
func Spectrum(m Matrix) []float64 {
	values, _ := Eigenvalues(m)
	for i, value := range values {
		values[i] = max(value, 0)
	}
	return values
}
