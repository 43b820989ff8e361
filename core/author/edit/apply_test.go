package edit

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"hearsay/core/model/problem"
)

func link(op string, i, j int) Operation { return Operation{Op: op, Link: [2]int{i, j}} }

func onNode(op string, node int) Operation { return Operation{Op: op, Node: node} }

func setTo(path, value string) Operation { return Operation{Op: "set", Path: path, Text: value} }

func TestOperations(t *testing.T) {
	regions := setTo("problem.inputs", `{"type":"regions","regions":[[0,1],[1,2],[0,0.5],[1.5,2]]}`)
	recorded := setTo("problem", `{"type":"kernel","domain":[0,2],"data":[[[0,1]],[],[[1,2]],[null,[2,3]]]}`)
	for _, c := range []struct {
		name       string
		step       int
		operations []Operation
		path, want string
		notice     string
	}{
		{"a change asks what if", 50, []Operation{enter("gains.a.scale", "2")}, "gains", `{"a":{"scale":2}}`, ""},
		{"from step 0 on needs no event", 0, []Operation{fromNow(enter("gains.a.scale", "2"))}, "gains", `{"a":{"scale":2}}`, ""},
		{"changes at one step merge", 50, []Operation{fromNow(enter("gains.a.scale", "2")), fromNow(enter("noise.sigma", "1")), fromNow(enter("gains.a.scale", "3")), link("toggleLink", 1, 0), onNode("toggleSensor", 2)},
			"events", `[{"step":50,"gains":{"a":{"scale":3}},"noise":{"type":"gaussian","sigma":1},"cut":[[0,1]],"silence":[2]}]`, ""},
		{"changes taken back leave no event", 50, []Operation{link("toggleLink", 0, 1), onNode("toggleSensor", 2), fromNow(enter("gains.b.power", "1")),
			link("toggleLink", 0, 1), onNode("toggleSensor", 2), enter("gains.b.power", "")}, "events", "", "went to that event"},
		{"a change goes to the event in force", 50, []Operation{setTo("events", `[{"step":9,"noise":{"sigma":2}}]`), enter("noise.sigma", "3")}, "events.0.noise", `{"sigma":3}`, "step 9 sets the noise in force"},
		{"a later event is named", 5, []Operation{setTo("events", `[{"step":9,"noise":{"bias":2}}]`), enter("noise.sigma", "3")}, "noise.sigma", `3`, "step 9 sets the noise anew"},
		{"to set a type is to choose it", 0, []Operation{setTo("graph", `{"type":"geometric","nodes":3,"radius":2}`), setTo("graph.type", `"Path"`)}, "graph", `{"type":"path","nodes":3}`, ""},
		{"a type names what it leaves behind", 0, []Operation{link("unlink", 0, 1), choose("graph", "Star")}, "graph", `{"type":"star","nodes":4}`, "“Star” does not keep Links and Positions."},
		{"names outlast a type and a size", 0, []Operation{{Op: "graph", Text: starFile(2)}, choose("graph", "Path"), enter("graph.nodes", "3")}, "graph.names", `["n0","n1","2"]`, "does not keep Links."},
		{"one node is announced", 9, []Operation{onNode("toggleSensor", 2), choose("problem", "Kouritzin: filter")}, "graph", "", "the network of 4 was removed. Undo brings it back. Removed, as no longer possible: “silence 2” at step 9."},
		{"another choice takes back the last", 9, []Operation{choose("problem", "Kouritzin: filter"), choose("problem", "Linear estimation")}, "graph.weight", "0.25", "was removed"},
		{"the network on screen is listed", 0, []Operation{choose("graph", "Path"), choose("graph", "Listed")}, "graph.edges", `[[0,1,0.25],[1,2,0.25],[2,3,0.25]]`, ""},
		{"a weight is not undone by b", 0, []Operation{enter("gains.b.scale", "8"), enter("graph.weight", "9")}, "gains.b.scale", "8", ""},
		{"a labelled event is left alone", 50, []Operation{setTo("events", `[{"step":50,"label":"x","cut":[[0,1]]}]`), link("toggleLink", 0, 1)},
			"events", `[{"step":50,"label":"x","cut":[[0,1]]},{"step":50,"link":[[0,1]]}]`, ""},
		{"a label goes with the change that it names", 0, []Operation{setTo("events", `[{"step":50,"label":"x","cut":[[0,1]]},{"step":60,"label":"y"}]`), onNode("removeNode", 0)},
			"events", `[{"step":60,"label":"y"}]`, "“cut 0–1” at step 50"},
		{"an earlier cut keeps a later one", 50, []Operation{setTo("events", `[{"step":90,"cut":[[0,1]]}]`), link("toggleLink", 0, 1)}, "events", `[{"step":90,"cut":[[0,1]]},{"step":50,"cut":[[0,1]]}]`, ""},
		{"a cut goes with its link", 0, []Operation{setTo("events", `[{"step":5,"link":[[1,3]]},{"step":9,"cut":[[0,1],[1,2],[1,3]]}]`), choose("graph", "Star")}, "events.1.cut", `[[0,1],[1,3]]`, "“cut 1–2” at step 9."},
		{"a new link has the usual weight", 50, []Operation{link("link", 2, 0)}, "events.0.link", `[[0,2,0.25]]`, ""},
		{"a cut goes with the event that made its link", 0, []Operation{setTo("events", `[{"step":5,"link":[[1,3]]},{"step":9,"cut":[[1,3]]}]`), {Op: "remove", Path: "events.0"}}, "events", "", "“cut 1–3” at step 9."},
		{"an event is removed", 50, []Operation{onNode("toggleSensor", 1), {Op: "remove", Path: "events.0"}}, "events", "", ""},
		{"a change at the end says so", 400, []Operation{onNode("toggleSensor", 1)}, "events.0.step", "400", "has ended"},
		{"a type keeps what fits", 0, []Operation{choose("graph", "Star")}, "graph", `{"type":"star","nodes":4,"weight":0.25}`, ""},
		{"a default is written before its key", 0, []Operation{enter("problem.kernel.width", "−.5e0")}, "", "", "found -0.5, expected a number above 0"},
		{"nothing means the default", 0, []Operation{enter("graph.weight", " ")}, "graph", `{"type":"ring","nodes":4}`, ""},
		{"a decimal comma is refused", 0, []Operation{enter("noise.sigma", "0,5")}, "", "", `found "0,5"`},
		{"a formula is never replaced to suit a number", 0, []Operation{enter("problem.truth", "sqrt(x)"), enter("problem.domain", "-1, 1")}, "", "", "problem.truth"},
		{"rows are typed", 0, []Operation{choose("problem", "Kouritzin: formulas"), choose("problem.b", "Vector"), enter("problem.A", "2 0\n0, max(1, 2 - 1/k)")}, "problem.A", `[[2,0],[0,"max(1, 2 - 1/k)"]]`, "was removed"},
		{"regions follow the nodes", 0, []Operation{regions, enter("graph.nodes", "5")}, "problem.inputs.regions", `[[0,1],[1,2],[0,0.5],[1.5,2],[0,1]]`, "Regions: the 4 entries were repeated to make 5."},
		{"regions follow the plane", 0, []Operation{regions, choose("problem.domain", "Plane")}, "problem.inputs.regions.3", `[[1,2],[1,2]]`, "Regions no longer fitted"},
		{"weights follow centres", 0, []Operation{choose("problem.truth", "Kernel sections"), enter("problem.truth.centers", "1 2")}, "problem.truth.weights", `[-0.7,1]`, "Weights: 1 of the 3"},
		{"fewer nodes lose no data", 0, []Operation{recorded, enter("graph.nodes", "2")}, "problem.data", `[[[0,1],[1,2]],[null,[2,3]]]`, "went to those that remain"},
		{"data outside a new domain refuses it", 0, []Operation{recorded, enter("problem.domain", "0, 1")}, "", "", "outside the domain"},
		{"a node leaves with its region", 0, []Operation{regions, onNode("removeNode", 1)}, "problem.inputs.regions", `[[0,1],[0,0.5],[1.5,2]]`, ""},
		{"later nodes move down", 0, []Operation{setTo("events", `[{"step":9,"cut":[[0,1],[2,3]],"silence":[1],"noise":{"nodes":[{"node":1},{"node":3}]}}]`), onNode("removeNode", 1)},
			"events", `[{"step":9,"cut":[[1,2]],"noise":{"nodes":[{"node":2}]}}]`, "“noise of 1” at step 9"},
		{"a new node joins the nearest", 0, []Operation{{Op: "moveNode", Node: 2, At: &[2]float64{0.1, 0.1}}, {Op: "addNode", At: &[2]float64{0, 0}}}, "graph.edges.4", `[2,4,0.25]`, ""},
		{"a link is removed with its events", 7, []Operation{link("toggleLink", 0, 3), link("unlink", 0, 3), link("unlink", 1, 2)}, "graph.edges", `[[0,1,0.25],[2,3,0.25]]`, "“cut 0–3” at step 7"},
		{"a node that is not there", 0, []Operation{onNode("removeNode", 4)}, "", "", "no node 4"},
		{"a graph file is refused in its own lines", 0, []Operation{{Op: "graph", Text: "{\"nodes\": [{}],\n\"links\": [{\"source\": 0, \"target\": 1}]}"}}, "", "", "line 2"},
	} {
		t.Run(c.name, func(t *testing.T) {
			last := len(c.operations) - 1
			state, notices := after(t, stateOf(t, fourNodes, c.step), c.operations[:last]...)
			if c.path == "" {
				if _, err := Apply(state, c.operations[last]); err == nil || !strings.Contains(err.Error(), c.notice) {
					t.Fatalf("got %v, want a refusal with %q", err, c.notice)
				}
				return
			}
			state, more := after(t, state, c.operations[last])
			if got := state.at(c.path); got != c.want || !strings.Contains(state.Text, "// Edits keep") {
				t.Errorf("%s is %s, want %s, in %s", c.path, got, c.want, state.Text)
			}
			if notices += more; !strings.Contains(notices, c.notice) || c.notice == "" && notices != "" {
				t.Errorf("the notices are %q, want %q", notices, c.notice)
			}
		})
	}
}

