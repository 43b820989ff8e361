package edit

import (
	"strings"
	"testing"

	"hearsay/core/model/scenario"
)

func knobsOf(t *testing.T, state State, paths ...string) (titles string) {
	t.Helper()
	knobs, err := Knobs(state, paths)
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	for _, knob := range knobs {
		all = append(all, strings.TrimSpace(knob.Control.Title+" "+knob.Symbol))
	}
	return strings.Join(all, ", ")
}

func withKnobs(list string) string {
	return strings.Replace(fourNodes, `"steps"`, `"knobs": `+list+`, "steps"`, 1)
}

func TestUsualKnobsSuitTheScenario(t *testing.T) {
	files := scenarioFiles(t)
	files["recorded"] = `{"problem": {"type": "kernel", "domain": [0, 1], "data": [[[0.5, 1]], [[0.2, 0]]]}}`
	for name, want := range map[string]string{
		"ring10.json":               "Nodes N, Network, Noise σ, Trust in data a, Trust in neighbours b, Learner",
		"failing-links.json":        "Nodes N, Links that are down p, Noise σ, Trust in data a, Trust in neighbours b, Learner",
		"power-grid.json":           "Network, Chance of a reading, Noise σ, Trust in data a, Trust in neighbours b, Learner",
		"kouritzin-oscillates.json": "Growth of the blocks, Noise σ, Trust in data a, How fast trust in data fades, Steps before it fades",
		"recorded":                  "Network, Smoothness ℓ, Trust in data a, Trust in neighbours b, How fast trust in data fades, Learner",
	} {
		if got := knobsOf(t, stateOf(t, files[name], 0)); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestEveryFormHasKnobsThatSettingsHasToo(t *testing.T) {
	for _, state := range everyForm(t) {
		shown := map[string]bool{}
		for _, c := range controlsOf(state) {
			shown[c.Path+" = "+c.Text] = true
		}
		knobs, _ := Knobs(state, nil)
		if len(knobs) < 3 || len(knobs) > usualKnobs {
			t.Errorf("%d knobs for %s", len(knobs), state.Text)
		}
		for _, knob := range knobs {
			if c := knob.Control; !shown[c.Path+" = "+c.Text] && !strings.HasSuffix(c.Path, ".scale") {
				t.Errorf("Settings lacks %s = %s in %s", c.Path, c.Text, state.Text)
			}
		}
	}
}

func TestEveryCandidateIsASetting(t *testing.T) {
	for _, c := range candidates {
		if _, err := scenario.NewKnob(c.path); err != nil {
			t.Error(err)
		}
	}
}

func TestAScenarioNamesItsKnobs(t *testing.T) {
	state := stateOf(t, withKnobs(`["graph.type", {"path": "problem.kernel.width", "label": "Blur"}, "problem.truth", "noise.nodes[0].bias"]`), 0)
	if got := knobsOf(t, state); got != "Network, Blur ℓ, Truth" {
		t.Errorf("got %s", got)
	}
	if got := knobsOf(t, state, "seed", "noise.sigma", "seed"); got != "Seed, Noise σ" {
		t.Errorf("a player's own: got %s", got)
	}
	state, _ = after(t, state, choose("problem.kernel", "Polynomial"))
	if got := knobsOf(t, state); got != "Network, Truth" {
		t.Errorf("without a width: got %s", got)
	}
	if got := knobsOf(t, stateOf(t, withKnobs(`[]`), 0)); got != "" {
		t.Errorf("an empty list: got %s", got)
	}
}

func TestAListTooLongToShowIsNoKnob(t *testing.T) {
	state := stateOf(t, `{"graph": {"type": "ring", "nodes": 2}, "problem": {"type": "linear", "truth": [1`+strings.Repeat(", 0.125", 2000)+`], "window": 3}}`, 0)
	if got := knobsOf(t, state, "problem.truth", "problem.window"); got != "Window" {
		t.Errorf("got %s", got)
	}
}

func TestABadKnobIsRefused(t *testing.T) {
	for list, want := range map[string]string{
		`["noise.sigam"]`:             `knobs[0]: there is no setting noise.sigam; did you mean "sigma"?`,
		`["seed", {"path": "gains"}]`: `knobs[1].path: "gains" is a group of settings; add one of its keys: a, b`,
		`["seed.value"]`:              `seed has no part "value"`,
		`["events"]`:                  `"events" cannot be set with one control`,
		`["graph", "graph.type"]`:     "graph is listed twice",
		`[""]`:                        "is a group of settings",
		`[{"label": "Noise"}]`:        "path",
		`"noise.sigma"`:               "a list of settings",
	} {
		if _, err := Read([]byte(withKnobs(list))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", list, err, want)
		}
	}
}

func TestThousandsMayBeMarkedWhereTheyAreUsual(t *testing.T) {
	state, _ := after(t, stateOf(t, fourNodes, 0), enter("steps", "12,500"), enter("gains.a.offset", "1,000"), enter("graph.nodes", "1,000"))
	if got := state.at("steps") + " " + state.at("gains.a.offset") + " " + state.at("graph.nodes"); got != "12500 1000 1000" {
		t.Errorf("got %s", got)
	}
	if _, err := Apply(state, enter("noise.sigma", "1,500")); err == nil {
		t.Error("a σ of 1,500 may mean 1.5, and was accepted")
	}
}

func TestAnEmptiedGainGoesToItsDefault(t *testing.T) {
	state := stateOf(t, scenarioFiles(t)["ring10.json"], 0)
	for _, path := range []string{"a.scale", "a.offset", "a.power", "b.scale", "b.offset", "b.power", "b.power"} {
		if state, _ = after(t, state, enter("gains."+path, " ")); state.at("gains."+path) != "" {
			t.Errorf("%s is still %s", path, state.at("gains."+path))
		}
	}
}
