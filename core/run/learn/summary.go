package learn

import (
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

// ErrorName says what [Run.Summary] measures, or is "" if the error is unknown.
func (r *Run) ErrorName() string {
	switch traits := r.scenario.Problem.Traits(); {
	case traits.Truth != nil:
		return "RMS error"
	case traits.HeldOut != nil:
		return "held-out RMS error"
	}
	return ""
}

// Summary is the error and disagreement of the network at this step.
func (r *Run) Summary() frame.Point {
	point, _ := r.Survey(nil)
	return point
}

// Survey is the summary and every node's error. If grids is not nil, it gets every node's values.
func (r *Run) Survey(grids [][]float64) (point frame.Point, errors []float64) {
	p := r.scenario.Problem
	holders := len(r.now) / r.dim
	traits, share := p.Traits(), 1/float64(holders)
	point = frame.Point{Step: r.step, Sent: r.sent}

	centre := make([]float64, traits.Dim)
	for f := range slices.Chunk(r.now, r.dim) {
		vec.AddScaled(centre, share, f)
	}
	p.Read(r.mean, centre)
	for i := range holders {
		f, values := r.Estimate(i), r.grid
		if grids != nil {
			values = grids[i]
		}
		switch {
		case r.step > 0 || i == 0:
			p.Read(values, f)
		case grids != nil: // all nodes start alike
			copy(values, grids[0])
		}
		point.Disagreement = math.Hypot(point.Disagreement, r.rmsDistance(values, r.mean)*math.Sqrt(share))
		switch {
		case traits.Truth != nil:
			errors = append(errors, r.rmsDistance(values, traits.Truth))
		case traits.HeldOut != nil:
			errors = append(errors, traits.HeldOut(r.step, f))
		}
		if traits.Space.Shape == geometry.Vector && holders*len(values) <= maxValues {
			point.Values = append(point.Values, values...)
		}
	}
	for _, e := range errors {
		point.Worst, point.Mean = max(point.Worst, e), point.Mean+share*e
	}
	if len(errors) <= maxNodeErrors {
		point.Errors = errors
	}
	if tracer, ok := r.sensors.(problem.Tracer); ok {
		point.Traces = tracer.AppendTraces(nil, r.step)
	}
	return point, errors
}
