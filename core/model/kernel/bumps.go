package kernel

import (
	"math"

	"hearsay/core/base/vec"
)

const (
	bumpSpacing = 0.32 // in widths: the rule's error is 7e-11
	bumpBand    = 24   // bumps that are above 1e-10 at one x
	bumpShift   = 5    // 32 rows from one bump to the next
)

// newBumps is a basis for a narrow Gaussian kernel on a line. With x in widths,
//
//	exp(−(x − x′)²) = (2/√π) ∫ exp(−2(x − t)²) exp(−2(x′ − t)²) dt,
//
// and the trapezoid rule with step h is exact to 2·exp(−π²/4h²). So the features are evenly
// spaced bumps, of which only a band matters at any x.
func newBumps(k Kernel, lo, span float64) Basis {
	const phases = 1 << bumpShift
	gaps := int(math.Ceil(span / bumpSpacing))
	height := math.Sqrt(2 * bumpSpacing / math.SqrtPi)
	var rows []float64
	for phase := -1.0; phase <= phases+1; phase++ {
		for j := range bumpBand {
			d := bumpSpacing * (phase/phases + bumpBand/2 - 1 - float64(j))
			rows = append(rows, height*math.Exp(-2*d*d))
		}
	}
	return &table{
		lo: lo, cellsPerUnit: phases / bumpSpacing / k.Width, cells: gaps * phases,
		rank: vec.Padded(gaps - 1 + bumpBand), shift: bumpShift, bands: inSequence(rows, bumpBand),
	}
}
