package edit

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hearsay/core/base/jsonc"
	"hearsay/core/run/learn"
	"hearsay/core/run/timeline"
)

// drawOperation picks anything that the page lets a user do.
func drawOperation(t *rapid.T, state State) Operation {
	node := rapid.IntRange(0, state.Scenario.Graph.Nodes-1)
	share := rapid.Float64Range(0, 1)
	at := &[2]float64{share.Draw(t, "x"), share.Draw(t, "y")}
	op := rapid.SampledFrom(strings.Fields("control control control timed timed link toggleLink toggleSensor unlink addNode removeNode moveNode draw graph event")).Draw(t, "op")
	switch op {
	case "graph":
		return Operation{Op: op, Option: "order", Text: starFile(rapid.IntRange(1, 5).Draw(t, "nodes"))}
	case "event":
		return Operation{Op: "remove", Path: eventsPath.To(rapid.IntRange(0, 2).Draw(t, "event")).String()}
	case "control", "timed":
		var controls []Control
		for _, c := range controlsOf(state) {
			if op == "control" || isTimed(jsonc.ParsePath(c.Path)) {
				controls = append(controls, c)
			}
		}
		switch c := controls[rapid.Uint().Draw(t, "control")%uint(len(controls))]; c.Kind {
		case "choice":
			return choose(c.Path, rapid.SampledFrom(c.Options).Draw(t, "option"))
		case "list":
			return Operation{Op: "append", Path: c.Path}
		default:
			return enter(c.Path, rapid.SampledFrom([]string{"", "0", "0.3", "1", "2", "6", "true", "1, 3", "0 1\n1 2", "x", "-1"}).Draw(t, "text"))
		}
	}
	return Operation{Op: op, Node: node.Draw(t, "node"), Link: [2]int{node.Draw(t, "i"), node.Draw(t, "j")}, At: at, Points: [][2]float64{{0.5, 0}, *at}}
}

func TestAnyMixOfEditsReplaysFromTheText(t *testing.T) {
	starts := everyForm(t)
	rapid.Check(t, func(t *rapid.T) {
		state := starts[rapid.Uint().Draw(t, "start")%uint(len(starts))]
		live := timeline.New(state.Scenario)
		for range 8 {
			if live.Seek(rapid.IntRange(0, 60).Draw(t, "step")) != nil {
				return // diverged, as typed gains may
			}
			state.Step = live.Step()
			o, past := drawOperation(t, state), live.Result()
			o.FromNow = rapid.Bool().Draw(t, "fromNow")
			outcome, err := Apply(state, o)
			isEvent := o.FromNow && isTimed(jsonc.ParsePath(o.Path)) || o.Op == "link" || strings.HasPrefix(o.Op, "toggle")
			if err != nil {
				if strings.HasPrefix(o.Op, "toggle") && o.Link[0] != o.Link[1] || o.Op == "addNode" || o.Op == "moveNode" || o.Op == "graph" {
					t.Fatalf("%+v is refused: %v, in %s", o, err, state.Text)
				}
				continue
			}
			state = outcome
			restarted := live.Revise(state.Scenario)
			if isEvent && isTruth(jsonc.ParsePath(o.Path)) { // the errors of this very step change, so it is made again
				_ = live.Seek(state.Step)
			}
			if isEvent && state.Step > 0 && (restarted || live.Step() != state.Step || !sameEstimates(past, resultAt(t, state.Scenario, state.Step))) {
				t.Fatalf("%+v at step %d changed the past, in %s", o, state.Step, state.Text)
			}
		}
		if live.Seek(80) == nil && !reflect.DeepEqual(live.Result(), resultAt(t, stateOf(t, state.Text, 0).Scenario, live.Step())) {
			t.Fatalf("a fresh run differs from the live one, for %s", state.Text)
		}
	})
}

func sameEstimates(a, b learn.Result) bool { return reflect.DeepEqual(a.Estimates, b.Estimates) }

// Whatever is asked, the answer is a refusal or a scenario that the panel can show.
func FuzzApply(f *testing.F) {
	f.Add("enter", "problem.kernel.width", "0.5", 0)
	f.Add("choose", "problem", "Linear estimation", 0)
	f.Add("append", "noise.nodes", "", 9)
	f.Add("append", "events", "", 9)
	f.Add("choose", "events.0.noise", "Uniform", 9)
	f.Add("remove", "problem.inputs.type", "", 9)
	f.Add("set", "events", `[{"step": 3, "cut": [[0, 2]]}]`, 9)
	f.Add("set", "graph.nodes.x", "1", 0)
	f.Add("graph", "", starFile(3), 9)
	start := stateOf(f, fourNodes, 0)
	f.Fuzz(func(t *testing.T, op, path, text string, step int) {
		state := start.atStep(min(max(step, 0), 400))
		if outcome, err := Apply(state, Operation{Op: op, Path: path, Text: text, Option: text}); err == nil {
			Describe(stateOf(t, outcome.Text, state.Step), Focus{})
		}
	})
}
