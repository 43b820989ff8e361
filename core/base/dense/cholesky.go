package dense

import (
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/lapack/gonum"

	"hearsay/core/base/field"
)

// Factor overwrites the upper triangle of a symmetric m with its Cholesky factor, and reports
// whether m is positive definite. mat.Cholesky would link condition estimates into the engine.
func (m Matrix) Factor() bool {
	return gonum.Implementation{}.Dpotf2(blas.Upper, m.Rows, m.Data, m.Rows)
}

// SolveFactored overwrites x with A⁻¹x, where m is what [Matrix.Factor] has made of A.
func (m Matrix) SolveFactored(x []float64) {
	gonum.Implementation{}.Dpotrs(blas.Upper, m.Rows, 1, m.Data, m.Rows, x, 1)
}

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
