package engine

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"hearsay/core/run/learn"
)

const threeNodes = `{
  // A comment, which edits must keep.
  "steps": 5000,
  "graph": {"type": "path", "nodes": 3},
  "problem": {"type": "kernel", "domain": [0, 3], "kernel": {"type": "gaussian", "width": 1},
    "truth": "sin(2*x)", "inputs": {"type": "windows"}}
}`

// driver plays the Worker's part.
type driver struct {
	*Session
	t *testing.T
}

func drive(t *testing.T, text string) driver {
	d := driver{new(Session), t}
	d.must("load", `{}`, text, nil)
	return d
}

// try calls a command, decodes its value into out, and works until the session rests.
func (d driver) try(name, args, file string, out any) (*Failure, []byte) {
	d.t.Helper()
	encoded, attached := d.Call(name, []byte(args), []byte(file))
	reply := Reply{Value: out}
	if err := json.Unmarshal(encoded, &reply); err != nil {
		d.t.Fatalf("%s: %v", name, err)
	}
	for d.Busy() {
		d.Call("work", []byte(`{}`), nil)
	}
	return reply.Failure, attached
}

func (d driver) must(name, args, file string, out any) []byte {
	d.t.Helper()
	failure, attached := d.try(name, args, file, out)
	if failure != nil {
		d.t.Fatalf("%s: %s", name, failure.Message)
	}
	return attached
}

func (d driver) resultAt(step int) (result learn.Result) {
	d.t.Helper()
	d.must("seek", fmt.Sprintf(`{"step": %d}`, step), "", nil)
	d.must("result", `{}`, "", &result)
	return result
}

// playOut plays in frames of a tenth of a second until the run stops by itself.
func (d driver) playOut() status {
	d.t.Helper()
	d.must("play", `{}`, "", nil)
	for d.playing {
		d.must("advance", `{"seconds": 0.1, "speed": 4}`, "", nil)
	}
	return d.status()
}

func TestRefusalsKeepTheRun(t *testing.T) {
	d := drive(t, threeNodes)
	before := d.resultAt(40)
	for _, c := range []struct{ name, args, file, want string }{
		{"load", `{}`, strings.Replace(threeNodes, "width", "widht", 1), "line 5"},
		{"load", `{"step": -1}`, threeNodes, "limit"},
		{"revise", `{}`, "", "empty"},
		{"seek", `{"step": 2000000000}`, "", "limit"},
		{"seek", `{"stpe": 2}`, "", "stpe"},
		{"compare", `{"compare": ["oracle"]}`, "", "oracle"},
		{"load", `{"compare": ["oracle"]}`, threeNodes, "oracle"},
		{"dance", `{}`, "", "no command"},
	} {
		failure, _ := d.try(c.name, c.args, c.file, nil)
		if failure == nil || failure.Crashed || !strings.Contains(failure.Message, c.want) {
			t.Errorf("%s %s: got %+v, want a refusal with %q", c.name, c.args, failure, c.want)
		}
	}
	var after learn.Result
	d.must("result", `{}`, "", &after)
	if !reflect.DeepEqual(before, after) {
		t.Error("a refusal changed the run")
	}
}

func TestNoCommandPanicsWithoutAScenario(t *testing.T) {
	for name := range commands {
		if failure, _ := (driver{new(Session), t}).try(name, `{}`, "", nil); failure != nil && failure.Crashed {
			t.Errorf("%s: %s", name, failure.Message)
		}
	}
}

func TestPanicIsReportedAsACrash(t *testing.T) {
	register("fault", func(*Session, none, []byte) none { panic("injected") })
	defer delete(commands, "fault")
	failure, _ := drive(t, threeNodes).try("fault", `{}`, "", nil)
	if failure == nil || !failure.Crashed || failure.Message != "injected" {
		t.Errorf("got %+v", failure)
	}
}

func TestPlaybackIsTheSameRunAsASeek(t *testing.T) {
	d := drive(t, threeNodes)
	d.must("stop", `{"step": 123}`, "", nil)
	if now := d.playOut(); now.Step != 123 || now.Halt.Cause != "reached" {
		t.Errorf("stopped at %d, %+v", now.Step, now.Halt)
	}
	if now := d.playOut(); now.Step != 5000 || now.Halt.Cause != "end" {
		t.Errorf("stopped at %d, %+v", now.Step, now.Halt)
	}
	var played learn.Result
	d.must("result", `{}`, "", &played)
	if !reflect.DeepEqual(played, drive(t, threeNodes).resultAt(5000)) {
		t.Error("playback and a seek differ")
	}
}

