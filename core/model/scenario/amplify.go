package scenario

import (
	"fmt"
	"math"
	"sort"
	"strconv"
	"strings"

	"hearsay/core/model/gain"
)

// maxGainWarnings keeps a file with many events from burying its reader.
const maxGainWarnings = 3

func (s *Scenario) warnOfPhases() {
	count := 0
	for k := 0; k < max(s.Steps, 1) && count < maxGainWarnings; k = s.NextEvent(k) {
		if reason := s.Amplification(k); reason != "" {
			s.Warnings = append(s.Warnings, reason)
			count++
		}
	}
	if late := s.NextEvent(s.Steps); late <= MaxSteps {
		s.Warnings = append(s.Warnings, fmt.Sprintf("The event at step %d comes after the last step, %d, so the run never reaches it.", late, s.Steps))
	}
}

// Amplification says why the update from step k can amplify an error, and names gains that do
// not; it is "" if the update cannot. The error is multiplied by I − a·H*H − b·L, whose norm is
// at most 1 while a·sup‖H*H‖ + b·λmax ≤ 2.
func (s *Scenario) Amplification(k int) string {
	const limit = 2 + 1e-9
	phase, bound := s.PhaseAt(k), s.Problem.Traits().Bound
	a, b := phase.Gains.A, phase.Gains.B
	if a.At(k)*bound+b.At(k)*s.ceiling <= limit {
		return ""
	}
	lambdaMax := phase.LambdaMax()
	calm := func(k int) bool { return a.At(k)*bound+b.At(k)*lambdaMax <= limit }
	if calm(k) {
		return ""
	}
	term := func(name string, g gain.Schedule, of string, size float64) string {
		return fmt.Sprintf("%s(%d)·%s = %s × %s = %s", name, k, of, brief(g.At(k)), brief(size), brief(g.At(k)*size))
	}
	innovation, consensus := a.At(k)*bound, b.At(k)*lambdaMax
	var terms, cures []string
	if consensus <= limit || innovation > limit {
		terms = append(terms, term("a", a, "sup‖H*H‖", bound))
	}
	if innovation <= limit || consensus > limit {
		terms = append(terms, term("b", b, "λmax", lambdaMax))
	}
	if innovation > 1 {
		cures = append(cures, "a = "+rescaled(a, k, safeA(bound)))
	}
	if consensus > 1 {
		cures = append(cures, "b = "+rescaled(b, k, safeB(lambdaMax)))
	}
	verdict := "which is above 2"
	if len(terms) == 2 {
		verdict = "whose sum is above 2"
	}
	if until := k + sort.Search(MaxSteps-k, func(n int) bool { return calm(k + n) }); until < MaxSteps {
		verdict += fmt.Sprintf("; they are small enough only from step %d", until)
	}
	return fmt.Sprintf("The gains can amplify errors: %s, %s. With %s, no step amplifies.",
		strings.Join(terms, " and "), verdict, strings.Join(cures, " and "))
}

// rescaled writes g with the scale that gives it value at step k, to four digits.
func rescaled(g gain.Schedule, k int, value float64) string {
	g = g.Through(k, value)
	g.Scale, _ = strconv.ParseFloat(brief(g.Scale), 64) // brief writes a valid number
	return g.String()
}

func brief(x float64) string { return strconv.FormatFloat(min(x, math.MaxFloat64/2), 'g', 4, 64) }
