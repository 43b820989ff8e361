package edit

import (
	"testing"

	"hearsay/assets"
)

func TestAShippedCaptionDoesNotOutliveItsSubject(t *testing.T) {
	file, err := assets.Scenarios.ReadFile("scenarios/ring10.json")
	if err != nil {
		t.Fatal(err)
	}
	start := stateOf(t, string(file), 0)
	title, description := start.Scenario.Title, start.Scenario.Description
	adapted := "Originally: " + description
	type caption struct{ title, description string }
	pair := Operation{Op: "graph", Text: `{"nodes": [{}, {}], "links": [{"source": 0, "target": 1}]}`}
	for _, c := range []struct {
		operations []Operation
		want       caption
	}{
		{[]Operation{enter("seed", "8"), link("toggleLink", 0, 1)}, caption{title, description}},
		{[]Operation{enter("problem.kernel.width", "0.8"), enter("gains.b.scale", "200")}, caption{title, adapted}},
		{[]Operation{enter("graph.nodes", "32")}, caption{"32 nodes learning a function", adapted}},
		{[]Operation{enter("graph.nodes", "32"), enter("graph.nodes", "10")}, caption{title, description}},
		{[]Operation{pair}, caption{"2 nodes learning a function", adapted}},
		{[]Operation{pair, onNode("removeNode", 0)}, caption{"One node learning a function", adapted}},
		{[]Operation{choose("problem", "Linear estimation")}, caption{"10 nodes estimating a vector", adapted}},
		{[]Operation{enter("title", "Mine"), pair}, caption{"Mine", adapted}},
		{[]Operation{enter("title", "Mine"), enter("description", "Too"), pair}, caption{"Mine", "Too"}},
	} {
		end, _ := after(t, start, c.operations...)
		for _, s := range []State{end, stateOf(t, end.Text, 0)} {
			if got := (caption{s.Scenario.Title, s.Scenario.Description}); got != c.want {
				t.Errorf("%v: got %q, want %q", c.operations, got, c.want)
			}
		}
	}
}
