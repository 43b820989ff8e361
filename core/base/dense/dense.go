// Package dense multiplies, factors and diagonalises matrices of up to a thousand rows. It stands on vec,
// which has vector instructions in the engine, where gonum's products have none.
package dense

import (
	"slices"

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

// Trace is the sum of the diagonal.
func (m Matrix) Trace() (sum float64) {
	for i := range m.Rows {
		sum += m.Row(i)[i]
	}
	return sum
}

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

// Apply is Mx.
func (m Matrix) Apply(x []float64) []float64 {
	y := make([]float64, m.Rows)
	m.ApplyTo(y, x)
	return y
}

// ApplyTo sets dst to Mx.
func (m Matrix) ApplyTo(dst, x []float64) {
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
