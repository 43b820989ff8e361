package scene

import (
	"math"
	"slices"
	"testing"

	"hearsay/core/model/scenario"
	"hearsay/core/run/frame"
	"hearsay/core/run/timeline"
)

func frameOf(t *testing.T, text string, step int) *frame.Frame {
	t.Helper()
	s, err := scenario.Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	run := timeline.New(s)
	if err := run.Seek(step); err != nil {
		t.Fatal(err)
	}
	return run.Frame(timeline.Options{})
}

func TestBiasedReadingsAreInSight(t *testing.T) {
	f := frameAt(t, "biased-sensor", 200, timeline.Options{})
	axis := plotOf(f, screen, "estimates").Y
	for _, s := range f.Samples {
		if s.Value < axis[0] || s.Value > axis[1] {
			t.Errorf("node %d reads %g, outside %v", s.Node, s.Value, axis)
		}
	}
	if all := texts(Build(f, screen)); !slices.Contains(all, "what node 7 reads") {
		t.Errorf("the labels are %q", all)
	}
}

func TestALoneNodeStopsOnItsLine(t *testing.T) {
	const rows = `[[[1, 2], [-3, -6]], [[0, 5]], [[1, 0], [0, 1]], null]`
	for _, sensors := range []string{`"type": "matrices", "H": `, `"type": "regressors", "mixing": `} {
		f := frameOf(t, `{"learner": {"type": "alone"}, "noise": {"sigma": 0, "bias": 0.7}, "gains": {"a": {"offset": 3000}},
			"problem": {"type": "linear", "truth": [2, -1], "sensors": {`+sensors+rows+`}}}`, 30_000)
		if len(f.Sights) != 2 {
			t.Fatalf("%s: the lines are %+v", sensors, f.Sights)
		}
		for _, s := range f.Sights {
			x, y := newPicture(f, screen).foot(s)
			at := f.Estimates[s.Node]
			if gap := (at[0]-x)*s.Direction[0] + (at[1]-y)*s.Direction[1]; math.Abs(gap) > 0.05 {
				t.Errorf("%s: node %d stops %g from its line", sensors, s.Node, gap)
			}
		}
	}
}

func TestReadingsOfDifferencesAreDrawnAsACircuit(t *testing.T) {
	f := frameAt(t, "power-grid", 10, timeline.Options{})
	if c := f.Circuit; c == nil || len(c.Places) != 14 || len(c.Lines) != 20 || !slices.Contains(Shown(f, screen), "circuit") {
		t.Fatalf("the IEEE grid has 14 buses and 20 lines, but got %+v", c)
	}
	for rows, isCircuit := range map[string]bool{
		`[[2, -2, 0], [0, 1, -1]]`: true, `[[1, 0, 0], [0, 1, 0], [0, 0, 1]]`: false, `[[1, -1, 0], [0, 1, 1]]`: false,
	} {
		f := frameOf(t, `{"problem": {"type": "linear", "truth": [1, 2, 3], "sensors": {"type": "matrices", "H": `+rows+`}}}`, 1)
		if checkScene(t, Build(f, screen), 0); (f.Circuit != nil) != isCircuit {
			t.Errorf("%s gives %+v", rows, f.Circuit)
		}
	}
}
