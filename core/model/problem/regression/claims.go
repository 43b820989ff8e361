package regression

import (
	"hearsay/core/base/wording"
	"hearsay/core/model/stream"
	"hearsay/core/model/theory"
)

// The family's hypotheses, as Theorem 4.13 numbers them.
var (
	bounded = theory.OperatorBounded.Citing("Assumption 4.5")
	inSpace = theory.TruthInSpace.Citing("(4.13)")
	excited = theory.Excited.Citing("(4.15), (4.17)")
)

// Claims implements [problem.Problem].
func (p *Problem) Claims(_ *stream.NoiseModel, silent []bool) theory.Claims {
	joint, excitation, spectrum := p.excitation(silent)
	return theory.Claims{
		Conditions: append([]theory.Condition{
			bounded.Holding("K(x, x) is at most %s on the domain, which gives (4.9) and, for shrinking gains, (4.10).", wording.Figure(p.traits.Bound)),
			p.truthInSpace(),
			joint,
		}, p.basisConditions()...),
		Excitation: excitation,
		Spectrum:   spectrum,
	}
}

// rough reports whether the kernel's space is a Sobolev space, which holds functions that vanish
// outside any small region. The other spaces hold only analytic functions.
func (p *Problem) rough() bool { return p.kernel.SobolevOrder() > 0 }

// homogeneous reports whether the space is that of the polynomials of exactly one degree.
func (p *Problem) homogeneous() bool { return p.kernel.IsPolynomial() && p.kernel.Offset == 0 }

// truthInSpace decides whether f₀, less the baseline, lies in the kernel's Hilbert space.
func (p *Problem) truthInSpace() theory.Condition {
	switch truth := p.truth.(type) {
	case nil:
		return inSpace.Undecided("There is no f₀, only data.")
	case *sections:
		// The Gaussian space has no constant but 0.
		if p.baseline != 0 && (!p.rough() && !p.kernel.IsPolynomial() || p.homogeneous()) {
			return inSpace.Failing("f₀ lies in this kernel's space but constants do not, so f₀ less the baseline does not either.")
		}
		return inSpace.Holding("f₀ is a finite sum of kernel sections.")
	case drawn:
		if p.kernel.SobolevOrder() == 1 {
			return inSpace.Holding("f₀ is a broken line, and this kernel's space holds every function with a square-integrable slope.")
		}
		if truth.BendsWithin(p.domain.Lo[0], p.domain.Hi[0]) {
			return inSpace.Failing("f₀ has corners, and no function in this kernel's space has one.")
		}
		return inSpace.Undecided("f₀ is drawn through points, so it need not lie in the kernel's space.")
	}
	return inSpace.Undecided("f₀ is a formula, which need not lie in the kernel's space; a sum of kernel sections always does.")
}
