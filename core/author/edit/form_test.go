package edit

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestFormShowsTheValuesInForce(t *testing.T) {
	state, _ := after(t, stateOf(t, fourNodes, 50), fromNow(enter("noise.sigma", "0.7")), fromNow(enter("gains.a.power", "1")), link("toggleLink", 0, 3))
	for step, want := range map[int][]string{49: {"0.1", "0.6"}, 50: {"0.7", "1"}} {
		var got []string
		for _, c := range controlsOf(state.atStep(step)) {
			if c.Path == "noise.sigma" || c.Path == "gains.a.power" {
				got = append(got, c.Text)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("at step %d: got %v, want %v", step, got, want)
		}
	}
	form := Describe(state, Focus{})
	if want := []Link{{1, 0.25}, {3, 0}}; !slices.Equal(form.Node.Links, want) || form.Sections[0].Gist != "Ring, 4 nodes" {
		t.Errorf("node 0 has the links %v, and the network is %q", form.Node.Links, form.Sections[0].Gist)
	}
}

func TestTypingWhatAControlShowsChangesNothing(t *testing.T) {
	seen := map[string]bool{}
	for _, state := range everyForm(t) {
		for _, c := range controlsOf(state) {
			isTyped := slices.Contains([]string{"number", "toggle", "text", "formula", "numbers", "rows"}, c.Kind)
			if key := c.Path + c.Kind + c.Help; isTyped && !seen[key] && !strings.HasSuffix(c.Path, ".scale") {
				seen[key] = true
				next, notices := after(t, state, enter(c.Path, c.Text))
				if notices != "" || !reflect.DeepEqual(resultAt(t, next.Scenario, 20), resultAt(t, state.Scenario, 20)) {
					t.Errorf("%s = %q changes the run: %s", c.Path, c.Text, notices)
				}
			}
		}
	}
}

func TestEveryChoiceStartsWithSafeGains(t *testing.T) {
	for _, state := range everyForm(t) {
		if s := state.Scenario; s.Family != "approximation" && s.Amplification(0) != nil {
			t.Errorf("%s in %s", s.Amplification(0).Text, state.Text)
		}
	}
}

func TestFormStaysSmallForLargeData(t *testing.T) {
	samples := list(slices.Repeat([]string{"[0.5, 1]"}, 20_000))
	state := stateOf(t, `{"problem": {"type": "kernel", "domain": [0, 1], "data": [`+samples+`, `+samples+`]}}`, 0)
	encoded, _ := json.Marshal(Describe(state, Focus{}))
	if len(encoded) > 20_000 || !strings.Contains(string(encoded), "40,000 entries, at 2 nodes") {
		t.Errorf("the form has %d bytes: %.3000s", len(encoded), encoded)
	}
}
