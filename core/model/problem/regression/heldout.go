package regression

import (
	"math"
	"slices"
	"sync"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/vec"
)

// newHeldOut is the RMS error of an estimate on rows. Every node's is measured in every frame,
// so many rows are first reduced to as many as there are coordinates, where that is quick.
func (p *Problem) newHeldOut(r rows) func(step int, f []float64) float64 {
	const mostRank = 256
	count := 0
	for i := range p.count(r) {
		if _, ok := p.row(r, i); ok {
			count++
		}
	}
	residuals := func(f []float64) []float64 { return p.residuals(r, f) }
	if rank := p.basis.Rank(); rank <= mostRank && count > 2*rank {
		triangle := sync.OnceValue(func() [][]float64 { return p.triangle(r) })
		residuals = func(f []float64) []float64 {
			columns := triangle()
			left := slices.Clone(columns[rank])
			for j, c := range f {
				vec.AddScaled(left[:j+1], -c, columns[j])
			}
			return left
		}
	}
	return func(_ int, f []float64) float64 {
		return floats.Norm(residuals(f), 2) / math.Sqrt(float64(max(count, 1)))
	}
}

// residuals is y − Φf.
func (p *Problem) residuals(r rows, f []float64) []float64 {
	scratch, left := p.basis.NewScratch(), make([]float64, p.count(r))
	for i := range left {
		if sample, ok := p.row(r, i); ok {
			_, value := p.basis.Features(scratch, sample.X, sample.Y, f)
			left[i] = sample.Value - p.baseline - value
		}
	}
	return left
}

// triangle is the columns of R in [Φ y] = QR, so that ‖y − Φf‖ = ‖R(−f, 1)‖. It takes in the rows a
// block at a time by Householder reflections, which unlike ΦᵀΦ keep a small error's digits.
func (p *Problem) triangle(r rows) [][]float64 {
	const blockRows = 256
	rank := p.basis.Rank()
	columns, block := make([][]float64, rank+1), make([][]float64, rank+1)
	for j := range columns {
		columns[j], block[j] = make([]float64, j+1), make([]float64, blockRows)
	}
	scratch, zero := p.basis.NewScratch(), make([]float64, rank)
	for first := 0; first < p.count(r); first += blockRows {
		for i := range blockRows {
			if sample, ok := p.row(r, first+i); ok {
				phi, _ := p.basis.Features(scratch, sample.X, sample.Y, zero)
				for j, v := range phi {
					block[j][i] = v
				}
				block[rank][i] = sample.Value - p.baseline
			}
		}
		absorb(columns, block)
	}
	return columns
}

// absorb reflects the rows of block into the triangle, and leaves block zero. Both are by column.
func absorb(triangle, block [][]float64) {
	for j, below := range block {
		if rest := floats.Norm(below, 2); rest > 1e-300 {
			// The reflection is I − τvvᵀ, with v = 1 on the diagonal and the scaled column below it.
			top := triangle[j][j]
			diagonal := -math.Copysign(math.Hypot(top, rest), top)
			vec.Scale(below, 1/(top-diagonal), below)
			tau := 1 - top/diagonal
			for k := j + 1; k < len(block); k++ {
				along := tau * (triangle[k][j] + vec.Dot(below, block[k]))
				triangle[k][j] -= along
				vec.AddScaled(block[k], -along, below)
			}
			triangle[j][j] = diagonal
		}
		clear(below)
	}
}
