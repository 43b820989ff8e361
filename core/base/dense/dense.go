// Package dense multiplies and diagonalises matrices of up to a thousand rows. It stands on vec,
// which has vector instructions in the engine, where gonum's products have none.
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

// Matrix is a dense matrix, row by row.
type Matrix struct {
	Rows, Cols int
	Data       []float64
}

// Zeros is a matrix of zeros.
func Zeros(rows, cols int) Matrix { return Matrix{rows, cols, make([]float64, rows*cols)} }

// Identity has n rows.
func Identity(n int) Matrix {
	m := Zeros(n, n)
	for i := range n {
		m.Row(i)[i] = 1
	}
	return m
}

// Row is row i, not copied.
func (m Matrix) Row(i int) []float64 { return m.Data[i*m.Cols : (i+1)*m.Cols] }

// Slice is so many rows from first on, not copied.
func (m Matrix) Slice(first, rows int) Matrix {
	return Matrix{rows, m.Cols, m.Data[first*m.Cols:][:rows*m.Cols]}
}

// Clone is a copy of m.
func (m Matrix) Clone() Matrix { return Matrix{m.Rows, m.Cols, slices.Clone(m.Data)} }

// T is a transposed copy of m.
func (m Matrix) T() Matrix {
	t := Zeros(m.Cols, m.Rows)
	for i := range m.Rows {
		for j, x := range m.Row(i) {
			t.Data[j*m.Rows+i] = x
		}
	}
	return t
}

// Block is a copy of the square block (i, j), among blocks with this side.
func (m Matrix) Block(i, j, side int) Matrix {
	block := Zeros(side, side)
	for r := range side {
		copy(block.Row(r), m.Row(i*side + r)[j*side:])
	}
	return block
}

// AddBlock adds c·block to the square block (i, j) of m.
func (m Matrix) AddBlock(i, j int, c float64, block Matrix) {
	for r := range block.Rows {
		vec.AddScaled(m.Row(i*block.Rows + r)[j*block.Rows:][:block.Rows], c, block.Row(r))
	}
}

// Add adds c·other to m.
func (m Matrix) Add(c float64, other Matrix) { vec.AddScaled(m.Data, c, other.Data) }

// AddOuter adds c·xyᵀ to m.
func (m Matrix) AddOuter(c float64, x, y []float64) {
	for i, v := range x {
		vec.AddScaled(m.Row(i), c*v, y)
	}
}

// Apply is Mx.
func (m Matrix) Apply(x []float64) []float64 {
	y := make([]float64, m.Rows)
	for i := range y {
		y[i] = vec.Dot(m.Row(i), x)
	}
	return y
}

// Combine is Mᵀy, the sum of the rows with these weights.
func (m Matrix) Combine(y []float64) []float64 {
	x := make([]float64, m.Cols)
	vec.AddRows(x, y, m.Data, m.Cols)
	return x
}

// Mul is AB.
func Mul(a, b Matrix) Matrix { return mul(a, b, func(int) int { return b.Cols }) }

// MulSymmetric is AB where that is known to be symmetric, at half the cost.
func MulSymmetric(a, b Matrix) Matrix {
	const stretch = 16 // the most entries that vec.AddRows takes at once
	product := mul(a, b, func(row int) int { return min((row/stretch+1)*stretch, b.Cols) })
	for i := range product.Rows {
		for j, x := range product.Row(i)[:i] {
			product.Data[j*product.Cols+i] = x
		}
	}
	return product
}

// mul works out the first columns of each row of AB, from a few rows of B at a time, which stay in the cache.
func mul(a, b Matrix, columns func(row int) int) Matrix {
	const rows = 48
	product := Zeros(a.Rows, b.Cols)
	for first := 0; first < a.Cols; first += rows {
		for i := range a.Rows {
			vec.AddRows(product.Row(i)[:columns(i)], a.Row(i)[first:min(first+rows, a.Cols)], b.Data[first*b.Cols:], b.Cols)
		}
	}
	return product
}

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
