package edit

import (
	"strings"
	"testing"
)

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

const withLiars = `{"graph": {"type": "ring", "nodes": 4, "names": ["a", "b", "c", "d"]}, "problem": {"type": "linear", "truth": [1]},
	"learner": {"type": "clipped"}, "links": {"liars": [{"node": 2}]}, "gains": {"a": {"scale": 0.01, "power": 0}},
	"comparisons": [{"links": {"liars": [{"node": 3}]}}, {}]}`

func TestALiarStaysTheSameNode(t *testing.T) {
	const reversed = `{"nodes": [{"id": "d"}, {"id": "c"}, {"id": "b"}, {"id": "a"}], "links": [{"source": "a", "target": "b"}]}`
	for _, c := range []struct {
		change       Operation
		want, notice string
	}{
		{onNode("removeNode", 0), `{"liars":[{"node":1}]} {"liars":[{"node":2}]}`, ""},
		{onNode("removeNode", 2), ` {"liars":[{"node":2}]}`, "“liar c”"},
		{enter("graph.nodes", "3"), `{"liars":[{"node":2}]} {}`, "“liar d”"},
		{drop(reversed), `{"liars":[{"node":1}]} {"liars":[{"node":0}]}`, "by name"},
	} {
		state, notices := after(t, stateOf(t, withLiars, 0), c.change)
		if got := state.at("links") + " " + state.at("comparisons.0.links"); got != c.want || !strings.Contains(notices, c.notice) {
			t.Errorf("%s: %s; %s", c.change.Op, got, notices)
		}
	}
}

func TestAChangeInAComparisonKeepsWhatItInherited(t *testing.T) {
	first := stateOf(t, withLiars, 0)
	for want, change := range map[string]Operation{
		`{"links":{"liars":[{"node":2}],"delay":2}}`: enter("comparisons.1.links.delay", "2"),
		`{"links":{}}`: {Op: "remove", Path: "comparisons.1.links.liars.0"},
		`{"gains":{"a":{"scale":0.01,"power":0},"b":{"scale":0.1}}}`: enter("comparisons.1.gains.b.scale", "0.1"),
		`{"learner":{"type":"clipped","average":true}}`:              enter("comparisons.1.learner.average", "true"),
	} {
		if state, _ := after(t, first, change); state.at("comparisons.1") != want {
			t.Errorf("%s: %s", change.Path, state.at("comparisons.1"))
		}
	}
	shown := map[string]string{}
	state, _ := after(t, first, Operation{Op: "remove", Path: "comparisons.0"})
	for _, control := range controlsOf(state) {
		shown[control.Path] = control.Text
	}
	if shown["comparisons.0.links.liars.0.node"] != "2" || shown["comparisons.0.gains.a.scale"] != "0.01" {
		t.Errorf("Settings show %v", shown)
	}
}

func TestAnotherFamilyTakesAComparisonsGainsToo(t *testing.T) {
	state, notices := after(t, stateOf(t, withLiars, 0), enter("comparisons.1.gains.b.scale", "0.1"), setTo("problem.type", `"kernel"`))
	if state.at("comparisons.1") != "{}" || !strings.Contains(notices, "no longer have gains") {
		t.Errorf("%s; %s", state.at("comparisons"), notices)
	}
}

func TestAComparisonGivesWayToAChangeOfTheScenario(t *testing.T) {
	first := stateOf(t, `{"problem": {"type": "linear", "truth": [1]},
		"comparisons": [{"name": "one", "learner": {"type": "tracking"}}, {}, {"name": "two", "learner": {"type": "push-sum"}}]}`, 0)
	state, notices := after(t, first, enter("links.delay", "2"))
	if state.at("comparisons") != "[{}]" || !strings.Contains(notices, `“one” was removed: "tracking" cannot go with "delay"`) || !strings.Contains(notices, "“two” was removed") {
		t.Errorf("%s; %s", state.at("comparisons"), notices)
	}
	if _, err := Apply(first, enter("comparisons.0.links.delay", "2")); err == nil {
		t.Error("a change within a comparison removed it")
	}
}
