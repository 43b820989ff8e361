package scenario

import (
	"math"

	"hearsay/core/model/gain"
)

// withDefaults fills in what the file leaves out. This is the one place where gains are chosen.
// No step amplifies an error while a(0)·sup‖H*H‖ + b(0)·λmax = 1.5, below 2.
func (s *Scenario) withDefaults(given givenGains, phase *Phase) gain.Pair {
	var gains gain.Pair
	if own := s.ownGain(); own == nil {
		usual, first := gain.Schedule{Offset: 100, Power: 0.6}, safeA(s.bound())
		if s.moves(phase) { // only a constant gain tracks, and it never averages the noise away, so it is smaller
			usual.Power, first = 0, first/2
		}
		if gains = given.over(usual); given.a.scale == nil {
			gains.A = gains.A.Through(0, first)
		}
	} else {
		gains = given.overOwn(*own, s.bound())
	}
	if s.advice.SteadyB && !given.b.exists {
		gains.B.Power = 0
	}
	if given.b.scale == nil {
		gains.B = s.scaledB(gains.B, phase.ceiling)
	}
	return gains
}

// bound is sup‖H*H‖, times what the learner and its links make of it.
func (s *Scenario) bound() float64 { return max(s.advice.A, 1) * s.Problem.Traits().Bound }

// ownGain is the a(k) that the problem has chosen, if it has. For a learner that needs a smaller
// one it starts later, which keeps its rate.
func (s *Scenario) ownGain() *gain.Schedule {
	own := s.Problem.Traits().Gain
	if own == nil || s.advice.A <= 1 {
		return own
	}
	later := *own
	later.Offset *= math.Pow(s.advice.A, 1/max(own.Power, 0.5))
	return &later
}

// over is usual with the keys that g gives. A gain left out takes the other's offset and power.
func (g givenGains) over(usual gain.Schedule) gain.Pair {
	a, b := g.a.over(usual), g.b.over(usual)
	if !g.a.exists {
		a.Offset, a.Power = b.Offset, b.Power
	}
	if !g.b.exists {
		b.Offset, b.Power = a.Offset, a.Power
	}
	return gain.Pair{A: a, B: b}
}

// overOwn is for a problem that has chosen its own gain. The keys of g amend 1/k if they give a's
// scale or if the result works, and otherwise that gain.
func (g givenGains) overOwn(own gain.Schedule, bound float64) gain.Pair {
	plain := g.over(gain.Harmonic)
	calm := plain.A.At(0)*bound <= 2 && own.Scale <= 1
	if g.a.scale != nil || calm || own == gain.Harmonic && plain.A.Power >= 0.5 {
		return plain
	}
	gains := g.over(own)
	if gains.A != own {
		gains.A = gains.A.Through(0, safeA(bound))
	}
	return gains
}

func safeA(bound float64) float64 { return 0.5 * reciprocal(bound) }

func (s *Scenario) safeB(lambdaMax float64) float64 {
	return reciprocal(max(s.advice.B, 1) * lambdaMax)
}

// scaledB is b with its default scale.
func (s *Scenario) scaledB(b gain.Schedule, lambdaMax float64) gain.Schedule {
	if b.Power == 0 {
		lambdaMax *= max(s.advice.ConstantB, 1)
	}
	return b.Through(0, s.safeB(lambdaMax))
}

// reciprocal is 1/x, kept finite. Where x is 0 the gain multiplies nothing, and any value will do.
func reciprocal(x float64) float64 {
	if x == 0 {
		return 1
	}
	return 1 / max(x, 1e-150)
}
