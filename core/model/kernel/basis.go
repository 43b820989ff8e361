package kernel

import (
	"fmt"
	"math"
	"math/bits"

	"hearsay/core/base/vec"
	"hearsay/core/model/geometry"
)

// Basis is an orthonormal basis for the functions that samples in a box can teach.
// It never changes; what an evaluation writes goes to the caller's scratch.
type Basis interface {
	// Rank is the number of coordinates.
	Rank() int
	// NewScratch is the working memory for one caller of Features.
	NewScratch() []float64
	// Features is φ(x, y), which lasts until scratch is next used, and φ·f, the value of f there.
	Features(scratch []float64, x, y float64, f []float64) (phi []float64, value float64)
}

// maxPlaneSpan is the longest side, in widths, of a plane with the Gaussian kernel.
const maxPlaneSpan = 100

// CheckWidth says if k is too narrow for a basis on box, and names the narrowest width that works.
func (k Kernel) CheckWidth(box geometry.Box, axes int) error {
	if k.IsPolynomial() || axes == 2 && k.Type != "gaussian" {
		return nil
	}
	maxSpan := k.radial.maxSpan
	if axes == 2 {
		maxSpan = maxPlaneSpan
	}
	if narrowest := box.LongerSide() / maxSpan; k.Width < narrowest*(1-1e-12) {
		unit := math.Pow(10, math.Floor(math.Log10(narrowest))-2)
		return fmt.Errorf("a %s kernel of width %g is too narrow to compute accurately over a length of %g; the narrowest width that works is %.3g",
			k.Type, k.Width, box.LongerSide(), math.Ceil(narrowest/unit-1e-10)*unit)
	}
	return nil
}

// NewBasis is a basis for box, which has one axis or two. Accuracy is 0 where the stated
// accuracy holds, and else the largest error in K. The error is that of [Kernel.CheckWidth].
func (k Kernel) NewBasis(box geometry.Box, axes int) (basis Basis, accuracy float64, err error) {
	switch err = k.CheckWidth(box, axes); {
	case err != nil:
	case k.IsPolynomial():
		basis = newMonomials(k, axes)
	case axes == 1:
		basis = k.radial.line(k, box.Lo[0], k.span(box, 0))
	case k.Type == "gaussian":
		basis = &product{gaussianLine(k, box.Lo[0], k.span(box, 0), 1e-7), gaussianLine(k, box.Lo[1], k.span(box, 1), 1e-7)}
	default:
		basis, accuracy = roughPlane(k, box)
	}
	return basis, accuracy, err
}

// MostRank is a rank that [Kernel.NewBasis] does not pass, found without factoring anything.
func (k Kernel) MostRank(box geometry.Box, axes int) int {
	switch {
	case k.IsPolynomial():
		return newMonomials(k, axes).Rank()
	case k.Type == "gaussian": // a table has a lower rank than bumps
		rank := 1
		for axis := range axes {
			rank *= newBumps(k, 0, k.span(box, axis)).Rank()
		}
		return rank
	case axes == 1: // no basis has more knots than the Laplace kernel's
		return vec.Padded(markovCells(k.span(box, 0)) + 1)
	}
	if m := narrowMixture(k, box); m != nil {
		return m.Rank()
	}
	return sheetRank
}

// span is a side of box in widths.
func (k Kernel) span(box geometry.Box, axis int) float64 {
	return max(box.Side(axis)/k.Width, 1e-3)
}

// gaussianLine picks the cheaper basis: a table has the lower rank, and bumps the shorter rows.
func gaussianLine(k Kernel, lo, span, tolerance float64) Basis {
	if span > 14 {
		return newBumps(k, lo, span)
	}
	return newTable(k, lo, span, 96, tolerance)
}

// locate splits t ∈ [0, cells] into a cell and the place within it. It clamps by masks, since min
// and max are branches in Go's WebAssembly.
func locate(t float64, cells int) (cell int, u float64) {
	const sign = bits.UintSize - 1
	past := int(t) - (cells - 1)
	cell = cells - 1 + past&(past>>sign)
	cell &^= cell >> sign
	return cell, t - float64(cell)
}

// blendOne writes one blend to dst, and returns its product with f.
func blendOne(dst []float64, rows *vec.Table, blend []vec.Blend, f []float64) float64 {
	var residual [1]float64
	rows.Blend(residual[:], residual[:], blend, dst, f)
	return -residual[0]
}
