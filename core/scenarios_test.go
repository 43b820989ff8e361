package core_test

import (
	"slices"
	"testing"

	"hearsay/core/model/scenario"
	"hearsay/core/run/learn"
)

func TestShippedKernelScenariosMakeTheirPoint(t *testing.T) {
	type bound struct {
		step                  int
		bestAbove, worstBelow float64
	}
	for name, bounds := range map[string][]bound{
		"ring10":        {{10, 0.3, 1}, {100_000, 0, 0.01}},
		"bridge":        {{1000, 0.3, 1}, {100_000, 0, 0.01}},
		"hundred-nodes": {{10, 0.3, 1}, {50_000, 0, 0.03}},
		"square-wave":   {{1000, 0.25, 0.5}, {100_000, 0.1, 0.25}},
	} {
		s, err := scenario.Read(readFile(t, "../assets/scenarios/"+name+".json"))
		if err != nil || len(s.Warnings) > 0 {
			t.Fatalf("%s: %v %+v", name, err, s)
		}
		run := learn.New(s, learn.Options{})
		for _, b := range bounds {
			if err := run.AdvanceTo(b.step); err != nil {
				t.Fatal(err)
			}
			if rms := run.Result().Errors.RMS; !(slices.Min(rms) > b.bestAbove && slices.Max(rms) < b.worstBelow) {
				t.Errorf("%s at step %d: errors from %g to %g, want within (%g, %g)", name, b.step, slices.Min(rms), slices.Max(rms), b.bestAbove, b.worstBelow)
			}
		}
	}
}
