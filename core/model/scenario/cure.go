package scenario

import (
	"fmt"
	"math"
	"strings"

	"hearsay/core/base/wording"
	"hearsay/core/model/gain"
)

// cureGains is the edit after which no phase amplifies, and the gains that step k then has.
func (s *Scenario) cureGains(k int) (cure *Cure, at gain.Pair) {
	cure = &Cure{Label: "Use gains that learn"}
	var gains gainsSoFar
	for i := range s.Phases {
		phase := &s.Phases[i]
		next := s.nextGains(gains, i, phase.given)
		if s.amplifies(phase, next.Pair, phase.Step) {
			given, wanted := phase.given, s.recommend(phase, next.Pair)
			// Where one gain was left out it follows the other, so writing one can change both.
			for range 2 {
				if phase.LambdaMax() == 0 || i == 0 && !given.b.exists {
					wanted.B = next.B // it multiplies nothing, or is the default, which follows a
				}
				if next.A != wanted.A {
					given.a = whole(wanted.A)
					cure.Changes = append(cure.Changes, Change{phase.path + "gains.a", wanted.A.String()})
				} else if next.B != wanted.B {
					given.b = whole(wanted.B)
					cure.Changes = append(cure.Changes, Change{phase.path + "gains.b", wanted.B.String()})
				}
				next = s.nextGains(gains, i, given)
			}
		}
		if gains = next; phase.Step <= k {
			at = gains.Pair
		}
	}
	return cure, at
}

// recommend lowers the scale of each gain that is too large. If that would leave a gain too small to
// learn, as it does to 1/k, the gains start later instead. Either way they keep their power.
func (s *Scenario) recommend(phase *Phase, gains gain.Pair) gain.Pair {
	const fivePowersOfE = 5 // by which the slowest direction should fall, where it is known
	k, bound, lambdaMax := phase.Step, s.boundUnder(gains.A), s.advice.B*phase.LambdaMax()
	usual, lowered := s.withDefaults(givenGains{}, phase), gains
	learns := true
	lower := func(g *gain.Schedule, usual gain.Schedule, size, safe float64) {
		if g.At(k)*size > 1+1e-9 {
			*g = rounded(g.Through(k, safe))
			learns = learns && sumFrom(*g, k) >= sumFrom(usual, k)/2
		}
	}
	lower(&lowered.A, usual.A, bound, safeA(bound))
	lower(&lowered.B, usual.B, lambdaMax, s.safeB(phase.ceiling))
	if learns {
		return lowered
	}
	needed := sumFrom(usual.A, k) / 2
	if s.slowest != nil {
		needed = min(needed, fivePowersOfE/s.slowest.Rate)
	}
	return gain.Pair{
		A: later(gains.A, rounded(usual.A), k, safeA(bound), needed),
		B: later(gains.B, rounded(usual.B), k, s.safeB(phase.ceiling), sumFrom(usual.B, k)/2),
	}
}

// sumFrom is the total gain of a run of the usual length from step k.
func sumFrom(g gain.Schedule, k int) float64 { return g.Sum(k, k+gain.UsualSteps) }

// later is g with an offset at which it is safe from step k on and adds up to the needed sum. It keeps
// its scale too if that will do. Where no offset will, it is the usual gain.
func later(g, usual gain.Schedule, k int, safe, needed float64) gain.Schedule {
	if g.Power == 0 {
		return rounded(g.Through(k, safe))
	}
	g.Offset = max(g.Offset, math.Ceil(math.Pow(g.Scale/safe, 1/g.Power))-float64(k))
	for ; g.Offset <= gain.UsualSteps; g = rounded(g.Through(k, safe)) {
		if sumFrom(g, k) >= needed {
			return g
		}
		g.Offset = max(2*g.Offset, 1)
	}
	return usual
}

// rounded is g with a scale that is short enough to type.
func rounded(g gain.Schedule) gain.Schedule {
	g.Scale = wording.Round(g.Scale, 4)
	return g
}

// wordChange names the gains of after that differ from those of before.
func wordChange(before, after gain.Pair) string {
	var changes []string
	word := func(name string, before, after gain.Schedule) {
		if after.Offset != before.Offset || after.Power != before.Power {
			changes = append(changes, fmt.Sprintf("%s at scale %s, offset %g and power %g", name, brief(after.Scale), after.Offset, after.Power))
		} else if after.Scale != before.Scale {
			changes = append(changes, fmt.Sprintf("%s at scale %s", name, brief(after.Scale)))
		}
	}
	word("a", before.A, after.A)
	word("b", before.B, after.B)
	return strings.Join(changes, ", and ")
}
