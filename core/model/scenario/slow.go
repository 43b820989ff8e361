package scenario

import (
	"fmt"
	"math"
	"sort"

	"hearsay/core/base/wording"
	"hearsay/core/model/gain"
	"hearsay/core/model/problem"
)

// A problem is ill-conditioned if its slowest direction is seen this much more faintly than the
// strongest reading, which limits a. Default gains then leave over a tenth of that direction.
const faint = 1.23e-3

// slowness says which direction of an ill-conditioned problem the run will not learn, and how long
// it would take. A short run is judged as one of the usual length.
func (s *Scenario) slowness() *Warning {
	const learnt = 0.1
	traits := s.Problem.Traits()
	slowest, steps := s.slowest, max(s.Steps, gain.UsualSteps)
	if slowest == nil || s.advice.A == 0 || !(slowest.Rate < faint*traits.Bound) {
		return nil
	}
	left := func(steps int) float64 { return math.Exp(-slowest.Rate * s.totalA(steps)) }
	if left(steps) <= learnt {
		return nil
	}
	needed := "more than a billion"
	if n := sort.Search(MaxSteps, func(n int) bool { return left(n) <= learnt }); n < MaxSteps {
		needed = "about " + wording.Grouped(int(wording.Round(float64(n), 2)))
	}
	warning := warningf("Learning is slow along %s: %.0f%% of that error is left after %s steps, and a tenth only after %s. The readings see it %s times more faintly than the strongest one, which limits the gain a.",
		slowest.Name, 100*left(steps), wording.Grouped(steps), needed, wordRatio(traits.Bound/slowest.Rate))
	if slowest.Advice != "" {
		warning.Text += " " + slowest.Advice
	}
	if slowest.Remedy != nil {
		warning.Cure = s.cureProblem(*slowest.Remedy)
	}
	return &warning
}

// totalA is Σ a(k) over the first steps.
func (s *Scenario) totalA(steps int) (total float64) {
	for k := 0; k < steps; k = s.NextEvent(k) {
		total += s.PhaseAt(k).Gains.A.Sum(k, min(s.NextEvent(k), steps))
	}
	return total
}

// cureProblem applies a remedy, and drops each scale of a that was chosen for the problem as it was.
func (s *Scenario) cureProblem(remedy problem.Remedy) *Cure {
	changes := []Change{{"problem." + remedy.Key, remedy.Value}}
	for _, phase := range s.Phases {
		if phase.given.a.scale != nil {
			changes = append(changes, Change{Path: phase.path + "gains.a.scale"})
		}
	}
	return &Cure{remedy.Label, changes}
}

func wordRatio(ratio float64) string {
	if ratio < 1e12 {
		return wording.Grouped(int(wording.Round(ratio, 2)))
	}
	return fmt.Sprintf("%.0e", ratio)
}
