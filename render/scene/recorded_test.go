package scene

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"hearsay/core/model/scenario"
	"hearsay/core/run/frame"
	"hearsay/core/run/timeline"
	"hearsay/render/shape"
)

func lastFrame(t *testing.T, text string, v View) *frame.Frame {
	t.Helper()
	s, err := scenario.Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	run := timeline.New(s)
	if err := run.Seek(s.Steps); err != nil {
		t.Fatal(err)
	}
	return run.Frame(timeline.Options{Fiedler: v.Fiedler, Stretch: v.Stretch(s.Problem.Traits().Space)})
}

func hasLabel(drawn *shape.Scene, start string) bool {
	return slices.ContainsFunc(drawn.Labels, func(l shape.Label) bool { return strings.HasPrefix(l.Text, start) })
}

// dailyCycle is 255 days of hours, so that its grid of 256 points sees the same hour of each day.
func dailyCycle() string {
	rows := make([]string, 24*255)
	for hour := range rows {
		rows[hour] = fmt.Sprintf("[%v, %.3f]", float64(hour)/24, math.Sin(2*math.Pi*float64(hour)/24))
	}
	return `{"steps": 80000, "gains": {"a": {"scale": 0.5, "power": 0}}, "problem": {"type": "kernel", "domain": [0, 255], "resample": true,
		"time": {"x": {"unit": "day", "origin": "2020-01-01"}}, "kernel": {"type": "gaussian", "width": 0.25}, "data": [[` + strings.Join(rows, ",") + `]]}}`
}

func TestACycleFinerThanTheGridIsShadedWhole(t *testing.T) {
	v := View{Width: 700, Panels: []string{"estimates"}}
	f := lastFrame(t, dailyCycle(), v)
	drawn, places := Draw(f, v)
	plot := places.Zoomable.Plot
	band := drawn.Shapes[slices.IndexFunc(drawn.Shapes, func(s shape.Shape) bool { return s.Kind == shape.Band })]
	for i := 0; i < len(band.Points); i += 2 {
		if swing := float64(band.Points[i].Y-band.Points[i+1].Y) / plot.Height * (plot.Y[1] - plot.Y[0]); math.Abs(swing-2) > 0.1 {
			t.Fatalf("at %v the band spans %.2f, want the cycle's 2", band.Points[i].X, swing)
		}
	}
	hours := map[int]bool{}
	for _, s := range f.Closeup.Data {
		hours[int(math.Round(24*s.X))%24] = true
	}
	if len(hours) != 24 || len(f.Closeup.Data) > 1700 || !hasLabel(drawn, "shaded") {
		t.Errorf("%d points show %d hours of the day; labels: %v", len(f.Closeup.Data), len(hours), drawn.Labels)
	}
}

func TestAZoomReadsTheEstimateItself(t *testing.T) {
	v := View{Width: 700, Panels: []string{"estimates"}, Zoom: &[2]float64{60, 62}}
	f := lastFrame(t, dailyCycle(), v)
	for i, x := range f.Closeup.X {
		if got, want := f.Closeup.Estimates[0][i], math.Sin(2*math.Pi*x); math.Abs(got-want) > 0.02 {
			t.Fatalf("f(%v) = %v, want %v", x, got, want)
		}
	}
	plot := Locate(f, v).Zoomable.Plot
	hit := HitAt(f, v, plot.Left+plot.Width/8, plot.Top+plot.Height/2)
	if plot.X != *v.Zoom || len(f.Closeup.Data) != 49 || !strings.Contains(hit.Text, "1 Mar 2020, 06:0") {
		t.Errorf("x spans %v, with %d rows, and reads %q", plot.X, len(f.Closeup.Data), hit.Text)
	}
	for zoom, want := range map[[2]float64][2]float64{{-5, 3}: {0, 3}, {300, 400}: {0, 255}, {9, 2}: {0, 255}} {
		if got := (View{Zoom: &zoom}).Stretch(f.Space); *got != want {
			t.Errorf("the zoom %v shows %v, want %v", zoom, *got, want)
		}
	}
}

const threeStations = `{"clock": {"unit": "hour", "origin": "2024-03-01", "times": [0, 1.5]},
	"graph": {"type": "path", "nodes": 3, "names": ["Ash", "Oak", "Elm"]},
	"problem": {"type": "kernel", "domain": [[249000, 251000], [430000, 432000]], "kernel": {"type": "gaussian", "width": 900}, "heldOut": [[249500, 430400, 5]],
	"data": [[[249200, 430200, 4], [249200, 430200, 5]], [null, [249800, 430200, 9]], [[249200, 430800, 30]]]}}`

func TestAMapOfStations(t *testing.T) {
	v := View{Width: 940, Height: 560}
	f := lastFrame(t, threeStations, v)
	drawn, places := Draw(f, v)
	plot := places.Plots[0]
	if plot.Panel != "estimates" || plot.Height < 0.7*v.Height || !hasLabel(drawn, "1 Mar 2024, 01:30") {
		t.Errorf("the first plot is %+v, among the labels %v", plot, drawn.Labels)
	}
	if hit := HitAt(f, v, plot.Left+0.4*plot.Width, plot.Top+0.9*plot.Height); hit.Node != 1 || !strings.Contains(hit.Text, "latest reading 9") {
		t.Errorf("at Oak's place lies %+v", hit)
	}
	p := compose(f, v)
	if scale := p.surveyScale(); scale.span != (span{4, 30}) || scale.colors != &light.rising {
		t.Errorf("the colours span %v, want one side from 4 to 30", scale.span)
	}
	if support := p.support(); support[6*64+6] != 1 || support[len(support)-1] != 0 {
		t.Errorf("the support is %v at Ash and %v in the empty corner", support[6*64+6], support[len(support)-1])
	}
	for _, width := range []float64{320, 500, 940} {
		labels := Build(f, View{Width: width, Panels: []string{"estimates"}}).Labels
		for i := range labels {
			for j := range i {
				if extent(&labels[i]).overlaps(extent(&labels[j])) {
					t.Errorf("at width %v, %q overprints %q", width, labels[i].Text, labels[j].Text)
				}
			}
		}
	}
}

func TestTheFiedlerVectorColoursTheEndsOfABarbellApart(t *testing.T) {
	v := View{Fiedler: true}
	p := compose(lastFrame(t, `{"steps": 0, "graph": {"type": "barbell"}, "problem": {"type": "linear", "truth": [1]}}`, v), v)
	if p.color(0) != light.sides[0] || p.color(9) != light.sides[2] || !hasLabel(p.scene, "Fiedler vector") {
		t.Errorf("the ends have the colours %x and %x", p.color(0), p.color(9))
	}
}

func TestAnArrowPointsAtTheNodeThatHears(t *testing.T) {
	v := View{Panels: []string{"network"}}
	drawn, places := Draw(lastFrame(t, `{"steps": 0, "problem": {"type": "linear", "truth": [1]},
		"graph": {"nodes": 2, "directed": true, "edges": [[1, 0]], "positions": [[0, 0.5], [1, 0.5]]}}`, v), v)
	head := drawn.Shapes[slices.IndexFunc(drawn.Shapes, func(s shape.Shape) bool { return s.Kind == shape.Segments && len(s.Points) == 4 })].Points
	if barb, tip := head[0], head[1]; tip.X >= barb.X || float64(tip.X) > (places.Nodes[0][0]+places.Nodes[1][0])/2 {
		t.Errorf("the arrowhead is at %v, with the nodes at %v", head, places.Nodes)
	}
}
