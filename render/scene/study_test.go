package scene

import (
	"math"
	"strings"
	"testing"

	"hearsay/core/run/study"
)

func studied(t *testing.T, scale string, plan study.Plan, unfinished int) study.Result {
	t.Helper()
	s, err := study.New([]byte(`{"steps": 1000, "gains": {"a": {"scale": `+scale+`, "power": 0}}, "graph": {"type": "path", "nodes": 2},
		"problem": {"type": "linear", "truth": [1], "sensors": {"type": "matrices", "H": [[1]]}}}`), plan)
	if err != nil {
		t.Fatal(err)
	}
	outcomes := s.RunAll(1, func(float64) {})
	clear(outcomes[:unfinished])
	return s.Result(outcomes)
}

var (
	scales = study.Setting{Path: "gains.a.scale", Values: "-1, 0, 0.1, 1.2, 5"}
	noises = study.Setting{Path: "noise.sigma", Values: "0:1e9:3"}
	graphs = study.Setting{Path: "graph.type", Values: "ring"}
)

func TestStudiesStayWithinTheirPicture(t *testing.T) {
	for name, result := range map[string]study.Result{
		"ensemble": studied(t, "0.1", study.Plan{Runs: 40}, 3),
		"one run":  studied(t, "0.1", study.Plan{Runs: 1}, 0),
		"no run":   studied(t, "0.1", study.Plan{Runs: 2}, 2),
		"no step":  studied(t, "0.1", study.Plan{Runs: 2, Steps: new(0)}, 0),
		"diverged": studied(t, "5", study.Plan{Runs: 3}, 0),
		"curve":    studied(t, "0.1", study.Plan{Runs: 1, Settings: []study.Setting{scales}}, 0),
		"one cell": studied(t, "0.1", study.Plan{Runs: 1, Settings: []study.Setting{graphs}}, 1),
		"map":      studied(t, "0.1", study.Plan{Runs: 2, Settings: []study.Setting{scales, noises}}, 5),
	} {
		for _, v := range []View{{}, {Width: 300, Height: 300, Dark: true}, {Pointer: &[2]float64{400, 200}}} {
			for _, cursor := range []*Cursor{nil, {-5, -5}, {2, 1}, {1e6, 1e6}} {
				drawn, reading := Study(result, v, cursor)
				for _, s := range drawn.Shapes {
					for _, p := range s.Points {
						if !(math.Abs(float64(p.X/drawn.Width)-0.5) < 0.51 && math.Abs(float64(p.Y/drawn.Height)-0.5) < 0.51) {
							t.Fatalf("%s with %+v at %v has the point %v", name, v, cursor, p)
						}
					}
				}
				if strings.Contains(reading.Text, "NaN") || strings.Contains(reading.Text, "Inf") {
					t.Errorf("%s reads %q", name, reading.Text)
				}
			}
		}
	}
}

func TestACursorReadsItsCell(t *testing.T) {
	result := studied(t, "0.1", study.Plan{Runs: 2, Settings: []study.Setting{scales, noises}}, 0)
	for cursor, want := range map[Cursor]Reading{
		{0, 0}: {Text: "refused: gains.a.scale", Job: -1},
		{1, 1}: {Text: "noise.sigma = 5e+08\nRMS error 1\nnot covered", Job: 12},
		{9, 0}: {Text: "2 of 2 runs diverged", Job: 8},
	} {
		if _, got := Study(result, View{}, &cursor); !strings.Contains(got.Text, want.Text) || got.Job != want.Job {
			t.Errorf("at %v: %+v, want %+v", cursor, got, want)
		}
	}
}
