package scenario

import "hearsay/core/model/gain"

// withDefaults fills in what the file leaves out, so that no step can amplify an error:
// a(0)·sup‖H*H‖ + b(0)·λmax = 1.5, below 2.
func (s *Scenario) withDefaults(given givenGains, lambdaMax float64) gain.Pair {
	traits := s.Problem.Traits()
	usual := gain.Schedule{Offset: 100, Power: 0.6}
	if traits.Gain != nil {
		usual = *traits.Gain
	}
	a, b := given.a.over(usual), given.b.over(usual)
	if !given.a.exists {
		a.Offset, a.Power = b.Offset, b.Power
	}
	if given.a.scale == nil && traits.Gain == nil {
		a = a.Through(0, safeA(traits.Bound))
	}
	if !given.b.exists {
		b.Offset, b.Power = a.Offset, a.Power
	}
	if given.b.scale == nil {
		b = b.Through(0, safeB(lambdaMax))
	}
	return gain.Pair{A: a, B: b}
}

func safeA(bound float64) float64 { return 0.5 * reciprocal(bound) }

func safeB(lambdaMax float64) float64 { return reciprocal(lambdaMax) }

// reciprocal is 1/x, kept finite. Where x is 0 the gain multiplies nothing, and any value will do.
func reciprocal(x float64) float64 {
	if x == 0 {
		return 1
	}
	return 1 / max(x, 1e-150)
}
