package edit

import (
	"testing"

	"hearsay/assets"
	"hearsay/core/model/learner"
	"hearsay/core/run/learn"
)

// The opening scenario gives its gains, so a default cannot step in.
func TestEveryLearnerAndLinkLearnsOnTheOpeningScenarioOrHasACure(t *testing.T) {
	file, _ := assets.Scenarios.ReadFile("scenarios/ring10.json")
	opening, _ := Read(file)
	choices := [][2]string{
		{"links.failure", "0.5"}, {"links.pairwise", "true"}, {"links.period", "10"}, {"links.delay", "20"}, {"links.noise", "0.05"},
		{"links.compress", `{"type": "top"}`}, {"links.compress", `{"type": "top", "keep": 1}`}, {"links.compress", `{"type": "round", "bits": 2}`},
	}
	for _, kind := range learner.Kinds {
		if kind.Type != "alone" {
			choices = append(choices, [2]string{"learner.type", `"` + kind.Type + `"`})
		}
	}
	for _, choice := range choices {
		state, err := Apply(opening, Operation{Op: "set", Path: choice[0], Text: choice[1]})
		if err == nil && len(state.Scenario.Warnings) > 0 {
			state, err = Apply(state, Operations(state.Scenario.Warnings[0].Cure.Changes)...)
		}
		if err != nil || len(state.Scenario.Warnings) > 0 {
			t.Fatal(choice, err, state.Text)
		}
		run := learn.New(state.Scenario, learn.Options{})
		if err := run.AdvanceTo(20_000); err != nil || run.Summary().Worst > 0.1 {
			t.Errorf("%v: the error is %v; %v", choice, run.Summary().Worst, err)
		}
	}
}

func TestSettingsSumUpTheLinksAndComparisons(t *testing.T) {
	for keys, want := range map[string][2]string{
		`"seed": 1`: {"ideal", "none"},
		`"links": {"delay": 3, "liars": [{"node": 1}]}, "comparisons": [{"name": "plain", "links": {}}]`: {"1 liar, delay 3", "plain"},
	} {
		state, err := Read([]byte(`{"problem": {"type": "linear", "truth": [1]}, ` + keys + `}`))
		if err != nil {
			t.Fatal(err)
		}
		gists := map[string]string{}
		for _, section := range Describe(state, Focus{}).Sections {
			gists[section.ID] = section.Gist
		}
		if got := [2]string{gists["links"], gists["comparisons"]}; got != want {
			t.Errorf("%s: %q", keys, got)
		}
	}
}
