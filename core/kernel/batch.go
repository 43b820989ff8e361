package kernel

import "hearsay/core/vec"

// Batch is [Basis.Features] for several points in one call, each with a function of its own.
// Each goroutine needs its own.
type Batch struct {
	basis   Basis
	table   *table // the basis, if it can take more than one point
	scratch []float64
	jobs    []vec.Combination
}

// NewBatch prepares to evaluate basis.
func NewBatch(basis Basis) *Batch {
	t, isTable := basis.(*table)
	if !isTable {
		return &Batch{basis: basis, scratch: basis.NewScratch(), jobs: make([]vec.Combination, 1)}
	}
	size := min(max(2048/t.rank, 1), 32) // all their features stay in the nearest cache
	return &Batch{basis: basis, table: t, scratch: t.scratchFor(size), jobs: make([]vec.Combination, size)}
}

// Features evaluates the first points of (xs, ys), as many as suit the basis, with the
// coordinates of their functions end to end in f. Until the next call, φ of point i is at
// phi[startsᵢ:], and the value of its function is valuesᵢ.Dot.
func (b *Batch) Features(starts []int, xs, ys, f []float64) (phi []float64, values []vec.Combination) {
	if b.table == nil {
		phi, b.jobs[0].Dot = b.basis.Features(b.scratch, xs[0], ys[0], f)
		starts[0] = 0
		return phi, b.jobs
	}
	points := min(len(xs), len(b.jobs))
	b.table.interpolate(b.jobs, starts, b.scratch, xs[:points], f)
	return b.scratch, b.jobs[:points]
}
