// Package forecast works out the expected error of a scenario without running it.
//
// Under independent draws the mean and covariance of the nodes' errors follow an exact recursion.
// The problem supplies the moments of one observation, recursion.go is one step, and solver.go
// leaps over many.
package forecast

import (
	"fmt"
	"math"
	"time"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/wording"
	"hearsay/core/model/problem"
	"hearsay/core/model/scenario"
	"hearsay/core/run/frame"
	"hearsay/core/run/learn"
)

const (
	largestSquare = 1e290
	// maxWork ends a forecast that can seldom leap. It is about twice that of the largest usual one.
	maxWork = 1.5e12
	// An error that has grown by the factor hopeless is followed only while that is cheap.
	hopeless, cheapWork = 1e30, 2e9
)

// Options vary a forecast.
type Options struct {
	Bands bool // keep the mean and deviation of every estimate; a plane has none
}

// Error is an expected squared error, averaged over the nodes.
type Error struct {
	Bias     float64 // the squared error of the mean estimate
	Variance float64
}

// MeanSquare is the whole of it.
func (e Error) MeanSquare() float64 { return e.Bias + e.Variance }

// Point is the forecast at one step.
type Point struct {
	Step  int
	Grid  Error        // of the RMS error on the grid
	Norm  Error        // of the Hilbert norm; meaningful only if f₀ has coordinates
	Bands []frame.Band // per node, if asked for; one for all once they are fused
}

// Forecast is one in the making, or done. It serves one goroutine.
type Forecast struct {
	// Points are those so far: at the steps of an ensemble, and at more where the error moves quickly.
	Points []Point
	// Stopped says why the points end before the last step, if they do.
	Stopped string

	scenario *scenario.Scenario
	options  Options
	learner  learner
	solver   solver
	peak     float64 // the largest variance so far
	settling settling
	done     bool
}

// New starts the forecast of s, which then has its point for step 0. An error is a [Refusal].
func New(s *scenario.Scenario, o Options) (*Forecast, error) {
	rule, covered := learners[s.Learner.Type]
	if !covered {
		return nil, refusef("it covers the learners consensus, diffusion, alone and fusion, and not %q", s.Learner.Type)
	}
	moments, err := momentsOf(s)
	if err != nil {
		return nil, err
	}
	// The nodes may start apart, so even under fusion they make their first step alone.
	f, first := &Forecast{scenario: s, options: o, learner: rule}, newRecursion(rule.apart(), moments, s.PhaseAt(0))
	f.solver = solver{recursion: first, gauge: newGauge(s.Problem, moments), state: initialState(s.Problem.Traits(), first)}
	f.record()
	return f, nil
}

// Of is the finished forecast of s. An error is a [Refusal].
func Of(s *scenario.Scenario, o Options) (*Forecast, error) {
	f, err := New(s, o)
	if err == nil {
		f.Work(math.MaxInt64)
	}
	return f, err
}

func initialState(traits *problem.Traits, r *recursion) state {
	s := newState(r.size())
	for holder := range r.holders {
		mean := r.part(s.mean(), holder)
		if traits.Initial != nil {
			copy(mean, r.Directions.Apply(traits.Initial[holder]()))
		}
		floats.Sub(mean, r.Reference)
	}
	return s
}

// Work goes on for about the budget, or one leap if that is longer, and reports whether the forecast is done.
func (f *Forecast) Work(budget time.Duration) (done bool) {
	for began := time.Now(); !f.done; {
		if f.Stopped != "" || f.solver.k >= f.scenario.Steps {
			f.done = f.Stopped != "" || f.settle()
		} else {
			f.advance()
		}
		if time.Since(began) >= budget {
			break
		}
	}
	return f.done
}

