package kernel

import (
	"math"

	"hearsay/core/model/geometry"
)

// roughPlane is a basis on a plane for a Matérn or Laplace kernel, and the error in K(x, x).
func roughPlane(k Kernel, box geometry.Box) (Basis, float64) {
	if m := narrowMixture(k, box); m != nil {
		return m, m.shortfall()
	}
	return newSheet(k, box)
}

// narrowMixture is the basis of a kernel that is too narrow for a [sheet], and nil for any other. The
// limits were measured against the literal recursion, to keep a run within 0.01 RMS of it.
func narrowMixture(k Kernel, box geometry.Box) *mixture {
	order := k.radial.nu + 0.5
	widths := func(axis int) float64 { return box.Side(axis) / k.Width }
	span := math.Sqrt((widths(0)+1)*(widths(1)+1)) - 1 // the side of a square that is as hard
	if k.radial.nu == 0 || span < 5*order+3.1 {
		return nil
	}
	// The floor keeps the rank countable. One that large is far past what any run can hold.
	return newMixture(k, box, max(k.Width*min(0.75, order*math.Sqrt(span)/11), box.LongerSide()*1e-8))
}

// NewCoarseBasis is for a Matérn or Laplace kernel on a plane whose own basis is too large to hold.
// It has no more than about mostRank coordinates, and this error in K(x, x).
func (k Kernel) NewCoarseBasis(box geometry.Box, mostRank int) (basis Basis, accuracy float64) {
	m := newMixture(k, box, box.LongerSide()/4)
	for finest := box.LongerSide() / 4; ; finest /= 1.1 {
		finer := newMixture(k, box, finest)
		if finer.rank > mostRank {
			return m, m.shortfall()
		}
		m = finer
	}
}
