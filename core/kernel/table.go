package kernel

import (
	"math"

	"hearsay/core/vec"
)

// table is a basis on a line: a Cholesky factor on a fine grid, read by cubic interpolation.
// The grid runs one point past each end, so that every cell has two points on either side.
type table struct {
	lo, cellsPerUnit float64
	cells, rank      int
	rows             []float64
}

func newTable(k Kernel, lo, span, cellsPerWidth, tolerance float64) Basis {
	cells := max(int(math.Ceil(span*cellsPerWidth)), 16)
	xs := make([]float64, cells+3)
	for i := range xs {
		xs[i] = span * float64(i-1) / float64(cells)
	}
	rows, rank := factor(k, xs, make([]float64, len(xs)), tolerance, len(xs))
	return &table{lo: lo, cellsPerUnit: float64(cells) / span / k.Width, cells: cells, rank: rank, rows: rows}
}

func (t *table) Rank() int { return t.rank }

func (t *table) NewScratch() []float64 { return make([]float64, t.rank) }

func (t *table) Features(scratch []float64, x, _ float64, f []float64) ([]float64, float64) {
	cell, u := locate((x-t.lo)*t.cellsPerUnit, t.cells)
	weights, n := cubicWeights(u), t.rank
	rows := t.rows[cell*n:]
	return scratch[:n], vec.Combine(scratch[:n], &weights, rows, rows[n:], rows[2*n:], rows[3*n:], f)
}
