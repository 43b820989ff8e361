package study

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Ensemble is one scenario under many seeds, as `hearsay run --runs` prints it.
type Ensemble struct {
	Runs      int    `json:"runs"`
	ErrorName string `json:"error"` // what is squared, and averaged over the nodes
	Steps     []int  `json:"steps"`

	// These have an entry for each of Steps that every run reached. A mean of the survivors would
	// hide the runs that diverged, so it ends where the first of them does.
	MeanSquare    []float64 `json:"meanSquare"`
	StandardError []float64 `json:"standardError"` // of the mean; nil for a single run
	Lower         []float64 `json:"lower"`         // the 10th percentile of the runs
	Upper         []float64 `json:"upper"`         // the 90th

	Fit      *Fit         `json:"fit"`     // nil unless the last decade is a power law that is not flat
	Plateau  *Plateau     `json:"plateau"` // nil unless the curve ends flat
	Paths    []Path       `json:"paths"`
	Diverged []Divergence `json:"diverged"`
}

// Path is the squared error of one run, at Steps until it ended.
type Path struct {
	Job     int       `json:"-"`
	Seed    int64     `json:"seed"`
	Squares []float64 `json:"squares"`
}

// Ensemble sums up outcomes, which are by job. Those still nil are left out.
func (s *Study) Ensemble(outcomes []*Outcome) *Ensemble {
	e := &Ensemble{ErrorName: s.errorName, Steps: []int{0}, Diverged: []Divergence{}}
	for k, steps := 0, s.stepsOf(s.base.Scenario); k < steps; {
		k = s.nextMeasured(k, steps)
		e.Steps = append(e.Steps, k)
	}
	reached := len(e.Steps)
	for job, outcome := range outcomes {
		if outcome == nil {
			continue
		}
		e.Paths = append(e.Paths, Path{job, seed(s.base.Scenario, job), outcome.Squares})
		reached = min(reached, len(outcome.Squares))
		if outcome.Diverged != nil {
			e.Diverged = append(e.Diverged, *outcome.Diverged)
		}
	}
	if e.Runs = len(e.Paths); e.Runs == 0 {
		return e
	}
	column := make([]float64, e.Runs)
	for i := range reached {
		for run, path := range e.Paths {
			column[run] = path.Squares[i]
		}
		e.add(column)
	}
	if len(e.Diverged) == 0 {
		e.Fit, e.Plateau = e.trend()
	}
	return e
}

// add appends the statistics of the runs at one step. It overwrites column.
func (e *Ensemble) add(column []float64) {
	slices.Sort(column)
	n := float64(len(column))
	mean := floats.Sum(column) / n
	e.MeanSquare = append(e.MeanSquare, mean)
	e.Lower, e.Upper = append(e.Lower, quantile(column, 0.1)), append(e.Upper, quantile(column, 0.9))
	if n > 1 {
		floats.AddConst(-mean, column)
		e.StandardError = append(e.StandardError, floats.Norm(column, 2)/math.Sqrt(n*(n-1)))
	}
}

// quantile interpolates in sorted values. gonum/stat has one, but it would weigh on the engine.
func quantile(sorted []float64, p float64) float64 {
	whole, part := math.Modf(p * float64(len(sorted)-1))
	i := int(whole)
	return sorted[i] + part*(sorted[min(i+1, len(sorted)-1)]-sorted[i])
}
