package scene

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hearsay/core/model/geometry"
	"hearsay/core/run/frame"
	"hearsay/render/shape"
)

var screen = View{Width: 960, Height: 580, Chosen: -1}

// checkScene fails unless every point is finite and in the picture, give or take slack pixels.
func checkScene(t interface{ Fatalf(string, ...any) }, s *shape.Scene, slack float32) {
	inside := func(p shape.Point) bool {
		return p.X >= -slack && p.X <= s.Width+slack && p.Y >= -slack && p.Y <= s.Height+slack
	}
	for _, sh := range s.Shapes {
		if !(sh.Width >= 0 && sh.Radius >= 0) || slices.ContainsFunc(sh.Points, func(p shape.Point) bool { return !inside(p) }) {
			t.Fatalf("a shape leaves the %v×%v picture: %v", s.Width, s.Height, sh.Points)
		}
	}
	for _, l := range s.Labels {
		if text := l.Text + l.Exponent; !inside(l.At) || strings.Contains(text, "NaN") || strings.Contains(text, "Inf") {
			t.Fatalf("bad label %+v", l)
		}
	}
}

func TestAnyFrameGivesAFiniteScene(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			r := recipe{
				shape:        geometry.Shape(rapid.IntRange(0, 2).Draw(t, "shape")),
				nodes:        rapid.SampledFrom([]int{1, 2, 3, 10, 21, 100}).Draw(t, "nodes"),
				size:         rapid.SampledFrom([]int{1, 2, 3, 17}).Draw(t, "size"),
				step:         rapid.SampledFrom([]int{0, 1, 7, 100000}).Draw(t, "step"),
				origin:       rapid.SampledFrom([]float64{0, -0.5, 1e9}).Draw(t, "origin"),
				scale:        rapid.SampledFrom([]float64{1, 0, 1e-320, 1e-200, 1e-9, 1e9, 1e150}).Draw(t, "scale"),
				unknownTruth: rapid.Bool().Draw(t, "unknownTruth"), extras: rapid.Bool().Draw(t, "extras"), anatomy: rapid.Bool().Draw(t, "anatomy"),
			}
			f := r.frame()
			f.Estimates[0][0] += rapid.SampledFrom([]float64{0, 1e150, -1e150}).Draw(t, "blow-up")
			v := View{
				Width: rapid.SampledFrom([]float64{360, 700, 1900, 1}).Draw(t, "width"), Clock: 1,
				Chosen: rapid.IntRange(-1, 3).Draw(t, "chosen"), Anatomy: rapid.Float64Range(0, 1).Draw(t, "progress"),
				TextScale: rapid.SampledFrom([]float64{0, 1.4}).Draw(t, "text"),
			}
			v.Height = Height(f, v)
			v.Pointer = &[2]float64{v.Width * float64(rapid.Uint8().Draw(t, "x")%16) / 16, v.Height * float64(rapid.Uint8().Draw(t, "y")%16) / 16}
			slack := float32(1)
			if v.Width == 1 { // nothing fits, but nothing may break
				slack = 1000
			}
			checkScene(t, Build(f, v), slack)
			if at := HitAt(f, v, v.Pointer[0], v.Pointer[1]).At; at != nil && (math.IsNaN(at[0]+at[1]) || math.IsInf(at[0]+at[1], 0)) {
				t.Fatalf("the pointer is at %v", *at)
			}
		}
	})
}

func plotOf(f *frame.Frame, v View, panel string) Plot {
	plots := Locate(f, v).Plots
	return plots[slices.IndexFunc(plots, func(p Plot) bool { return p.Panel == panel })]
}

func texts(s *shape.Scene) (all []string) {
	for _, l := range s.Labels {
		all = append(all, l.Text)
	}
	return all
}

