package stream_test

import (
	"slices"
	"testing"

	"hearsay/assets"
	"hearsay/core/model/scenario"
	"hearsay/core/run/learn"
)

func TestShippedScenariosMakeTheirPoint(t *testing.T) {
	for name, want := range map[string]struct {
		best, worst float64 // bounds on the nodes' errors
		alone       float64 // every node alone has a larger error
		fails       string  // the one condition that does not hold, if any
	}{
		"sensor-field":   {worst: 0.01, alone: 0.15},
		"periodic-sweep": {worst: 0.01},
		"random-walk":    {worst: 0.01, fails: "excitation"},
		"failing-links":  {worst: 0.015, alone: 0.2, fails: "links"},
		"biased-sensor":  {best: 0.1, worst: 0.3, fails: "noise"},
	} {
		file, _ := assets.Files.ReadFile("scenarios/" + name + ".json")
		s, err := scenario.Read(file)
		if err != nil {
			t.Fatal(name, err)
		}
		errors := func(learner string) []float64 {
			s, err := s.Under(learner)
			if err != nil {
				t.Fatal(name, err)
			}
			run := learn.New(s, learn.Options{})
			if err := run.AdvanceTo(50000); err != nil { // 18 seconds of playback
				t.Fatal(name, err)
			}
			return run.Result().Errors.RMS
		}
		if got := errors("consensus"); slices.Min(got) < want.best || slices.Max(got) > want.worst {
			t.Errorf("%s: the errors are %v", name, got)
		}
		if want.alone > 0 && slices.Min(errors("alone")) < want.alone {
			t.Errorf("%s: a node does well alone", name)
		}
		for _, condition := range s.Check().Conditions {
			if (condition.Status == "holds") == (condition.ID == want.fails) {
				t.Errorf("%s: %+v", name, condition)
			}
		}
	}
}
