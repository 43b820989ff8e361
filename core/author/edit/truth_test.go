package edit

import (
	"slices"
	"strings"
	"testing"
)

func textAt(state State, path string) string {
	controls := controlsOf(state)
	controls = slices.DeleteFunc(controls, func(c Control) bool { return c.Path != path })
	return controls[len(controls)-1].Text
}

func TestATruthChangesFromThisStepOn(t *testing.T) {
	state, _ := after(t, stateOf(t, fourNodes, 50), fromNow(enter("problem.truth", "log(x + 1) + k/100")))
	if got := state.at("events"); got != `[{"step":50,"truth":"log(x + 1) + k/100"}]` || state.at("problem.truth") != `"sin(2*x)"` {
		t.Fatalf("the events are %s", got)
	}
	if before, now := textAt(state.atStep(49), "problem.truth"), textAt(state, "problem.truth"); before != "sin(2*x)" || now != "log(x + 1) + k/100" {
		t.Errorf("Settings shows %q and then %q", before, now)
	}
	if _, err := Apply(state, enter("problem.domain", "-2, 2")); err == nil {
		t.Error("a number undid the event's formula")
	}
	if plane, _ := after(t, state, choose("problem.domain", "Plane")); plane.at("events") != state.at("events") {
		t.Errorf("on a plane the events are %s", plane.at("events"))
	}
	if linear, notices := after(t, state, choose("problem", "Linear estimation")); linear.at("events") != "" || !strings.Contains(notices, "no longer change the truth") {
		t.Errorf("for a vector the events are %s, with the notices %q", linear.at("events"), notices)
	}

	// Without the tick, a change goes to the truth in force.
	sections, _ := after(t, state.atStep(70), choose("problem.truth", "Kernel sections"), enter("problem.truth.centers", "0.5, 1"))
	if got := sections.at("events.0.truth"); got != `{"centers":[0.5,1],"weights":[-0.7,1]}` {
		t.Errorf("the event's truth is %s", got)
	}
	twice, _ := after(t, state.atStep(70), enter("problem.truth", "x"))
	if twice, _ = after(t, twice.atStep(10), enter("problem.truth", "2*x")); twice.at("problem.truth") != `"2*x"` || twice.at("events.0.truth") != `"x"` {
		t.Errorf("two changes at two steps give %s", twice.Text)
	}
	drawn, _ := after(t, state.atStep(100), fromNow(Operation{Op: "draw", Points: [][2]float64{{1, 0}, {2, 0}}}))
	if first := drawn.at("events.1.truth.points.0"); first != "[0,1]" {
		t.Errorf("a drawing starts at %s, and f₀(100) at [0,1]", first)
	}
}

func TestAVectorTruthTakesFormulas(t *testing.T) {
	start := stateOf(t, `{"problem": {"type": "linear", "truth": [1, 2]}}`, 5)
	state, _ := after(t, start, fromNow(enter("problem.truth", "3, max(1, k / 10)")))
	if got := state.Scenario.TruthAt(40).Values; !slices.Equal(got, []float64{3, 4}) {
		t.Errorf("f₀(40) = %v", got)
	}
	if _, err := Apply(start, fromNow(enter("problem.truth", "1, 2, 3"))); err == nil {
		t.Error("an event changed the number of components")
	}
	if longer, notices := after(t, state.atStep(0), enter("problem.truth", "1, 2, 3")); longer.at("events") != "" || notices == "" {
		t.Errorf("with three components the events are %s, and the notices %q", longer.at("events"), notices)
	}
}

func TestStartingEstimatesFollowTheNodeCount(t *testing.T) {
	for _, problem := range []string{
		`{"type": "kernel", "domain": [0, 1], "grid": 4, "truth": "x"}`,
		`{"type": "operator", "grid": 4, "operator": {"type": "mask"}, "truth": "x"}`,
		`{"type": "linear", "truth": [1, 2]}`,
		`{"type": "approximation", "A": 1, "b": "1"}`,
	} {
		state, _ := after(t, stateOf(t, `{"graph": {"type": "ring", "nodes": 3}, "problem": `+problem+`}`, 0), choose("problem.initial", "One for each node"))
		for want, o := range map[string]Operation{"-0+-0": enter("graph.nodes", "5"), "-0": enter("graph.nodes", "2"), "0+": {Op: "removeNode"}, "-0+-": {Op: "addNode"}} {
			changed, _ := after(t, state, o)
			got := ""
			for _, estimate := range resultAt(t, changed.Scenario, 0).Estimates {
				got += string("-0+"[int(estimate[0]+1.5)])
			}
			if got != want {
				t.Errorf("after %+v the nodes start at %s, want %s, in %s", o, got, want, changed.Text)
			}
		}
		typed := "0\n0\n1"
		if state.Scenario.Problem.Traits().Space.Size() == 2 {
			typed = "0, 0\n0, 0\n1, 1"
		}
		if state, _ = after(t, state, enter("problem.initial", typed)); resultAt(t, state.Scenario, 0).Estimates[2][0] < 0.99 {
			t.Errorf("typing gives %s", state.Text)
		}
	}
}
