package engine

import (
	"reflect"
	"strings"
	"testing"

	"hearsay/core/author/edit"
)

func TestAGestureStaysAtTheStepWhereItBegan(t *testing.T) {
	d := drive(t, threeNodes)
	d.resultAt(100)
	d.must("edit", `{"op": "enter", "path": "noise.sigma", "text": "0.5", "gesture": "drag"}`, "", nil)
	d.resultAt(300)
	text := d.must("edit", `{"op": "enter", "path": "noise.sigma", "text": "0.9", "gesture": "drag"}`, "", nil)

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
