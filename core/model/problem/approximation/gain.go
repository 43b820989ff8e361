package approximation

import (
	"math"

	"hearsay/core/base/dense"
	"hearsay/core/base/wording"
	"hearsay/core/model/gain"
	"hearsay/core/model/problem"
	"hearsay/core/model/problem/internal/euclid"
)

// What a gain may do to the error, and still be said to work.
const (
	mostOvershoot = 1000 // multiply it by this in the first steps
	mostLeft      = 0.06 // leave this share of it after a run of the usual length
)

// chooseGain is 1/k where that works. Under c/(k + k₀), the error along an eigenvector of A falls
// like (k₀/k)^cλ. So 1/k stalls if some λ is small, which a larger c cures, and overshoots if one is
// large, which a later start k₀ cures.
func chooseGain(f *facts, spectrum []float64) gain.Schedule {
	// No gain that is safe for the largest eigenvalue makes headway on one this much smaller.
	const hopeless = 0.3 / gain.UsualSteps
	slowest := 0.0
	for _, lambda := range spectrum {
		if lambda > max(hopeless*spectrum[0], 1e-100) {
			slowest = lambda
		}
	}
	if slowest == 0 {
		return gain.Harmonic
	}
	left := func(offset float64) float64 { return math.Pow(offset/gain.UsualSteps, slowest) } // with c = 1
	// safe is c/(k + k₀) with a(0)·‖A‖ = ½. The nudge settles a tie alike on every machine.
	safe := func(c float64) gain.Schedule {
		const nudge = 1 + 1e-9
		c = wording.Round(min(c, gain.MaxOffset/(2*f.bound))*nudge, 3)
		return gain.Schedule{Scale: c, Offset: min(wording.Round(2*c*f.bound*nudge, 4), gain.MaxOffset), Power: 1}
	}
	if f.overshoot <= mostOvershoot && left(1) <= mostLeft {
		return gain.Harmonic
	}
	// Where 1/k only overshoots, starting it later keeps the end of the run much as it was.
	if later := safe(1); later.Offset < gain.UsualSteps/10 && left(later.Offset) <= 1e-3 {
		return later
	}
	return safe(2 / slowest)
}

// meet notes A as the Aₖ of Kouritzin's step k, where 1/k multiplies the error by up to ‖A‖/k − 1.
func (f *facts) meet(k int, a dense.Matrix) {
	f.bound = raiseBound(f.bound, a)
	if harmless := 2 * float64(k); f.bound > harmless && f.overshoot <= mostOvershoot {
		f.overshoot = max(f.overshoot, 1) * (raiseBound(harmless, a)/float64(k) - 1)
	}
}

// steadyOvershoot is the most by which 1/k multiplies the RMS error, where Aₖ has a mean of this
// norm and E[Aₖ²] = norm·(norm + spread) along that direction.
func steadyOvershoot(norm, spread float64) float64 {
	overshoot := 1.0
	for k := 1.0; 2*k < norm+spread && overshoot <= mostOvershoot; k++ {
		overshoot *= math.Sqrt(1 - 2*norm/k + norm*(norm+spread)/(k*k))
	}
	return overshoot
}

// eigenvalues are those of a typical A, largest first. Where that is too large to solve, its
// diagonal's ends stand in for them.
func eigenvalues(a dense.Matrix) []float64 {
	if a.Rows <= euclid.MaxSpectrum {
		return dense.Spectrum(a)
	}
	least, most := math.Inf(1), 0.0
	for i := range a.Rows {
		least, most = min(least, a.Row(i)[i]), max(most, a.Row(i)[i])
	}
	return []float64{most, least}
}

// Slowest is the direction that A sees least.
func (m *model) Slowest() *problem.Direction {
	return euclid.Slowest(m.source.facts().typicalA, m.spectrum, m.traits.Space.Names)
}
