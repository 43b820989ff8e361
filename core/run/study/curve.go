package study

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Curve is the squared error of one scenario over its steps, summed up over seeds.
type Curve struct {
	Steps []int `json:"steps"`

	// These have an entry for each of Steps that every run reached. A mean of the survivors would
	// hide the runs that diverged, so it ends where the first of them does.
	MeanSquare    []float64 `json:"meanSquare"`
	StandardError []float64 `json:"standardError"` // of the mean; nil for a single run
	Lower         []float64 `json:"lower"`         // the 10th percentile of the runs
	Upper         []float64 `json:"upper"`         // the 90th
	Bits          []float64 `json:"bits"`          // the mean of those sent so far

	Fit     *Fit     `json:"fit"`     // nil unless the last decade is a power law that is not flat
	Plateau *Plateau `json:"plateau"` // nil unless the curve ends flat

	Expectation
	Nodes int `json:"-"`
}

// Expectation is the forecast of a curve, where one was asked for.
type Expectation struct {
	Forecast   []float64 `json:"forecast,omitempty"`   // the expected mean square, for as many steps as it has
	NoForecast string    `json:"noForecast,omitempty"` // why there is none, or why it ends early
}

// Line is a curve as one of several in a plot.
type Line struct {
	Name string
	*Curve
	Diverged bool
	Job      int // the run that stands for it, or −1
}

// newCurve sums up runs, of which any may be nil.
func newCurve(steps []int, nodes int, runs []*Outcome) *Curve {
	c := &Curve{Steps: steps, Nodes: nodes}
	runs = slices.DeleteFunc(slices.Clone(runs), func(run *Outcome) bool { return run == nil })
	if len(runs) == 0 {
		return c
	}
	reached := len(steps)
	for _, run := range runs {
		reached = min(reached, len(run.Squares), len(run.Bits))
	}
	column := make([]float64, len(runs))
	for i := range reached {
		bits := 0.0
		for r, run := range runs {
			column[r], bits = run.Squares[i], bits+run.Bits[i]
		}
		c.add(column)
		c.Bits = append(c.Bits, bits/float64(len(runs)))
	}
	if reached == len(steps) {
		c.Fit, c.Plateau = c.trend()
	}
	if c.Fit != nil && len(runs) > 1 {
		c.Fit.StandardError = c.slopeError(runs)
	}
	return c
}

// add appends the statistics of the runs at one step. It overwrites column.
func (c *Curve) add(column []float64) {
	slices.Sort(column)
	c.MeanSquare = append(c.MeanSquare, floats.Sum(column)/float64(len(column)))
	c.Lower, c.Upper = append(c.Lower, quantile(column, 0.1)), append(c.Upper, quantile(column, 0.9))
	if len(column) > 1 {
		c.StandardError = append(c.StandardError, standardError(column))
	}
}

// standardError is that of the mean of two or more values, which it overwrites.
func standardError(values []float64) float64 {
	n := float64(len(values))
	floats.AddConst(-floats.Sum(values)/n, values)
	return floats.Norm(values, 2) / math.Sqrt(n*(n-1))
}

// quantile interpolates in sorted values. gonum/stat has one, but it would weigh on the engine.
func quantile(sorted []float64, p float64) float64 {
	whole, part := math.Modf(p * float64(len(sorted)-1))
	i := int(whole)
	return sorted[i] + part*(sorted[min(i+1, len(sorted)-1)]-sorted[i])
}