// starFile is a node-link star with heavy links, so that λmax = 5·nodes.
func starFile(nodes int) string {
	var members, links []string
	for i := range nodes {
		members, links = append(members, fmt.Sprintf(`{"id": "n%d"}`, i)), append(links, fmt.Sprintf(`{"source": "n0", "target": "n%d", "value": 5}`, i))
	}
	return fmt.Sprintf("\ufeff{\"nodes\": %s, \"links\": %s} // a star", list(members), list(links))
}

func TestAPolynomialKernelRescalesAAndBack(t *testing.T) {
	state, notices := after(t, stateOf(t, scenarioFiles(t)["ring10.json"], 0), choose("problem.kernel", "Polynomial"))
	if len(state.Scenario.Warnings) > 0 || !strings.Contains(notices, "the scale of a went from 8 to its default") {
		t.Fatalf("notices %q, warnings %q", notices, state.Scenario.WarningTexts())
	}
	if state, _ = after(t, state, choose("problem.kernel", "Gaussian")); state.at("gains.a.scale") != "8" {
		t.Errorf("the scale of a is %s, want 8", state.at("gains.a.scale"))
	}
}

func TestANewLinkLeavesDefaultGainsAsTheyWere(t *testing.T) {
	before := stateOf(t, strings.Replace(fourNodes, "ring", "path", 1), 100)
	state, _ := after(t, before, link("link", 0, 2), link("link", 0, 3))
	if !reflect.DeepEqual(resultAt(t, state.Scenario, 100), resultAt(t, before.Scenario, 100)) {
		t.Error("the past has changed")
	}
	if reflect.DeepEqual(resultAt(t, state.Scenario, 101), resultAt(t, before.Scenario, 101)) {
		t.Error("the next step has not changed")
	}
}

