package regression

import (
	"hearsay/core/stream"
	"hearsay/core/theory"
)

// Claims implements [problem.Problem].
func (p *Problem) Claims(*stream.NoiseModel, []bool) theory.Claims {
	return theory.Claims{Conditions: []theory.Condition{
		theory.OperatorBounded.Holding("K(x, x) is at most %s on the domain.", theory.Figure(p.traits.Bound)),
	}}
}