func TestDrawingChangesNothing(t *testing.T) {
	d := drive(t, threeNodes)
	d.must("compare", `{"compare": ["alone"]}`, "", nil)
	d.resultAt(40)
	d.must("play", `{}`, "", nil)
	before := d.playback
	for _, name := range []string{"frame", "hit", "locate", "export.figure"} {
		d.must(name, `{}`, "", nil)
		d.must(name, `{"anatomy": true}`, "", nil)
	}
	var shown readout
	d.must("frame", `{}`, "", &shown)
	if d.playback != before || shown.Status.Step != 40 || len(shown.Scores) != 2 || shown.Scores[1].Step != 40 {
		t.Errorf("playback went from %+v to %+v, and shows %+v", before, d.playback, shown)
	}
}

func TestStopAtAnErrorLetsTheRunGoOn(t *testing.T) {
	d := drive(t, threeNodes)
	d.must("stop", `{"error": 0.2}`, "", nil)
	if now := d.playOut(); now.Halt.Cause != "reached" || now.Step == 0 {
		t.Fatalf("stopped at %d, %+v", now.Step, now.Halt)
	}
	if now := d.playOut(); now.Halt.Cause != "end" {
		t.Errorf("stopped again at %d, %+v", now.Step, now.Halt)
	}
}

func TestReviseKeepsTheStep(t *testing.T) {
	d := drive(t, threeNodes)
	d.resultAt(300)
	d.must("play", `{}`, "", nil)
	var change installed
	d.must("revise", `{}`, strings.Replace(threeNodes, `"steps"`, `"events": [{"step": 100, "silence": [0]}], "steps"`, 1), &change)
	if now := d.status(); now.Step != 300 || !now.Playing || len(change.Scenario.Marks) != 1 {
		t.Errorf("after an event: %+v, %+v", change, now)
	}
	text := d.must("reseed", `{}`, "", &change)
	if now := d.status(); now.Step != 300 || !now.Playing || change.Scenario.Seed != 2 {
		t.Errorf("after a new seed: %+v, %+v", change, now)
	}
	if !strings.Contains(string(text), "// A comment") {
		t.Errorf("the comment is lost:\n%s", text)
	}
}

func TestADivergingChangeDoesNotLoseTheStep(t *testing.T) {
	d := drive(t, threeNodes)
	before := d.resultAt(3000)
	d.must("revise", `{}`, strings.Replace(threeNodes, `"steps"`, `"gains": {"b": {"scale": 900}}, "steps"`, 1), nil)
	if now := d.status(); now.Halt == nil || now.Step >= 3000 {
		t.Fatalf("the run did not diverge: %+v", now)
	}
	var after learn.Result
	d.must("revise", `{}`, threeNodes, nil)
	if d.must("result", `{}`, "", &after); !reflect.DeepEqual(before, after) {
		t.Errorf("the run is at step %d, and differs from that before the change", d.status().Step)
	}
}

func TestSlowMotionStepsByParts(t *testing.T) {
	d := drive(t, threeNodes)
	for _, c := range []struct {
		by, step int
		progress float64
	}{{-1, 0, 0.25}, {1, 0, 0.5}, {2, 0, 1}, {1, 1, 0.25}, {-1, 0, 1}} {
		var shown readout
		d.must("step", fmt.Sprintf(`{"steps": %d, "anatomy": true}`, c.by), "", nil)
		d.must("frame", `{"anatomy": true}`, "", &shown)
		if shown.Status.Step != c.step || shown.Anatomy.Progress != c.progress {
			t.Errorf("%+v: at step %d, progress %g", c, shown.Status.Step, shown.Anatomy.Progress)
		}
	}
}

func TestRestoreBringsBackTheRunAndItsPins(t *testing.T) {
	d := drive(t, threeNodes)
	d.resultAt(200)
	d.must("compare", `{"compare": ["alone"]}`, "", nil)
	var pins json.RawMessage
	d.must("pin", `{}`, "", &pins)
	d.resultAt(900)

	heir := driver{new(Session), t}
	heir.must("restore", fmt.Sprintf(`{"step": 900, "compare": ["alone"], "pins": %s}`, pins), threeNodes, nil)
	var was, is readout
	const args = `{"format": "svg", "view": {"chosen": 1}}`
	if before, after := d.must("frame", args, "", &was), heir.must("frame", args, "", &is); string(before) != string(after) {
		t.Error("the picture differs")
	}
	if !reflect.DeepEqual(was, is) || len(is.Scores) != 3 || is.Scores[2].Step != 200 {
		t.Errorf("got %+v, want %+v", is, was)
	}
}
