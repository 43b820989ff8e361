package scene

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"hearsay/core/run/study"
	"hearsay/render/shape"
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
	scales  = study.Setting{Path: "gains.a.scale", Values: "-1, 0, 0.1, 1.2, 5"}
	noises  = study.Setting{Path: "noise.sigma", Values: "0:1e9:3"}
	graphs  = study.Setting{Path: "graph.type", Values: "ring"}
	weights = study.Setting{Path: "graph.weight", Values: "0.5, 1, 8"}
)

// figuresOf are all that a result has.
func figuresOf(result study.Result) (figures []Figure) {
	for _, plot := range subjectsOf(result) {
		for _, x := range plot.horizontals() {
			for i, y := range plot.verticals() {
				figures = append(figures, Figure{Plot: plot, X: x, Y: y, Level: []*Level{nil, {"bound", -3}}[i%2]})
			}
		}
	}
	return figures
}

func wordsOf(drawn *shape.Scene) (words string) {
	for _, label := range drawn.Labels {
		words += label.Text + "|"
	}
	return words
}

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
		"several":  studied(t, "0.1", study.Plan{Runs: 3, Compare: []string{"alone", "federated"}, Forecast: true}, 4),
		"weights":  studied(t, "0.1", study.Plan{Runs: 2, Settings: []study.Setting{weights}, Forecast: true}, 1),
	} {
		views := []View{{Width: 300, Height: 300, Dark: true}}
		for _, f := range figuresOf(result) {
			views = append(views, View{Figure: &f}, View{Figure: &f, Pointer: &[2]float64{400, 200}})
		}
		for _, v := range views {
			for _, cursor := range []*Cursor{nil, {-5, -5}, {2, 1}, {1e6, 1e6}} {
				drawn, reading := Study(result, v, cursor)
				for _, s := range drawn.Shapes {
					for _, p := range s.Points {
						if !(math.Abs(float64(p.X/drawn.Width)-0.5) < 0.51 && math.Abs(float64(p.Y/drawn.Height)-0.5) < 0.51) {
							t.Fatalf("%s with %+v at %v has the point %v", name, v.Figure, cursor, p)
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
		{1, 1}: {Text: "size σ of the noise = 5e+08\nRMS error 1\n", Job: 12},
		{9, 0}: {Text: "2 of 2 runs diverged", Job: 8},
	} {
		if _, got := Study(result, View{}, &cursor); !strings.Contains(got.Text, want.Text) || got.Job != want.Job {
			t.Errorf("at %v: %+v, want %+v", cursor, got, want)
		}
	}
}

func TestAFigureSpeaksInWordsAndShowsTheGainsUsed(t *testing.T) {
	powers := study.Setting{Path: "gains.a.power+gains.b.power", Values: "0.5, 1"}
	for _, c := range []struct {
		setting study.Setting
		figure  Figure
		want    string
	}{
		{powers, Figure{}, "|power of the innovation gain a and the consensus gain b|"},
		{weights, Figure{}, "|weight of the network|λ₂| 1 | 2 | 16 |b(0)| 1 | 0.5 | 0.0625 |"},
		{weights, Figure{X: XLambda2}, "|b(0) from 0.0625 to 1|"},
		{weights, Figure{X: XSteps}, "|weight of the network:|0.5, λ₂ = 1, b(0) = 1|"},
		{weights, Figure{Plot: PlotCurves, Title: "Mine", Legend: ";usual; heavy", YLabel: " "}, "Mine|0.5, λ₂ = 1, b(0) = 1|usual|heavy|"},
		{study.Setting{Path: "problem.truth[0]", Values: "1, 2"}, Figure{Y: YDecibels}, "|RMS error (dB)|"},
	} {
		drawn, _ := Study(studied(t, "0.1", study.Plan{Runs: 2, Settings: []study.Setting{c.setting}}, 0), View{Figure: &c.figure}, nil)
		if words := wordsOf(drawn); !strings.Contains(words, c.want) || strings.Contains(words, c.setting.Paths()[0]) {
			t.Errorf("got %s, want %s", words, c.want)
		}
	}
}

func TestDecibelsAreOfTheSquare(t *testing.T) {
	for decibels, want := range map[float64]float64{ofRoot: 0.1, ofSquare: 0.01} {
		a := YDecibels.axis("", span{1e-3, 1}, decibels)
		ticks, _ := a.ticks(12)
		if at := slices.IndexFunc(ticks, func(t tick) bool { return t.text == "−20" }); at < 0 || math.Abs(ticks[at].value/want-1) > 1e-12 {
			t.Errorf("−20 dB is not at %v in %v", want, ticks)
		}
	}
}

// Colour is taken out: what is left of each curve's key is its dashes and the shapes of its marker.
func TestCurvesDifferWithoutColour(t *testing.T) {
	seen := map[string]int{}
	for i := range study.MaxCurves + 1 {
		c := newCanvas(View{Width: 720, Height: 400})
		if room := (box{0, 0, 20, 10}); i < study.MaxCurves {
			styleKey("", light.style(i)).swatch(c, room)
		} else {
			lineKey("", light.expected()).swatch(c, room)
		}
		for j := range c.scene.Shapes {
			c.scene.Shapes[j].Color = 0
		}
		look := fmt.Sprint(c.scene.Shapes)
		if other, taken := seen[look]; taken {
			t.Errorf("curves %d and %d differ only in colour", other, i)
		}
		seen[look] = i
	}
}
