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
