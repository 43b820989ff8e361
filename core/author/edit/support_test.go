package edit

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"

	"hearsay/core/base/jsonc"
	"hearsay/core/model/scenario"
	"hearsay/core/run/learn"
)

const fourNodes = `{
  // Edits keep this comment.
  "steps": 400,
  "graph": { "type": "ring", "nodes": 4, "weight": 0.25 },
  "problem": { "type": "kernel", "domain": [0, 2], "grid": 16, "truth": "sin(2*x)", "inputs": { "type": "windows" } }
}`

// fataler is a *testing.T or a *rapid.T.
type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

func stateOf(t fataler, text string, step int) State {
	t.Helper()
	read, err := scenario.Read([]byte(text))
	if err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return State{Text: text, Scenario: read, Step: step}
}

// after applies operations that must succeed, all at the state's step, and gathers their notices.
func after(t fataler, state State, operations ...Operation) (_ State, notices string) {
	t.Helper()
	for _, o := range operations {
		outcome, err := Apply(state, o)
		if err != nil {
			t.Fatalf("%+v: %v, in %.2000s", o, err, state.Text)
		}
		state, notices = outcome, notices+strings.Join(outcome.Notices, " ")
	}
	return state, notices
}

func enter(path, text string) Operation { return Operation{Op: "enter", Path: path, Text: text} }

// fromNow makes o an event.
func fromNow(o Operation) Operation {
	o.FromNow = true
	return o
}

func choose(path, option string) Operation {
	return Operation{Op: "choose", Path: path, Option: option}
}

// at is the JSON at a path, without spaces.
func (s State) at(written string) string {
	return gjson.Get(newDocument(s.Text).Get(jsonc.ParsePath(written)).Raw, "@ugly").Raw
}

func (s State) atStep(step int) State {
	s.Step = step
	return s
}

func resultAt(t fataler, s *scenario.Scenario, step int) learn.Result {
	t.Helper()
	run := learn.New(s, learn.Options{})
	if err := run.AdvanceTo(step); err != nil {
		t.Fatalf("%v", err)
	}
	return run.Result()
}

func controlsOf(state State) (all []Control) {
	var gather func([]Control)
	gather = func(controls []Control) {
		for _, c := range controls {
			all = append(all, c)
			gather(c.Children)
		}
	}
	for _, section := range Describe(state, Focus{}).Sections {
		gather(section.Controls)
	}
	return all
}

// scenarioFiles are the texts of the shipped scenarios and the reference cases, by name.
func scenarioFiles(t *testing.T) map[string]string {
	files := map[string]string{}
	for _, pattern := range []string{"../../../assets/scenarios/*.json", "../../testdata/cases/*.json"} {
		names, _ := filepath.Glob(pattern)
		for _, name := range slices.DeleteFunc(names, func(name string) bool { return strings.Contains(name, ".expected") }) {
			text, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			files[filepath.Base(name)] = string(text)
		}
	}
	return files
}

var explored struct {
	sync.Once
	states []State
}

// everyForm are small scenarios that between them take every option of every control, each
// reached as a user would reach it. Every choice on offer must work.
func everyForm(t *testing.T) []State {
	explored.Do(func() {
		queue := []State{stateOf(t, fourNodes, 0)}
		for _, text := range []string{
			`{"graph": {"nodes": [{"id": "a"}, {"id": "b"}], "links": [{"source": "a", "target": "b"}]},
			  "problem": {"type": "kernel", "domain": [0, 1], "grid": 4, "data": [[[0.5, 1]], [null]], "heldOut": [[0, 1]], "labels": {}},
			  "gains": {"a": {}, "b": {}}, "links": {}, "events": [{"step": 1, "gains": {}, "noise": {}, "link": [[0, 1, 2]]}]}`,
			`{"problem": {"type": "linear", "data": [[{"H": [[1]], "y": [1]}]]}}`,
			`{"problem": {"type": "approximation", "data": [{"A": [[1]], "b": [1]}]}}`,
		} {
			queue = append(queue, stateOf(t, text, 0))
		}
		seen := map[string]bool{}
		for i := 0; i < len(queue); i++ {
			state := queue[i]
			for _, c := range controlsOf(state) {
				operations := []Operation{}
				if c.Kind == "list" && c.Grows {
					operations = append(operations, Operation{Op: "append", Path: c.Path})
				}
				for _, option := range c.Options {
					if c.Kind == "choice" && option != c.Text {
						operations = append(operations, choose(c.Path, option))
					}
				}
				for _, o := range operations {
					key := fmt.Sprint(o)
					if strings.HasPrefix(o.Path, "problem") {
						key += fmt.Sprint(state.Scenario.Family, state.Scenario.Problem.Traits().Space.Shape, state.Scenario.Problem.Traits().Recorded)
					}
					if !seen[key] {
						next, _ := after(t, state, o)
						next.subject = "" // each choice is made anew
						queue, seen[key] = append(queue, next), true
					}
				}
			}
		}
		explored.states = queue
	})
	if explored.states == nil {
		t.Fatal("the forms could not be explored")
	}
	return explored.states
}
