package timeline

import (
	"math"
	"slices"

	"hearsay/core/model/scenario"
	"hearsay/core/run/frame"
)

// truthBounds samples f₀ over the whole run, so that an axis can hold it from the first frame on.
// It is nil for an f₀ that stays as it is.
func truthBounds(s *scenario.Scenario) *frame.Bounds {
	if s.UnsteadyTruth(s.Steps) == "" {
		return nil
	}
	start := s.TruthAt(0).Values
	bounds := &frame.Bounds{Lower: slices.Clone(start), Upper: slices.Clone(start)}
	for _, k := range probeSteps(s, min(max(manyValues/4/len(start), 2), 32)) {
		for i, value := range s.TruthAt(k).Values {
			bounds.Lower[i], bounds.Upper[i] = min(bounds.Lower[i], value), max(bounds.Upper[i], value)
		}
	}
	return bounds
}

// probeSteps are the last, and so many of each kind: spread over the run, spread over its
// decades, and where f₀ is set. Multiples of the golden ratio keep in step with no period.
func probeSteps(s *scenario.Scenario, count int) []int {
	steps, last := []int{s.Steps}, float64(s.Steps)
	var events []int
	for i, phase := range s.Phases[1:] {
		if phase.Step <= s.Steps && phase.Truth != s.Phases[i].Truth {
			events = append(events, phase.Step)
		}
	}
	for i := range count {
		_, share := math.Modf(float64(i+1) * math.Phi)
		if steps = append(steps, int(share*last), int(math.Pow(last, share))); events != nil {
			steps = append(steps, events[i*len(events)/count])
		}
	}
	slices.Sort(steps)
	return slices.Compact(steps)
}
