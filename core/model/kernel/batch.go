package kernel

import "hearsay/core/base/vec"

// Batch is [Basis.Features] for several points in one call, each with a function of its own.
// Each goroutine needs its own.
type Batch struct {
	basis   Basis
	table   *table // the basis, if it can take more than one point
	scratch []float64
	blends  []vec.Blend
}

// NewBatch prepares to evaluate basis at up to so many points a call.
func NewBatch(basis Basis, points int) *Batch {
	t, isTable := basis.(*table)
	if !isTable {
		return &Batch{basis: basis, scratch: basis.NewScratch()}
	}
	size := min(max(2048/t.rank, 1), 32, points) // all their features stay in the nearest cache
	return &Batch{basis: basis, table: t, scratch: t.scratchFor(size), blends: make([]vec.Blend, size)}
}

// Residuals sets dstᵢ to valuesᵢ − fᵢ(xsᵢ, ysᵢ) for as many of the first values as suit the basis,
// where f holds the coordinates of the fᵢ end to end. Until the next call, φ of point i is at
// phi[startsᵢ:].
func (b *Batch) Residuals(dst []float64, starts []int, values, xs, ys, f []float64) (count int, phi []float64) {
	if b.table == nil {
		phi, predicted := b.basis.Features(b.scratch, xs[0], ys[0], f)
		dst[0], starts[0] = values[0]-predicted, 0
		return 1, phi
	}
	blends := b.blends[:min(len(values), len(b.blends))]
	b.table.plan(blends, starts, xs[:len(blends)])
	b.table.bands.Blend(dst, values, blends, b.scratch, f)
	return len(blends), b.scratch
}