func TestHitsInTheNetwork(t *testing.T) {
	f := ring.frame()
	nodes := Locate(f, screen).Nodes
	for node, at := range nodes {
		hit := HitAt(f, screen, at[0], at[1])
		if want := f.Network.Positions[node]; hit.Panel != "network" || hit.Node != node || math.Hypot(hit.At[0]-want[0], hit.At[1]-want[1]) > 1e-9 {
			t.Errorf("at node %d: %+v", node, hit)
		}
	}
	hit := HitAt(f, screen, (nodes[4][0]+nodes[5][0])/2, (nodes[4][1]+nodes[5][1])/2)
	if hit.Node != -1 || hit.Link == nil || *hit.Link != [2]int{4, 5} || hit.Text != "node 4 – node 5\nweight 1\nflow 0.5" {
		t.Errorf("between nodes 4 and 5: %+v", hit)
	}
	if hit := HitAt(f, screen, 1, 1); !reflect.DeepEqual(hit, Hit{Node: -1}) {
		t.Errorf("in the margin: %+v", hit)
	}
}

func TestPointingAtACurveLightsItsNodeAndGivesItsValue(t *testing.T) {
	f, node, i := ring.frame(), 3, 40
	plot, x, y := plotOf(f, screen, "estimates"), f.Space.X[i], f.Estimates[node][i]
	pointed, lit := screen, screen
	pointed.Pointer = &[2]float64{
		plot.Left + plot.Width*(x-plot.X[0])/(plot.X[1]-plot.X[0]),
		plot.Top + plot.Height*(plot.Y[1]-y)/(plot.Y[1]-plot.Y[0]),
	}
	got := Build(f, pointed)
	if want := []string{"node 3", "x = 0.634921", "estimate −1.03239", "truth f₀ −0.832391"}; !slices.Equal(texts(got)[len(got.Labels)-4:], want) {
		t.Errorf("the tip is %q, want %q", texts(got)[len(got.Labels)-4:], want)
	}
	lit.pointed = &node
	want := Build(f, lit).Shapes
	if !reflect.DeepEqual(got.Shapes[:len(want)], want) || reflect.DeepEqual(want, Build(f, screen).Shapes) {
		t.Error("the pointer does not light the node")
	}
}

func TestEveryPanelGivesValuesUnderThePointer(t *testing.T) {
	for _, r := range []recipe{{shape: geometry.Line, size: 9}, {shape: geometry.Plane, size: 9}, {shape: geometry.Vector, size: 2}, {shape: geometry.Vector, size: 1}} {
		r.nodes, r.step, r.scale, r.extras = 3, 100, 1, true
		f := r.frame()
		for _, p := range Locate(f, View{}).Plots {
			if hit := HitAt(f, View{}, p.Left+p.Width/2, p.Top+p.Height/2); hit.Panel != p.Panel || (hit.Text == "" && p.Panel != "network") {
				t.Errorf("shape %d, panel %s: %+v", r.shape, p.Panel, hit)
			}
		}
	}
}

func TestPanelsFollowTheFrameAndTheView(t *testing.T) {
	for _, c := range []struct {
		recipe recipe
		asked  []string
		want   string
	}{
		{ring, nil, "network estimates error"},
		{ring, []string{"error", "nodes"}, "error"},
		{ring, []string{"nodes"}, "network estimates error"},
		{recipe{nodes: 1, size: 9}, nil, "estimates error"},
		{recipe{nodes: 1, size: 9, unknownTruth: true}, nil, "estimates"},
		{recipe{shape: geometry.Vector, nodes: 3, size: 2}, nil, "network paths estimates error"},
		{recipe{shape: geometry.Plane, nodes: 3, size: 9, extras: true}, nil, "network estimates nodes measurement traces error sent"},
	} {
		if got := strings.Join(Shown(c.recipe.frame(), View{Panels: c.asked}), " "); got != c.want {
			t.Errorf("%+v asked for %q: got %q, want %q", c.recipe, c.asked, got, c.want)
		}
	}
}

func TestAPhoneStacksThePanels(t *testing.T) {
	f, v := ring.frame(), View{Width: 360}
	v.Height = Height(f, v)
	bottom := 0.0
	for _, p := range Locate(f, v).Plots {
		if p.Top < bottom || p.Width < 160 || p.Height < 120 {
			t.Errorf("%+v is small, or beside the plot that ends at %v", p, bottom)
		}
		bottom = p.Top + p.Height
	}
}

