package edit

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"
)

func drop(file string) Operation { return Operation{Op: "graph", Text: file} }

const lightPair = `{"nodes": [{}, {}], "links": [{"source": 0, "target": 1, "weight": 0.25}]}`

func TestTheOrderOfDropsDoesNotMatter(t *testing.T) {
	for name, text := range scenarioFiles(t) {
		if !slices.Contains([]string{"ring10.json", "two-components.json", "biased-sensor.json", "power-grid.json"}, name) {
			continue
		}
		start := stateOf(t, text, 500)
		for _, pair := range [][2]string{{starFile(12), lightPair}, {lightPair, starFile(12)}} {
			first, _ := after(t, start, drop(pair[1]))
			if second, _ := after(t, start, drop(pair[0]), drop(pair[1])); second.Text != first.Text {
				t.Errorf("%s: got %s, want %s", name, second.Text, first.Text)
			}
		}
	}
}

func TestBSuitsEachGraphAfterAHeavyOne(t *testing.T) {
	opening := stateOf(t, scenarioFiles(t)["ring10.json"], 500)
	heavy, notices := after(t, opening, link("toggleLink", 0, 1), drop(starFile(12)))
	if !strings.Contains(notices, "λmax = 60,") || !strings.Contains(notices, "“cut 0–1” at step 500") {
		t.Errorf("the notices are %q", notices)
	}
	light, _ := after(t, heavy, enter("noise.sigma", "0.05"), drop(lightPair))
	for _, state := range []State{heavy, light} {
		phase := state.Scenario.Phases[0]
		if product := phase.Gains.B.At(0) * phase.LambdaMax(); math.Abs(product-1) > 0.01 || state.Scenario.Warnings != nil {
			t.Errorf("b(0)·λmax = %g, with the warnings %q", product, state.Scenario.WarningTexts())
		}
		if worst := slices.Max(resultAt(t, state.Scenario, 50_000).Errors.RMS); worst > 0.03 {
			t.Errorf("the worst RMS error is %g", worst)
		}
	}
}

func TestADroppedGraphIsMatchedByName(t *testing.T) {
	start := stateOf(t, `{"graph": {"type": "ring", "nodes": 3, "names": ["West", "East", "North"]},
		"problem": {"type": "kernel", "domain": [0, 1], "data": [[[0, 1]], [[0, 2]], [[0, 3]]]},
		"events": [{"step": 5, "silence": [0], "cut": [[0, 1], [1, 2]]}]}`, 0)
	graph := func(ids ...string) string {
		nodes := listOf(ids, func(id string) string { return `{"id": "` + id + `"}` })
		return `{"nodes": ` + nodes + `, "edges": [{"source": "` + ids[0] + `", "target": "` + ids[1] + `"}]}`
	}
	state, notices := after(t, start, drop(graph("east", "North", "Relay", "West")))
	if data, events := state.at("problem.data"), state.at("events"); data != "[[[0,2]],[[0,3]],[],[[0,1]]]" || events != `[{"step":5,"silence":[3],"cut":[[0,1]]}]` {
		t.Errorf("the data is %s, and the events are %s", data, events)
	}
	if !strings.Contains(notices, "No data went to 1 node") || !strings.Contains(notices, "“cut West–east” at step 5") {
		t.Errorf("the notices are %q", notices)
	}

	misspelt := drop(graph("North", "Oest", "East"))
	var unmatched *Unmatched
	if _, err := Apply(start, misspelt); !errors.As(err, &unmatched) || !slices.Equal(unmatched.Names, []string{"West"}) {
		t.Fatalf("got %v, want a question about West", err)
	}
	misspelt.Option = "order"
	if state, _ = after(t, start, misspelt); state.at("problem.data") != "[[[0,3]],[[0,1]],[[0,2]]]" {
		t.Errorf("the data is %s", state.at("problem.data"))
	}
}