func (f *Forecast) advance() {
	s, solver := f.scenario, &f.solver
	if phase := s.PhaseAt(solver.k); phase != solver.phase {
		solver.enter(newRecursion(solver.learner, solver.Moments, phase))
	}
	milestone := min(learn.NextMilestone(solver.k), s.Steps)
	solver.advance(min(milestone, s.NextEvent(solver.k)))
	solver.become(f.learner)

	last := f.Points[len(f.Points)-1].Step
	// Just before and after an event the error turns sharply, so it gets more points, unless events crowd.
	nearEvent := len(s.Phases) <= 32 && (solver.k == s.NextEvent(last) || solver.k-last > (last-solver.phase.Step)/2)
	switch {
	case solver.work > maxWork:
		f.stop("it changes too quickly to follow further within the limit on work")
	case solver.k == milestone, solver.k > last && nearEvent:
		f.record()
	}
}

// record adds the present point, unless its numbers cannot be trusted.
func (f *Forecast) record() {
	const blownUp, digits = 1e6, 1e12
	s, point := &f.solver, Point{Step: f.solver.k}
	point.Grid, point.Norm = s.gauge.errors(s.state)
	f.peak = max(f.peak, point.Grid.Variance)
	switch {
	case !(point.Grid.MeanSquare()+point.Norm.MeanSquare() < largestSquare) && s.k > 0:
		f.stop(fmt.Sprintf("the expected squared error then passes %g", largestSquare))
	case s.work > cheapWork && point.Grid.MeanSquare() > hopeless*max(1, f.Points[0].Grid.MeanSquare()):
		f.stop("the gains have made the error blow up")
	case s.k > 0 && f.peak > blownUp*f.Points[0].Norm.MeanSquare() && f.peak > digits*point.Grid.MeanSquare():
		f.stop("the error has been so large that rounding hides what is left of it")
	default:
		if f.options.Bands && s.gauge.bandPoints != nil {
			point.Bands = s.gauge.bands(s.state, s.k)
		}
		f.Points = append(f.Points, point)
	}
}

func (f *Forecast) stop(reason string) {
	f.Stopped = fmt.Sprintf("The forecast ends at step %s: %s.", wording.Grouped(f.Points[len(f.Points)-1].Step), reason)
}

// Curves are expected squared errors, averaged over the nodes.
type Curves struct {
	MeanSquare []float64 `json:"meanSquare"`
	Bias       []float64 `json:"bias"`
	Variance   []float64 `json:"variance"`
}

func (c *Curves) add(e Error) {
	c.MeanSquare, c.Bias, c.Variance = append(c.MeanSquare, e.MeanSquare()), append(c.Bias, e.Bias), append(c.Variance, e.Variance)
}

// Result is a forecast at the steps of an ensemble, as `hearsay forecast` prints it.
type Result struct {
	Steps   []int   `json:"steps"`
	Curves          // of the RMS error on the grid
	Norm    *Curves `json:"norm,omitempty"` // of the Hilbert norm, where f₀ is known to have one
	Stopped string  `json:"stopped,omitempty"`
}

// Result is the forecast so far.
func (f *Forecast) Result() Result {
	result := Result{Stopped: f.Stopped}
	if f.scenario.Problem.Traits().Coordinates != nil {
		result.Norm = &Curves{}
	}
	for _, p := range f.Points {
		if p.Step != min(learn.NextMilestone(p.Step-1), f.scenario.Steps) {
			continue
		}
		result.Steps = append(result.Steps, p.Step)
		if result.add(p.Grid); result.Norm != nil {
			result.Norm.add(p.Norm)
		}
	}
	return result
}

// Frame is the forecast so far as a picture takes it, with the bands of one node.
func (f *Forecast) Frame(node int) frame.Forecast {
	shown := frame.Forecast{Node: node}
	for _, p := range f.Points {
		shown.Points = append(shown.Points, frame.Expected{
			Step: p.Step, Bias: p.Grid.Bias, Variance: p.Grid.Variance, NormBias: p.Norm.Bias, NormVariance: p.Norm.Variance,
		})
		if p.Bands != nil {
			shown.Bands = append(shown.Bands, p.Bands[min(node, len(p.Bands)-1)])
		}
	}
	if mode := f.SlowestMode(); mode != nil {
		shown.Mode = &mode.Mode
	}
	return shown
}
