package engine

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hearsay/assets"
	"hearsay/core/author/edit"
	"hearsay/core/run/learn"
)

func TestAGestureStaysAtTheStepWhereItBegan(t *testing.T) {
	d := drive(t, threeNodes)
	d.resultAt(100)
	d.must("edit", `{"op": "enter", "path": "noise.sigma", "text": "0.5", "fromNow": true, "gesture": "drag"}`, "", nil)
	d.resultAt(300)
	text := d.must("edit", `{"op": "enter", "path": "noise.sigma", "text": "0.9", "fromNow": true, "gesture": "drag"}`, "", nil)

	var form edit.Form
	d.must("settings", `{}`, "", &form)
	if len(form.Events) != 1 || form.Events[0].Step != 100 || form.Gains.Step != 300 || strings.Contains(string(text), "0.5") {
		t.Fatalf("at step %d the events are %v, in %s", form.Gains.Step, form.Events, text)
	}
	if !reflect.DeepEqual(d.resultAt(300), drive(t, string(text)).resultAt(300)) {
		t.Error("a fresh run of the text differs")
	}
}

func TestAGestureNeverUndoesAnotherChange(t *testing.T) {
	d := drive(t, threeNodes)
	d.must("edit", `{"op": "enter", "path": "graph.nodes", "text": "5", "gesture": "drag"}`, "", nil)
	d.must("reseed", `{}`, "", nil)
	d.must("edit", `{"op": "enter", "path": "graph.nodes", "text": "6", "gesture": "drag"}`, "", nil)
	if read := d.timeline.Scenario(); read.Seed != 2 || read.Graph.Nodes != 6 {
		t.Errorf("seed %d and %d nodes, want 2 and 6", read.Seed, read.Graph.Nodes)
	}
}

func TestAChangeShowsTheSameStepOfAnotherRun(t *testing.T) {
	d := drive(t, threeNodes)
	d.resultAt(700)
	for _, setting := range []string{`"noise.sigma", "text": "0.5"`, `"graph.nodes", "text": "5"`, `"problem.kernel.width", "text": "0.7"`, `"seed", "text": "4"`} {
		var live learn.Result
		text := d.must("edit", `{"op": "enter", "path": `+setting+`}`, "", nil)
		if d.must("result", `{}`, "", &live); strings.Contains(string(text), "events") || !reflect.DeepEqual(live, drive(t, string(text)).resultAt(700)) {
			t.Errorf("%s: at step %d, the run is not that of %s", setting, d.status().Step, text)
		}
	}
}

func TestTheCureOfADivergenceGivesAWorkingRun(t *testing.T) {
	for _, fromNow := range []string{"false", "true"} {
		d := drive(t, threeNodes)
		d.resultAt(50)
		d.must("edit", `{"op": "enter", "path": "gains.b.scale", "text": "200", "fromNow": `+fromNow+`}`, "", nil)
		d.must("seek", `{"step": 5000}`, "", nil)
		cure, _ := json.Marshal(d.status().Halt.Cure)
		var result learn.Result
		d.must("cure", string(cure), "", nil)
		if d.must("result", `{}`, "", &result); d.status().Step != 5000 || result.Warnings != nil || slices.Max(result.Errors.RMS) > 0.1 {
			t.Errorf("after %s: %+v, errors %v", cure, d.status(), result.Errors.RMS)
		}
	}
}

// BenchmarkSlider is the engine's work for one move of a slider, on ring10 at step 10,000.
func BenchmarkSlider(b *testing.B) {
	file, _ := assets.Scenarios.ReadFile("scenarios/ring10.json")
	s := new(Session)
	s.Call("load", []byte(`{"step": 10000}`), file)
	for i := 0; b.Loop(); i++ {
		s.Call("edit", fmt.Appendf(nil, `{"op": "enter", "path": "noise.sigma", "text": "0.%d"}`, i%7+1), nil)
		for s.Busy() {
			s.work()
		}
		s.Call("frame", []byte(`{"view": {"width": 964, "height": 539, "chosen": -1}}`), nil)
		s.Call("settings", []byte(`{}`), nil)
	}
}
