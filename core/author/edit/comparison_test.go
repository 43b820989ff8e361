package edit

import "testing"

func TestAKeptLearnerOutlastsChangesOfTheScenariosOwn(t *testing.T) {
	first, err := Read([]byte(`{"problem": {"type": "linear", "truth": [1, 2]}, "links": {"period": 4 /* rare */}}`))
	state := first
	for _, o := range []Operation{
		{Op: "keepMethod"}, {Op: "keepMethod"},
		{Op: "set", Path: "learner.type", Text: `"diffusion"`}, {Op: "remove", Path: "links"}, {Op: "set", Path: "gains.a.scale", Text: "0.01"},
	} {
		if err == nil {
			state, err = Apply(state, o)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	kept := state.Scenario.Comparisons[1]
	if kept.Name != "consensus, every 4 steps (2)" || kept.MethodName() != first.Scenario.MethodName() || kept.Phases[0].Gains != first.Scenario.Phases[0].Gains {
		t.Errorf("%q is %q with gains %v, in %s", kept.Name, kept.MethodName(), kept.Phases[0].Gains, state.Text)
	}
}
