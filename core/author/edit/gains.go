package edit

import (
	"fmt"
	"maps"
	"slices"

	"hearsay/core/base/wording"
	"hearsay/core/model/gain"
	"hearsay/core/model/scenario"
)

// fitGains removes the scale of a gain that no longer suits the problem or the network. The
// default follows both, so no later change is left with a scale that was meant for this one.
func (c *change) fitGains(read *scenario.Scenario) (*scenario.Scenario, error) {
	amplifies, gains := read.Amplification(0) != nil, read.Phases[0].Gains
	reasons := map[string]string{}
	bound, before := read.Problem.Traits().Bound, c.old.Problem.Traits().Bound
	if amplifies && bound > before && gains.A.At(0)*bound > 1 || 0 < bound && bound <= before/4 {
		reasons["a"] = fmt.Sprintf("sup‖H*H‖ went from %.4g to %.4g", before, bound)
	}
	// To set the weight of every link is to set the scale of b, and another seed is the same experiment.
	isMeant := func(p path) bool { return p.Within("graph.weight") || p.Within("seed") }
	if lambdaMax := read.Phases[0].LambdaMax; amplifies && !slices.ContainsFunc(c.kept, isMeant) &&
		lambdaMax() > c.old.Phases[0].LambdaMax()*(1+1e-9) && gains.B.At(0)*lambdaMax() > 1 {
		reasons["b"] = fmt.Sprintf("This network has λmax = %.4g, with which b would amplify errors", lambdaMax())
	}
	text := c.Text
	for _, name := range slices.Sorted(maps.Keys(reasons)) {
		if scale := (path{"gains", name, "scale"}); c.Get(scale).Exists() && !c.isKept(scale) {
			c.tell("%s, so the scale of %s went from %.4g to its default.", reasons[name], name, c.Get(scale).Num)
			c.Remove(scale)
		}
	}
	if c.Text == text {
		return read, nil
	}
	return c.read()
}

// Gains are the gains in force, with their values at one step.
type Gains struct {
	Step      int                `json:"step"`
	Schedules gain.Pair          `json:"schedules"`
	Values    map[string]float64 `json:"values"` // of "a" and "b"
	Load      float64            `json:"load"`   // a·sup‖H*H‖ + b·λmax; above 2, a step can amplify
}

// GainsAt are the gains of the update from step k.
func GainsAt(s *scenario.Scenario, k int) Gains {
	phase := s.PhaseAt(k)
	a, b := phase.Gains.A.At(k), phase.Gains.B.At(k)
	load := min(a*s.Problem.Traits().Bound+b*phase.LambdaMax(), 1e300)
	return Gains{Step: k, Schedules: phase.Gains, Values: map[string]float64{"a": a, "b": b}, Load: load}
}

func writeGains(gains gain.Pair) string {
	gains.A.Scale, gains.B.Scale = wording.Round(gains.A.Scale, 6), wording.Round(gains.B.Scale, 6)
	return fmt.Sprintf(`{"a": %v, "b": %v}`, gains.A, gains.B)
}
