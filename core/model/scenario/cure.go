package scenario

import (
	"fmt"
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

// recommend lowers the scale of each gain that is too large. If that would leave a gain too small
// to learn, as it does to 1/k, the default gains take the place of both.
func (s *Scenario) recommend(phase *Phase, gains gain.Pair) gain.Pair {
	k, bound, lambdaMax := phase.Step, s.boundUnder(gains.A), s.advice.B*phase.LambdaMax()
	usual := s.withDefaults(givenGains{}, phase.ceiling)
	learns := true
	lower := func(g *gain.Schedule, usual gain.Schedule, size, safe float64) {
		if g.At(k)*size > 1+1e-9 {
			*g = rounded(g.Through(k, safe))
			learns = learns && g.Sum(k, k+gain.UsualSteps) >= usual.Sum(k, k+gain.UsualSteps)/2
		}
	}
	lower(&gains.A, usual.A, bound, safeA(bound))
	lower(&gains.B, usual.B, lambdaMax, s.safeB(phase.ceiling))
	if !learns {
		return gain.Pair{A: rounded(usual.A), B: rounded(usual.B)}
	}
	return gains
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
