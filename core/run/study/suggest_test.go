package study_test

import (
	"io/fs"
	"strings"
	"testing"

	"hearsay/assets"
	"hearsay/core/author/edit"
	"hearsay/core/model/scenario"
	"hearsay/core/run/study"
)

func shipped(t *testing.T, name string) string {
	file, err := assets.Scenarios.ReadFile("scenarios/" + name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func TestEverySuggestedSweepOpensOnEveryShippedScenario(t *testing.T) {
	names, _ := fs.Glob(assets.Scenarios, "scenarios/*.json")
	for _, name := range names {
		file, _ := assets.Scenarios.ReadFile(name)
		state, err := edit.Read(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, suggestion := range study.Suggest(state) {
			s := begin(t, state.Text, study.Plan{Runs: 1, Steps: new(0), Settings: []study.Setting{suggestion.Setting}})
			for job := range s.Jobs() {
				if isInner := job > 0 && job < s.Jobs()-1; isInner && !strings.HasPrefix(suggestion.Path, "graph") && !strings.HasSuffix(suggestion.Path, ".type") {
					continue // a number between two that are valid
				}
				if _, _, err := s.Open(job); err != nil {
					t.Errorf("%s, %s: %v", name, suggestion.Label, err)
				}
			}
		}
	}
}

func TestACellOpensUnderATrueTitle(t *testing.T) {
	moved, _ := edit.Read([]byte(shipped(t, "ring10")))
	moved, _ = edit.Apply(moved, edit.Operation{Op: "moveNode", At: &[2]float64{0.5, 0.5}})
	for text, want := range map[string]string{
		moved.Text: "32 nodes learning a function",
		strings.Replace(moved.Text, "each sees a tenth", "all mine", 1): "Ten nodes, all mine, but with graph.nodes = 32",
	} {
		file, _, err := begin(t, text, study.Plan{Runs: 1, Settings: over("graph.nodes", "32")}).Open(0)
		if err != nil {
			t.Fatal(err)
		}
		if read, err := scenario.Read(file); err != nil || read.Title != want || read.Graph.Nodes != 32 {
			t.Errorf("want %q, got %s, %v", want, file, err)
		}
	}
}

func TestASweepSaysWhatOverridesIt(t *testing.T) {
	for _, fromNow := range []bool{false, true} {
		state, _ := edit.Read([]byte(shipped(t, "ring10")))
		state.Step = 50
		state, _ = edit.Apply(state, edit.Operation{Op: "enter", Path: "noise.sigma", Text: "0.2", FromNow: fromNow})
		s := begin(t, state.Text, study.Plan{Runs: 1, Steps: new(20_000), Settings: over("noise.sigma", "0.02, 2")})
		sweep := s.Sweep(runAll(s))
		isFlat := *sweep.Cells[1].Error < 10**sweep.Cells[0].Error
		if says := strings.Contains(sweep.Summary(), "The event at step 50 sets the noise anew"); says != fromNow || isFlat != fromNow {
			t.Errorf("from step 50 on: %t; errors %g and %g; %s", fromNow, *sweep.Cells[0].Error, *sweep.Cells[1].Error, sweep.Summary())
		}
	}
}
