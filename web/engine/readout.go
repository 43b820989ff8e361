package engine

import (
	"cmp"
	"math"
	"slices"

	"hearsay/core/model/geometry"
	"hearsay/core/model/learner"
	"hearsay/core/run/frame"
	"hearsay/render/scene"
)

// listedNeighbours is how many of a node's neighbours the anatomy names.
const listedNeighbours = 4

// readout holds the numbers that the page shows beside a picture.
type readout struct {
	Status    status          `json:"status"`
	Time      string          `json:"time"` // of this step, or "" without a clock
	ErrorName string          `json:"errorName"`
	Scores    []score         `json:"scores"`            // the run itself, then its overlays
	LeftOut   []string        `json:"leftOut,omitempty"` // why comparisons that were asked for are not running
	Anatomy   *anatomy        `json:"anatomy"`
	Panels    []panel         `json:"panels"`
	Height    float64         `json:"height"`
	Zoomable  *scene.Zoomable `json:"zoomable"`
}

type panel struct {
	scene.Panel
	Shown    bool       `json:"shown"`
	TitleEnd [2]float64 `json:"titleEnd"`
}

type score struct {
	Name         string   `json:"name"`
	Step         int      `json:"step"`
	Worst        *float64 `json:"worst"` // nil if unknown, as Mean is
	Mean         *float64 `json:"mean"`
	Disagreement float64  `json:"disagreement"`
	Sent         float64  `json:"sent"`
	Bits         float64  `json:"bits"`
}

type anatomy struct {
	Node       int          `json:"node"`
	Rule       learner.Rule `json:"rule"`
	A          float64      `json:"a"`
	B          float64      `json:"b"`
	Progress   float64      `json:"progress"`
	Sample     *sample      `json:"sample"`
	Readings   int          `json:"readings"`
	Residual   float64      `json:"residual"` // the RMS of y − Hf over the readings
	Innovation float64      `json:"innovation"`
	Consensus  float64      `json:"consensus"`
	Degree     int          `json:"degree"`
	Neighbours []neighbour  `json:"neighbours"` // those that pull hardest
	Cancels    bool         `json:"cancels"`    // their pulls go different ways
	Pulls      float64      `json:"pulls"`      // b Σ weight × distance, where the change is made of just these terms; else 0
}

type sample struct {
	X         []float64 `json:"x"`
	Value     float64   `json:"value"`
	Predicted float64   `json:"predicted"`
}

type neighbour struct {
	Name     string  `json:"name"`
	Weight   float64 `json:"weight"`
	Distance float64 `json:"distance"`
}

func readoutOf(f *frame.Frame, view scene.View, places scene.Geometry, now status) readout {
	r := readout{Status: now, Time: f.Time, Scores: []score{scoreOf("This run", f.History, f.Errors != nil)}, Panels: []panel{}, Height: scene.Height(f, view), Zoomable: places.Zoomable}
	if f.Errors != nil {
		r.ErrorName = f.ErrorName
	}
	for _, overlay := range f.Overlays {
		r.Scores = append(r.Scores, scoreOf(overlay.Name, overlay.History, f.Errors != nil && !overlay.Unscored))
	}
	shown := scene.Shown(f, view)
	for _, each := range scene.Panels(f) {
		r.Panels = append(r.Panels, panel{each, slices.Contains(shown, each.ID), places.TitleEnds[each.ID]})
	}
	if f.Anatomy != nil {
		r.Anatomy = anatomyOf(f, view.Anatomy)
	}
	return r
}

func scoreOf(name string, history []frame.Point, scored bool) score {
	var last frame.Point
	if len(history) > 0 {
		last = history[len(history)-1]
	}
	s := score{Name: name, Step: last.Step, Disagreement: last.Disagreement, Sent: last.Sent, Bits: last.Bits}
	if scored {
		s.Worst, s.Mean = &last.Worst, &last.Mean
	}
	return s
}

func anatomyOf(f *frame.Frame, progress float64) *anatomy {
	from := f.Anatomy
	a := &anatomy{
		Node: from.Node, Rule: from.Rule, A: from.A, B: from.B, Progress: progress, Degree: len(from.Neighbours),
		Innovation: from.InnovationNorm, Consensus: from.ConsensusNorm, Neighbours: []neighbour{},
	}
	if at := from.Sample; at != nil {
		a.Sample = &sample{X: []float64{at.X}, Value: at.Value, Predicted: from.Predicted}
		if f.Space.Shape == geometry.Plane {
			a.Sample.X = append(a.Sample.X, at.Y)
		}
	}
	if from.Measurement != nil {
		a.Residual, a.Readings = from.Measurement.Residual()
	}
	total := 0.0
	for _, each := range from.Neighbours {
		total += each.Weight * each.Distance
	}
	a.Cancels = from.B > 0 && from.NetPull < 0.99*total
	if math.Abs(from.B*from.NetPull-from.ConsensusNorm) <= 1e-6*from.B*total {
		a.Pulls = from.B * total
	}
	hardest := slices.Clone(from.Neighbours)
	slices.SortStableFunc(hardest, func(p, q frame.Neighbour) int {
		return cmp.Compare(q.Weight*q.Distance, p.Weight*p.Distance)
	})
	for _, each := range hardest[:min(len(hardest), listedNeighbours)] {
		a.Neighbours = append(a.Neighbours, neighbour{f.Network.Names[each.Node], each.Weight, each.Distance})
	}
	return a
}
