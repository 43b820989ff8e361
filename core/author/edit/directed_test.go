package edit

import (
	"fmt"
	"testing"
)

func TestEditsKeepTheDirectionOfLinks(t *testing.T) {
	const cycle = `{"problem": {"type": "linear", "truth": [1]},
		"graph": {"directed": true, "nodes": [{}, {}, {}], "links": [{"source": 0, "target": 1}, {"source": 1, "target": 2}, {"source": 2, "target": 0}]}}`
	state, _ := after(t, stateOf(t, cycle, 10),
		Operation{Op: "link", Link: [2]int{1, 0}}, Operation{Op: "toggleLink", Link: [2]int{2, 0}},
		Operation{Op: "unlink", Link: [2]int{0, 1}}, Operation{Op: "addNode", At: &[2]float64{0.5, 1}})
	links := ""
	for _, e := range state.Scenario.PhaseAt(10).Edges {
		links += state.Scenario.Graph.LinkName(e.I, e.J) + " "
	}
	if want := "0→3 1→0 1→2 3→0 "; links != want {
		t.Errorf("got the links %s, want %s, in %s", links, want, state.Text)
	}
}

func TestMetropolisWeightsComeAndGo(t *testing.T) {
	weighed, _ := after(t, stateOf(t, fourNodes, 0), enter("graph.metropolis", "true"), Operation{Op: "unlink", Link: [2]int{0, 1}})
	plain, _ := after(t, weighed, enter("graph.metropolis", "false"))
	if got := fmt.Sprintf("%.3f %.3f", weighed.Scenario.Graph.Edges[0].Weight, plain.Scenario.Graph.Edges[0].Weight); got != "0.333 0.250" {
		t.Errorf("got the weights %s, want 1/3 and then the given 0.25", got)
	}
}
