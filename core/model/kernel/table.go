package kernel

import (
	"math"

	"hearsay/core/base/vec"
)

// table is a basis on a line that reads features from rows on a fine grid, by cubic
// interpolation. The rows run one past each end, so that every cell has two on either side.
//
// Where φ is zero outside a band that has one shape everywhere, the rows hold just the band,
// for one period of 2^shift cells; it moves on by one coordinate with each period.
type table struct {
	lo, cellsPerUnit float64
	cells, rank      int
	shift            uint
	bands            vec.Table
}

// inSequence is rows of one length, to be read four in a row.
func inSequence(rows []float64, length int) vec.Table {
	return vec.Table{Rows: rows, Near: length, Far: 2 * length, Length: length}
}

// newTable holds a Cholesky factor of the kernel's Gram matrix.
func newTable(k Kernel, lo, span, cellsPerWidth, tolerance float64) Basis {
	cells := max(int(math.Ceil(span*cellsPerWidth)), 16)
	xs := make([]float64, cells+3)
	for i := range xs {
		xs[i] = span * float64(i-1) / float64(cells)
	}
	rows, rank := factor(k, xs, make([]float64, len(xs)), tolerance, len(xs))
	return denseTable(lo, float64(cells)/span/k.Width, cells, rank, rows)
}

// denseTable has whole rows: its band is all of φ, and its period is longer than any table.
func denseTable(lo, cellsPerUnit float64, cells, rank int, rows []float64) *table {
	return &table{lo: lo, cellsPerUnit: cellsPerUnit, cells: cells, rank: rank, shift: 30, bands: inSequence(rows, rank)}
}

func (t *table) Rank() int { return t.rank }

func (t *table) NewScratch() []float64 { return t.scratchFor(1) }

// scratchFor has a band for each point, between zeros, so that φ is a slice of it.
func (t *table) scratchFor(points int) []float64 {
	return make([]float64, (points+1)*t.rank-t.bands.Length)
}

func (t *table) Features(scratch []float64, x, _ float64, f []float64) ([]float64, float64) {
	var (
		blend [1]vec.Blend
		start [1]int
	)
	t.plan(blend[:], start[:], []float64{x})
	return scratch[start[0]:][:t.rank], blendOne(scratch, &t.bands, blend[:], f)
}

// plan sets blendsᵢ to put φ(xsᵢ) at scratch[startsᵢ:], and to multiply it by function i.
func (t *table) plan(blends []vec.Blend, starts []int, xs []float64) {
	blends, starts = blends[:len(xs)], starts[:len(xs)]
	lo, cellsPerUnit, cells, rank, band, shift, own := t.lo, t.cellsPerUnit, t.cells, t.rank, t.bands.Length, t.shift, 0
	for i, x := range xs {
		cell, u := locate((x-lo)*cellsPerUnit, cells)
		first, blend := cell>>(shift&63), &blends[i]
		// Lagrange's weights at u, for points at −1, 0, 1 and 2, in Everett's form.
		v := 1 - u
		curve := u * v * (-1.0 / 6)
		before, after := curve+curve*v, curve+curve*u
		blend.W[0], blend.W[1], blend.W[2], blend.W[3] = before, v+after-(before+before), u+before-(after+after), after
		blend.Row, blend.Probe = (cell-first<<(shift&63))*band, own+first
		own += rank
		blend.Dst, starts[i] = own-band, own-band-first
	}
}
