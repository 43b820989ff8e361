package kernel

import (
	"math"

	"hearsay/core/vec"
)

// bumps is a basis for a narrow Gaussian kernel on a line. With x in widths,
//
//	exp(−(x − x′)²) = (2/√π) ∫ exp(−2(x − t)²) exp(−2(x′ − t)²) dt,
//
// and the trapezoid rule with step h is exact to 2·exp(−π²/4h²). So the features are evenly
// spaced bumps. Only a band of them is above rounding at any x, and it has one shape everywhere.
type bumps struct {
	lo, cellsPerUnit float64
	cells, rank      int
	bands            []float64 // the band at each of the phases between two bumps, and one past each end
}

const (
	bumpSpacing = 0.32 // in widths: the rule's error is 7e-11
	bandLength  = 24
	bumpPhases  = 32
)

func newBumps(k Kernel, lo, span float64) Basis {
	gaps := int(math.Ceil(span / bumpSpacing))
	b := &bumps{
		lo:           lo,
		cellsPerUnit: bumpPhases / bumpSpacing / k.Width,
		cells:        gaps * bumpPhases,
		rank:         vec.Padded(gaps - 1 + bandLength),
	}
	height := math.Sqrt(2 * bumpSpacing / math.SqrtPi)
	for phase := -1.0; phase <= bumpPhases+1; phase++ {
		for j := range bandLength {
			d := bumpSpacing * (phase/bumpPhases + bandLength/2 - 1 - float64(j))
			b.bands = append(b.bands, height*math.Exp(-2*d*d))
		}
	}
	return b
}

func (b *bumps) Rank() int { return b.rank }

// NewScratch has the band in the middle of zeros, so φ is a slice of it at the right shift.
func (b *bumps) NewScratch() []float64 { return make([]float64, 2*b.rank) }

func (b *bumps) Features(scratch []float64, x, _ float64, f []float64) ([]float64, float64) {
	const n = bandLength
	cell, u := locate((x-b.lo)*b.cellsPerUnit, b.cells)
	first, weights := cell/bumpPhases, cubicWeights(u)
	rows := b.bands[cell%bumpPhases*n:]
	value := vec.Combine(scratch[b.rank:][:n], &weights, rows, rows[n:], rows[2*n:], rows[3*n:], f[first:])
	return scratch[b.rank-first:][:b.rank], value
}
