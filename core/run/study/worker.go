package study

import (
	"math"
	"sync"
	"sync/atomic"
	"time"

	"hearsay/core/model/scenario"
	"hearsay/core/model/theory"
	"hearsay/core/run/learn"
)

// Outcome is what one job found.
type Outcome struct {
	Job int `json:"job"`
	// Squares is the squared error, averaged over the nodes: at every milestone for an ensemble,
	// and at the first and last step for a sweep. It ends early if the run diverged.
	Squares  []float64   `json:"squares"`
	Diverged *Divergence `json:"diverged,omitempty"`
	Refused  string      `json:"refused,omitempty"`  // why the cell's scenario was
	Notices  []string    `json:"notices,omitempty"`  // what else its settings changed
	Coverage *Coverage   `json:"coverage,omitempty"` // for the first seed of a cell
}

// Divergence is a run that stopped.
type Divergence struct {
	Seed   int64  `json:"seed"`
	Step   int    `json:"step"`
	Reason string `json:"reason"`
}

// Coverage says whether the theorem covers a cell.
type Coverage struct {
	Verdict  theory.Status `json:"verdict"`
	Headline string        `json:"headline,omitempty"` // of the report
	Because  []string      `json:"because,omitempty"`  // titles of the conditions that have the verdict, unless it holds
}

// Worker does jobs one after another, in slices of time. It serves one goroutine.
type Worker struct {
	study *Study

	cell    int // of read and refusal, which the next job may share
	read    *scenario.Scenario
	notices []string
	refusal error

	run     *learn.Run // nil between jobs
	outcome Outcome
	goal    int // the next step to measure
	stride  int // steps between looks at the clock
}

// NewWorker is a worker with no job yet.
func (s *Study) NewWorker() *Worker { return &Worker{study: s, cell: -1} }

// Work starts or continues a job for about the budget. Until the job is done, the outcome is nil
// and the fraction says how far it has come.
func (w *Worker) Work(job int, budget time.Duration) (outcome *Outcome, fraction float64) {
	began := time.Now()
	if w.run == nil || w.outcome.Job != job {
		if w.start(job); w.refusal != nil {
			return &Outcome{Job: job, Refused: w.refusal.Error()}, 1
		}
	}
	steps := w.study.stepsOf(w.read)
	for last := began; ; {
		target := min(w.goal, w.run.Step()+w.stride)
		fullStride := target == w.run.Step()+w.stride
		if err := w.run.AdvanceTo(target); err != nil {
			w.outcome.Diverged = &Divergence{seed(w.read, job%w.study.runs), w.run.Step(), err.Error()}
			return w.finish(), 1
		}
		if target == w.goal {
			w.outcome.Squares = append(w.outcome.Squares, meanSquare(w.run))
			if w.goal == steps {
				return w.finish(), 1
			}
			w.goal = w.study.nextMeasured(w.goal, steps)
		}
		now := time.Now()
		if fullStride && now.Sub(last) < budget/8 {
			w.stride *= 2
		}
		if last = now; now.Sub(began) >= budget {
			return nil, float64(w.run.Step()) / float64(steps)
		}
	}
}

func (w *Worker) start(job int) {
	if cell := job / w.study.runs; cell != w.cell {
		state, err := w.study.state(cell)
		w.cell, w.read, w.notices, w.refusal = cell, state.Scenario, state.Notices, err
	}
	w.run, w.outcome, w.goal, w.stride = nil, Outcome{Job: job}, 0, 1
	if w.refusal == nil {
		w.run = learn.New(w.read, learn.Options{Seed: new(seed(w.read, job%w.study.runs))})
	}
}

func (w *Worker) finish() *Outcome {
	outcome := w.outcome
	if w.run = nil; !w.study.IsSweep() || outcome.Job%w.study.runs != 0 {
		return &outcome
	}
	outcome.Notices = w.notices
	report := w.read.Verdicts()
	outcome.Coverage = &Coverage{Verdict: report.Verdict, Headline: report.Headline}
	for _, condition := range report.Conditions {
		if !report.Covered && condition.Status == report.Verdict {
			outcome.Coverage.Because = append(outcome.Coverage.Because, condition.Title)
		}
	}
	return &outcome
}

// nextMeasured is the first step after k at which a job measures its error.
func (s *Study) nextMeasured(k, steps int) int {
	if s.IsSweep() {
		return steps
	}
	return min(learn.NextMilestone(k), steps)
}

// largestSquare keeps sums of squares finite for a run on the brink of diverging.
const largestSquare = 1e300

func meanSquare(run *learn.Run) (mean float64) {
	_, errors := run.Survey(nil)
	for _, e := range errors {
		mean += e * e / float64(len(errors))
	}
	return math.Min(mean, largestSquare)
}

// RunAll does every job on so many goroutines, and returns the outcomes by job. It reports the
// fraction done to progress, one call at a time.
func (s *Study) RunAll(workers int, progress func(fraction float64)) []*Outcome {
	outcomes := make([]*Outcome, s.Jobs())
	var (
		next     atomic.Int64
		group    sync.WaitGroup
		counting sync.Mutex
		done     float64
	)
	count := func(jobs float64) {
		counting.Lock()
		defer counting.Unlock()
		done += jobs
		progress(done / float64(len(outcomes)))
	}
	for range min(max(workers, 1), len(outcomes)) {
		group.Go(func() {
			w := s.NewWorker()
			for job := int(next.Add(1)) - 1; job < len(outcomes); job = int(next.Add(1)) - 1 {
				for counted, fraction := 0.0, 0.0; outcomes[job] == nil; counted = fraction {
					outcomes[job], fraction = w.Work(job, 200*time.Millisecond)
					count(fraction - counted)
				}
			}
		})
	}
	group.Wait()
	return outcomes
}
