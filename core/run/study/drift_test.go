package study_test

import (
	"slices"
	"testing"

	"hearsay/assets"
	"hearsay/core/author/edit"
	"hearsay/core/run/learn"
	"hearsay/core/run/study"
)

func TestTrackingErrorIsUShapedInTheGain(t *testing.T) {
	file, _ := assets.Scenarios.ReadFile("scenarios/drift.json")
	state, err := edit.Read(file)
	if err != nil || len(state.Scenario.Warnings) > 0 {
		t.Fatalf("%v %+v", err, state.Scenario)
	}
	s := begin(t, string(file), study.Plan{Runs: 5, Settings: []study.Setting{study.Suggest(state)[0].Setting}})
	var errors []float64
	for _, cell := range s.Sweep(runAll(s)).Cells {
		errors = append(errors, *cell.Error)
	}
	const own = 3 // the middle of seven gains is the scenario's
	falling := slices.Clone(errors[:own+1])
	slices.Reverse(falling)
	if !slices.IsSorted(falling) || !slices.IsSorted(errors[own:]) || errors[0] < 3*errors[own] || errors[6] < 3*errors[own] || errors[own] > 0.12 {
		t.Errorf("the errors are %.3f; want the least in the middle, below 0.12, and three times that at both ends", errors)
	}
	shrinking := learn.New(state.Scenario.Comparisons[0].Scenario, learn.Options{})
	if err := shrinking.AdvanceTo(state.Scenario.Steps); err != nil || shrinking.Summary().Mean < 5*errors[own] {
		t.Errorf("under a shrinking gain the error is %.3f (%v); want five times %.3f", shrinking.Summary().Mean, err, errors[own])
	}
}
