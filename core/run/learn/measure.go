package learn

import (
	"math"

	"hearsay/core/model/scenario"
	"hearsay/core/run/frame"
)

// MeasureOf is the wanted measure, or the usual one of s if none is. The error says why s lacks it.
func MeasureOf(s *scenario.Scenario, wanted frame.Measure) (frame.Measure, error) {
	switch traits := s.Problem.Traits(); {
	case traits.Truth != nil && (wanted == "" || wanted == frame.GridRMS):
		return frame.GridRMS, nil
	case traits.HeldOut != nil && (wanted == "" || wanted == frame.HeldOutRMS):
		return frame.HeldOutRMS, nil
	case wanted == frame.HilbertNorm && s.HasNorm():
		return wanted, nil
	}
	return "", wanted.Unknown()
}

// MeasuresOf are those that s has, the usual one first.
func MeasuresOf(s *scenario.Scenario) (known []frame.Measure) {
	for _, m := range frame.Measures() {
		if _, err := MeasureOf(s, m); err == nil {
			known = append(known, m)
		}
	}
	return known
}

// ErrorName says what [Run.Summary] measures, or is "" if the error is unknown.
func (r *Run) ErrorName() string {
	usual, _ := MeasureOf(r.scenario, "")
	return usual.Name()
}

// normErrors are ‖fᵢ − f₀‖ in the Hilbert space, or nil if f₀ has no coordinates.
func (r *Run) normErrors() (errors []float64) {
	truth := r.Truth()
	for i := 0; i < r.scenario.Graph.Nodes && truth.Coordinates != nil; i++ {
		errors = append(errors, math.Hypot(Distance(r.Estimate(i), truth.Coordinates), math.Sqrt(truth.Remainder)))
	}
	return errors
}

// heldOutErrors are nil without such rows.
func (r *Run) heldOutErrors() (errors []float64) {
	traits := r.scenario.Problem.Traits()
	for i := 0; i < r.scenario.Graph.Nodes && traits.HeldOut != nil; i++ {
		errors = append(errors, traits.HeldOut(r.at.K, r.Estimate(i)))
	}
	return errors
}