func TestACrowdIsABandWithTheChosenNode(t *testing.T) {
	r := ring
	r.nodes = 2000
	f := r.frame()
	s := Build(f, View{Panels: []string{"estimates"}, Chosen: 977})
	curves := 0
	for _, sh := range s.Shapes {
		if sh.Kind == shape.Line && len(sh.Points) > 2 {
			curves++
		}
	}
	if curves != 2 || !slices.Contains(texts(s), "node 977") || !slices.Contains(texts(s), "all 2,000 nodes") {
		t.Errorf("%d curves, labelled %q", curves, texts(s))
	}
}

func TestOnlyPulsesMoveAndReducedMotionStopsThem(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		early, late := View{Clock: 1, ReducedMotion: reduced}, View{Clock: 1.5, ReducedMotion: reduced}
		if still := reflect.DeepEqual(Build(ring.frame(), early), Build(ring.frame(), late)); still != reduced {
			t.Errorf("with reduced motion %v, still is %v", reduced, still)
		}
	}
}

func TestADraggedNodeFollowsThePointerUnlessItDrawsALink(t *testing.T) {
	f, v := ring.frame(), screen
	plot := plotOf(f, v, "network")
	v.Drag = &Drag{Node: 2, To: [2]float64{0, 1}}
	if got := Locate(f, v).Nodes[2]; math.Hypot(got[0]-plot.Left, got[1]-plot.Top) > 1e-9 {
		t.Errorf("the node is at %v in %+v", got, plot)
	}
	v.Drag.Link = true
	if got, want := Locate(f, v).Nodes[2], Locate(f, screen).Nodes[2]; got != want {
		t.Errorf("the node moved from %v to %v", want, got)
	}
}

func TestAHeatMapHasItsFirstRowAtTheBottom(t *testing.T) {
	c := newCanvas(screen)
	c.heatMap(box{0, 0, 50, 50}, []float64{-1, 0, 0, 9}, 2, colorScale{span{-1, 1}, &light.heat}, nil)
	middle := []byte{0xf6, 0xf5, 0xf2, 0xff}
	want := slices.Concat(middle, []byte{0x7a, 0x13, 0x28, 0xff, 0x12, 0x3a, 0x73, 0xff}, middle)
	if got := c.scene.Shapes[0].Pixels; !slices.Equal(got, want) {
		t.Errorf("got % x, want % x", got, want)
	}
}

func TestTheAnatomyGoesFromBeforeToAfter(t *testing.T) {
	r := ring
	r.anatomy = true
	f := r.frame()
	a := f.Anatomy
	for progress, want := range map[float64]float64{
		0.5: a.Before[9], 0.75: a.Before[9] + a.Innovation[9], 1: a.Before[9] + a.Innovation[9] + a.Consensus[9],
	} {
		p := compose(f, View{Anatomy: progress})
		if _, got := p.stages(p.termMagnification()); got[9] != want {
			t.Errorf("at %v the estimate is %v, want %v", progress, got[9], want)
		}
	}
	for i := range a.Innovation {
		a.Innovation[i], a.Consensus[i] = 1e-4, 0
	}
	if got := texts(Build(f, View{Anatomy: 1})); !slices.Contains(got, "changes drawn × 5000") {
		t.Errorf("tiny terms are not said to be magnified: %q", got)
	}
}

func TestEveryComponentIsDrawnAtItsValue(t *testing.T) {
	f := recipe{shape: geometry.Vector, nodes: 3, size: 5, step: 9, scale: 1}.frame()
	for _, value := range []float64{-2.5, 2, 40, 1e150} {
		f.Estimates[1][2] = value
		if y := plotOf(f, screen, "estimates").Y; value < y[0] || value > y[1] {
			t.Errorf("%v is off the axis %v", value, y)
		}
	}
}
