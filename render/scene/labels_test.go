package scene

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"hearsay/core/author/lesson"
	"hearsay/core/model/scenario"
	"hearsay/core/run/frame"
	"hearsay/core/run/timeline"
	"hearsay/render/shape"
)

var labelSteps = flag.Int("label-steps", 1200, "how far the tests of labels follow each run")

// stages are the room for the picture on a phone, on a laptop and on a projector.
var stages = []View{{Width: 344}, {Width: 964, Height: 520}, {Width: 1264, Height: 580, TextScale: 1.4}}

func checkLabels(t *testing.T, s *shape.Scene, where string) {
	t.Helper()
	for i, a := range s.Labels {
		for _, b := range s.Labels[:i] {
			if extent(&a).inset(1, 1, 1, 1).overlaps(extent(&b)) {
				t.Errorf("%s, %v wide: %q overlaps %q at %v", where, s.Width, a.Text, b.Text, a.At)
			}
		}
	}
}

// checkStages looks at the picture of f on each stage, whole and with each panel enlarged.
func checkStages(t *testing.T, f *frame.Frame, chosen int, panels []string) {
	t.Helper()
	for _, v := range stages {
		v.Chosen, v.Panels = chosen, panels
		v.Height = max(v.Height, Height(f, v))
		checkLabels(t, Build(f, v), fmt.Sprint("step ", f.Step))
		for _, id := range Shown(f, v) {
			v.Panels = []string{id}
			checkLabels(t, Build(f, v), fmt.Sprint(id, " at step ", f.Step))
		}
	}
}

func frameNear(run *timeline.Timeline, step, chosen int) *frame.Frame {
	_ = run.Seek(min(step, *labelSteps)) // a run that is meant to diverge is drawn at its last good step
	return run.Frame(timeline.Options{Chosen: max(chosen, 0)})
}

func TestALowPlayerShowsFewerPanelsWithoutOverlap(t *testing.T) {
	low := View{Width: 600, Height: 196, Chosen: -1} // a player 250 px tall, less its controls
	for _, path := range shipped(t) {
		f := frameNear(open(t, path), 30, -1)
		if shown := Shown(f, low); len(shown) > 2 || !slices.ContainsFunc(shown, func(id string) bool { return id != "network" }) {
			t.Errorf("%s shows %v", path, shown)
		}
		checkLabels(t, Build(f, low), path)
	}
}

func TestNoLabelsOverlapInAShippedScenario(t *testing.T) {
	for _, path := range shipped(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			run := open(t, path)
			checkStages(t, frameNear(run, run.Scenario().Steps, -1), -1, nil)
		})
	}
}

func TestNoLabelsOverlapInALesson(t *testing.T) {
	paths, _ := filepath.Glob("../../assets/lessons/*.json")
	if len(paths) == 0 {
		t.Fatal("no lessons")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			file, _ := os.ReadFile(path)
			read, err := lesson.Read(file, PanelIDs)
			if err != nil {
				t.Fatal(err)
			}
			var ended []frame.Overlay
			for i, part := range read.Parts {
				t.Run(fmt.Sprint("part ", i+1), func(t *testing.T) { ended = append(ended, checkPart(t, part, ended)) })
			}
		})
	}
}

// checkPart looks at the question and the explanation, and returns the run as later parts draw it.
func checkPart(t *testing.T, part lesson.Part, earlier []frame.Overlay) frame.Overlay {
	s, err := scenario.Read([]byte(part.Scenario))
	if err != nil {
		t.Fatal(err)
	}
	run, view := timeline.New(s), part.View
	if err := run.Compare(view.Compare...); err != nil {
		t.Fatal(err)
	}
	var f *frame.Frame
	for _, step := range []int{part.From, part.Until} {
		f = frameNear(run, step, view.Chosen)
		for _, i := range part.Against {
			f.Overlays = append(f.Overlays, earlier[i])
		}
		checkStages(t, f, view.Chosen, view.Panels)
	}
	return frame.Overlay{Name: part.Name, Method: f.Method, History: f.History}
}
