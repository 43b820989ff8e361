package study

import (
	"fmt"
	"slices"
	"time"

	"hearsay/core/run/forecast"
	"hearsay/core/run/frame"
)

// WithForecasts is s as if its plan had asked for them.
func (s *Study) WithForecasts() *Study {
	other := *s
	other.forecast = true
	return &other
}

// forecasts counts the jobs that follow the runs: one for each cell, if any.
func (s *Study) forecasts() int {
	if !s.forecast || s.cells() > MaxCurves {
		return 0
	}
	return s.cells()
}

// expectationOf is what a cell's forecast found. It is empty if outcomes do not hold that.
func (s *Study) expectationOf(cell int, outcomes []*Outcome) Expectation {
	if job := s.Runs() + cell; job < len(outcomes) && outcomes[job] != nil {
		return outcomes[job].Expectation
	}
	if s.forecast && s.forecasts() == 0 {
		return Expectation{NoForecast: fmt.Sprintf("There is no forecast: a study makes them for at most %d cells.", MaxCurves)}
	}
	return Expectation{}
}

// workOnForecast is [Worker.Work] for a job past the runs.
func (w *Worker) workOnForecast(job int, budget time.Duration) (*Outcome, float64) {
	refuse := func(reason string) (*Outcome, float64) {
		return &Outcome{Job: job, Expectation: Expectation{NoForecast: reason}}, 1
	}
	if w.forecast == nil || w.outcome.Job != job {
		w.enter(job, job-w.study.Runs())
		if w.refusal != nil {
			return refuse("") // the cell has said why
		}
		if w.study.measure == frame.HeldOutRMS {
			return refuse("There is no forecast: it does not cover the held-out error.")
		}
		var err error
		if w.forecast, err = forecast.New(w.read.WithSteps(w.study.stepsOf(w.read)), forecast.Options{}); err != nil {
			return refuse(err.Error())
		}
	}
	if !w.forecast.Work(budget) {
		return nil, 0
	}
	result, measured := w.forecast.Result(), w.study.measured(w.study.stepsOf(w.read))
	squares, outcome := result.MeanSquare, &Outcome{Job: job, Expectation: Expectation{NoForecast: result.Stopped}}
	if w.forecast = nil; w.study.measure == frame.HilbertNorm {
		squares = result.Norm.MeanSquare
	}
	for i, k := range result.Steps {
		if slices.Contains(measured, k) {
			outcome.Forecast = append(outcome.Forecast, squares[i])
		}
	}
	return outcome, 1
}
