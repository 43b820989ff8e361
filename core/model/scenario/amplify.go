package scenario

import (
	"fmt"
	"math"
	"sort"
	"strconv"
	"strings"

	"hearsay/core/model/gain"
)

// The error is multiplied by I − a·H*H − b·L, whose norm is at most 1 while
// a·sup‖H*H‖ + b·λmax is at most this.
const stableLoad = 2 + 1e-9

// boundUnder is sup‖H*H‖ as it counts against the gain a. A problem that has chosen its own gain
// has found any overshoot to be brief and harmless.
func (s *Scenario) boundUnder(a gain.Schedule) float64 {
	bound := s.advice.A * s.Problem.Traits().Bound
	if own := s.ownGain(); own != nil && a == *own {
		return min(bound, 0.5/a.At(0))
	}
	return bound
}

// amplifies reports whether the update from step k of a phase can amplify an error under gains.
func (s *Scenario) amplifies(phase *Phase, gains gain.Pair, k int) bool {
	innovation, b := gains.A.At(k)*s.boundUnder(gains.A), gains.B.At(k)*s.advice.B
	return s.advice.Load(innovation, b*phase.ceiling) > stableLoad && s.advice.Load(innovation, b*phase.LambdaMax()) > stableLoad
}

// Amplification says why the update from step k can amplify an error, and names gains that learn.
// It is nil if the update cannot.
func (s *Scenario) Amplification(k int) *Warning {
	phase := s.PhaseAt(k)
	if !s.amplifies(phase, phase.Gains, k) {
		return nil
	}
	term := func(name string, g gain.Schedule, of string, factor, size float64) string {
		if factor != 1 {
			of = brief(factor) + "·" + of
		}
		return fmt.Sprintf("%s(%d)·%s = %s × %s = %s", name, k, of, brief(g.At(k)), brief(size), brief(g.At(k)*size))
	}
	a, b, bound, lambdaMax := phase.Gains.A, phase.Gains.B, s.boundUnder(phase.Gains.A), s.advice.B*phase.LambdaMax()
	innovation, consensus := a.At(k)*bound, b.At(k)*lambdaMax
	var terms []string
	if consensus <= stableLoad || innovation > stableLoad {
		terms = append(terms, term("a", a, "sup‖H*H‖", s.advice.A, bound))
	}
	if innovation <= stableLoad || consensus > stableLoad {
		terms = append(terms, term("b", b, "λmax", s.advice.B, lambdaMax))
	}
	verdict := "which is above 2"
	if len(terms) == 2 && !s.advice.InTurn {
		verdict = "whose sum is above 2"
	}
	if until := k + sort.Search(MaxSteps-k, func(n int) bool { return !s.amplifies(phase, phase.Gains, k+n) }); until < MaxSteps {
		verdict += fmt.Sprintf("; they are small enough only from step %d", until)
	}
	subject := "The gains"
	if s.advice.A != 1 || s.advice.B > 1 {
		subject = fmt.Sprintf("Under %s, the gains", s.MethodName())
	}
	cure, cured := s.cureGains(k)
	if lambdaMax == 0 {
		cured.B = b // it multiplies nothing, so its following a is no news
	}
	return &Warning{
		Text: fmt.Sprintf("%s can amplify errors: %s, %s. With %s, no step amplifies.",
			subject, strings.Join(terms, " and "), verdict, wordChange(phase.Gains, cured)),
		Cure: cure,
	}
}

// Blame says why the run diverged in the update from step k. It looks at the start of the phase,
// where the gains are largest, and then at earlier phases, whose damage may have lasted.
func (s *Scenario) Blame(k int) Warning {
	for from := s.PhaseAt(k).Step; ; from = s.PhaseAt(from - 1).Step {
		if warning := s.Amplification(from); warning != nil {
			return *warning
		}
		if from == 0 {
			break
		}
	}
	phase := s.PhaseAt(k)
	warning := warningf("Observations far larger than usual made a(k)·‖H*H‖ pass 2, with a(%d) = %s; lower the scale of a.", k, brief(phase.Gains.A.At(k)))
	lower := phase.Gains.A
	lower.Scale /= 4
	warning.Cure = &Cure{"Lower the gain a", []Change{{phase.path + "gains.a", rounded(lower).String()}}}
	return warning
}

func brief(x float64) string { return strconv.FormatFloat(min(x, math.MaxFloat64/2), 'g', 4, 64) }
