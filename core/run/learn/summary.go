package learn

import (
	"cmp"
	"math"
	"slices"

	"hearsay/core/base/vec"
	"hearsay/core/model/geometry"
	"hearsay/core/model/problem"
	"hearsay/core/model/scenario"
	"hearsay/core/run/frame"
)

// A history keeps each node's own numbers only while they are few enough to draw.
const (
	maxNodeErrors = 128
	maxValues     = 1024
)

// milestones are every step up to 20, and then a tenth apart: 24 to a decade.
var milestones = func() (steps []int) {
	for k := 0; k <= scenario.MaxSteps; k += max(1, k/10) {
		steps = append(steps, k)
	}
	return append(steps, math.MaxInt32)
}()

// NextMilestone is the first step after k at which a history has a point.
func NextMilestone(k int) int {
	at, _ := slices.BinarySearch(milestones, k+1)
	return milestones[at]
}

// Summary is the error and disagreement of the network at this step.
func (r *Run) Summary() frame.Point {
	point, _ := r.Survey(nil)
	return point
}

// Survey is the summary and every node's error. If grids is not nil, it gets every node's values.
func (r *Run) Survey(grids [][]float64) (point frame.Point, errors []float64) {
	p := r.scenario.Problem
	nodes := r.scenario.Graph.Nodes
	traits, truth, share := p.Traits(), r.Truth().Values, 1/float64(nodes)
	point = frame.Point{Step: r.at.K, Sent: r.sent.Numbers, Bits: r.sent.Bits}

	p.Read(r.mean, r.centre())
	for i := range nodes {
		f, values := r.Estimate(i), r.grid
		if grids != nil {
			values = grids[i]
		}
		switch {
		case i == 0 || !slices.Equal(f, r.Estimate(i-1)):
			p.Read(values, f)
		case grids != nil:
			copy(values, grids[i-1])
		}
		point.Disagreement = math.Hypot(point.Disagreement, r.rmsDistance(values, r.mean)*math.Sqrt(share))
		if truth != nil {
			errors = append(errors, r.rmsDistance(values, truth))
		}
		if traits.Space.Shape == geometry.Vector && nodes*len(values) <= maxValues {
			point.Values, point.Truth = append(point.Values, values...), truth
		}
	}
	heldOut := r.heldOutErrors()
	point.Grid, point.Norm, point.HeldOut = frame.SpreadOf(errors), frame.SpreadOf(r.normErrors()), frame.SpreadOf(heldOut)
	if errors == nil {
		errors = heldOut
	}
	if usual := cmp.Or(point.Grid, point.HeldOut); usual != nil {
		point.Worst, point.Mean = usual.Worst, usual.Mean
	}
	if len(errors) <= maxNodeErrors {
		point.Errors = errors
	}
	if tracer, ok := r.at.Sensors.(problem.Tracer); ok {
		point.Traces = tracer.AppendTraces(nil, r.at.K)
	}
	return point, errors
}

// centre is the mean of the estimates, and exactly each of them where all agree.
func (r *Run) centre() []float64 {
	nodes, first := r.scenario.Graph.Nodes, r.Estimate(0)
	centre, gap := slices.Clone(first), make([]float64, len(first))
	for i := 1; i < nodes; i++ {
		vec.Gap(gap, r.Estimate(i), first)
		vec.AddScaled(centre, 1/float64(nodes), gap)
	}
	return centre
}
