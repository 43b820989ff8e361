package scene

import (
	"fmt"
	"math"

	"hearsay/core/model/geometry"
	"hearsay/core/model/problem"
	"hearsay/core/model/scenario"
	"hearsay/core/run/frame"
)

// recipe describes a made-up frame with every part that its shape allows.
type recipe struct {
	shape         geometry.Shape
	nodes, size   int
	step          int
	origin, scale float64 // of the domain, and of the values
	unknownTruth  bool
	extras        bool // overlays, events, traces and a measurement
	anatomy       bool
}

var ring = recipe{nodes: 10, size: 64, step: 1000, scale: 1}

func (r recipe) space() geometry.Space {
	s := geometry.Space{Shape: r.shape, Symbol: "f"}
	for i := range r.size {
		if r.shape == geometry.Vector {
			s.Names = append(s.Names, fmt.Sprint("θ", i))
		} else {
			s.X = append(s.X, r.origin+float64(i)/float64(max(1, r.size-1)))
		}
	}
	if r.shape == geometry.Plane {
		s.Y = s.X
	}
	return s
}

// wave is a function on the grid, shifted by a constant.
func (r recipe) wave(shift float64) []float64 {
	values := make([]float64, r.space().Size())
	for i := range values {
		values[i] = r.scale * (math.Sin(1+5*float64(i)/float64(len(values))) + shift)
	}
	return values
}

func (r recipe) frame() *frame.Frame {
	f := &frame.Frame{Title: "Test", Step: r.step, Steps: 100000, Space: r.space(), ErrorName: "RMS error"}
	for node := range r.nodes {
		t := float64(node) / float64(r.nodes)
		f.Network.Names = append(f.Network.Names, fmt.Sprint(node))
		f.Network.Positions = append(f.Network.Positions, [2]float64{0.5 + math.Cos(2*math.Pi*t)/2, 0.5 + math.Sin(2*math.Pi*t)/2})
		f.Network.Silent = append(f.Network.Silent, r.extras && node == 1)
		if node > 0 {
			f.Network.Links = append(f.Network.Links, frame.Link{I: node - 1, J: node, Weight: 1, Flow: r.scale * t, Down: r.extras && node == 2})
		}
		f.Estimates, f.Errors = append(f.Estimates, r.wave(t-0.5)), append(f.Errors, r.scale*math.Abs(t-0.5))
		if r.shape != geometry.Vector {
			x := r.origin + t
			f.Regions = append(f.Regions, []geometry.Box{{Lo: [2]float64{x, r.origin}, Hi: [2]float64{x + 1/float64(r.nodes), r.origin + 1}}})
			f.Samples = append(f.Samples, problem.Sample{Node: node, X: x, Y: x, Value: r.scale * t})
		}
	}
	for k := 0; k < r.step; k = 2*k + 1 {
		f.History = append(f.History, r.point(f, k))
	}
	f.History, f.Truth = append(f.History, r.point(f, r.step)), r.wave(0)
	if r.unknownTruth {
		f.Truth, f.Errors, f.Data = nil, nil, f.Samples
	}
	if r.extras {
		f.Marks = []scenario.Mark{{Step: 0, Label: "start"}, {Step: 500, Label: "cut"}, {Step: 1e9}}
		f.Overlays = []frame.Overlay{{Name: "fusion", Estimate: r.wave(0.1), History: f.History}, {Name: "pinned"}}
		f.Traces = []problem.Trace{{Group: "Means", Name: "b", Limit: r.scale, HasLimit: true}}
		f.Measurement = &problem.Measurement{Space: f.Space, Observed: r.wave(0.1), Predicted: r.wave(0)}
	}
	if r.anatomy {
		f.Anatomy = &frame.Anatomy{Before: f.Estimates[0], Innovation: r.wave(0), Consensus: r.wave(1), After: r.wave(2)}
		if f.Samples != nil {
			f.Anatomy.Sample = &f.Samples[0]
		}
	}
	return f
}

func (r recipe) point(f *frame.Frame, k int) frame.Point {
	e := r.scale / math.Sqrt(float64(k+1))
	p := frame.Point{Step: k, Worst: e, Mean: e, Disagreement: e / 3, Bits: float64(k * len(f.Network.Links)), Errors: f.Errors, Traces: []float64{e}}
	if r.shape == geometry.Vector {
		for _, estimate := range f.Estimates {
			p.Values = append(p.Values, estimate...)
		}
	}
	return p
}
