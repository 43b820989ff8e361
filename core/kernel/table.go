package kernel

import (
	"math"

	"hearsay/core/vec"
)

// table is a basis on a line that reads features from rows on a fine grid, by cubic
// interpolation. The rows run one past each end, so that every cell has two on either side.
//
// Where φ is zero outside a band that has one shape everywhere, the rows hold just the band,
// for one period of 2^shift cells; it moves on by one coordinate with each period.
type table struct {
	lo, cellsPerUnit  float64
	cells, rank, band int
	shift             uint
	rows              []float64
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
	return &table{lo: lo, cellsPerUnit: cellsPerUnit, cells: cells, rank: rank, band: rank, shift: 30, rows: rows}
}

func (t *table) Rank() int { return t.rank }

func (t *table) NewScratch() []float64 { return t.scratchFor(1) }

// scratchFor has a band for each point, between zeros, so that φ is a slice of it.
func (t *table) scratchFor(points int) []float64 { return make([]float64, (points+1)*t.rank-t.band) }

func (t *table) Features(scratch []float64, x, _ float64, f []float64) ([]float64, float64) {
	var (
		job   [1]vec.Combination
		start [1]int
	)
	t.interpolate(job[:], start[:], scratch, []float64{x}, f)
	return scratch[start[0]:][:t.rank], job[0].Dot
}

// interpolate puts φ(xsᵢ) at scratch[startsᵢ:], and its product with row i of f in jobsᵢ.Dot.
func (t *table) interpolate(jobs []vec.Combination, starts []int, scratch, xs, f []float64) {
	jobs, starts = jobs[:len(xs)], starts[:len(xs)]
	rank, band, shift, own := t.rank, t.band, t.shift&63, 0
	for i, x := range xs {
		cell, u := locate((x-t.lo)*t.cellsPerUnit, t.cells)
		first, job := cell>>shift, &jobs[i]
		// Lagrange's weights at u, for points at −1, 0, 1 and 2.
		inner, outer := u*(u-1)*(1.0/6), (u+1)*(u-2)*0.5
		job.W[0], job.W[1], job.W[2], job.W[3] = inner*(2-u), outer*(u-1), -outer*u, inner*(u+1)
		row := (cell - first<<shift) * band
		job.A, job.B, job.C, job.D, job.Probe = row, row+band, row+2*band, row+3*band, own+first
		own += rank
		job.Dst, starts[i] = own-band, own-band-first
	}
	vec.Combine(jobs, band, &vec.Operands{Dst: scratch, A: t.rows, B: t.rows, C: t.rows, D: t.rows, Probe: f})
}