func TestMovingANodeKeepsTheRun(t *testing.T) {
	before := stateOf(t, fourNodes, 100)
	state, _ := after(t, before, Operation{Op: "moveNode", Node: 1, At: &[2]float64{0.25, 7}})
	if at := state.Scenario.Graph.Layout()[1]; at != [2]float64{0.25, 1} || !state.Scenario.SameExperiment(before.Scenario) {
		t.Errorf("the node is at %v in %s", at, state.Text)
	}
}

func TestDrawingChangesOnlyWhatIsUnderTheStroke(t *testing.T) {
	state, _ := after(t, stateOf(t, fourNodes, 0), Operation{Op: "draw", Points: [][2]float64{{1.5, 9}, {0.5, 9}, {0.5, 2}, {1.5, 3}}})
	xs := problem.Span(0, 2, 16)
	for i, got := range state.Scenario.Problem.Traits().Truth {
		want := math.Sin(2 * xs[i])
		if xs[i] > 0.5 && xs[i] < 1.5 {
			want = 1.5 + xs[i]
		}
		if math.Abs(got-want) > 0.02 {
			t.Errorf("f₀(%g) = %g, want %g", xs[i], got, want)
		}
	}
}

func TestALongListOfEventsIsRenumbered(t *testing.T) {
	var events []string
	for step := range 4000 {
		events = append(events, fmt.Sprintf(`{"step": %d, "silence": [%d]}`, step, step%4))
	}
	state, _ := after(t, stateOf(t, fourNodes, 0), setTo("events", list(events)), onNode("removeNode", 1))
	if got := state.at("events.2999"); got != `{"step":3999,"silence":[2]}` || len(state.Scenario.Phases) != 3001 {
		t.Errorf("the last of %d events is %s", len(state.Scenario.Phases)-1, got)
	}
}

func TestAGraphAloneBecomesAScenario(t *testing.T) {
	file, err := Set([]byte(starFile(3)), "seed", "7")
	if read := stateOf(t, string(file), 0).Scenario; err != nil || read.Seed != 7 || read.Graph.Nodes != 3 {
		t.Errorf("got %s, %v", file, err)
	}
}
