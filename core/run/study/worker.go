package study

import (
	"sync"
	"sync/atomic"
	"time"

	"hearsay/core/model/gain"
	"hearsay/core/model/network"
	"hearsay/core/model/scenario"
	"hearsay/core/model/theory"
	"hearsay/core/run/forecast"
	"hearsay/core/run/learn"
)

// Outcome is what one job found.
type Outcome struct {
	Job int `json:"job"`
	// Squares is the squared error, averaged over the nodes, at each step that the study measures.
	// It ends early if the run diverged.
	Squares     []float64   `json:"squares"`
	Bits        []float64   `json:"bits"` // sent until each of those steps
	Diverged    *Divergence `json:"diverged,omitempty"`
	Refused     string      `json:"refused,omitempty"`  // why the cell's scenario was
	Notices     []string    `json:"notices,omitempty"`  // what else its settings changed
	Coverage    *Coverage   `json:"coverage,omitempty"` // for the first seed of a cell of a sweep
	Facts       *Facts      `json:"facts,omitempty"`    // likewise
	Expectation             // for a job that is a forecast
}

// Facts are what a cell's scenario came to, before any event.
type Facts struct {
	Steps   int       `json:"steps"`
	Nodes   int       `json:"nodes"`
	Lambda2 float64   `json:"lambda2"` // of the graph's Laplacian
	Gains   gain.Pair `json:"gains"`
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

	graph   *network.Graph // that lambda2 is of; cells often share theirs
	lambda2 float64

	run      *learn.Run         // nil between jobs
	forecast *forecast.Forecast // likewise
	outcome  Outcome
	goals    []int // the steps still to measure
	stride   int   // steps between looks at the clock
}

// NewWorker is a worker with no job yet.
func (s *Study) NewWorker() *Worker { return &Worker{study: s, cell: -1} }

// Work starts or continues a job for about the budget. Until the job is done, the outcome is nil
// and the fraction says how far it has come.
func (w *Worker) Work(job int, budget time.Duration) (outcome *Outcome, fraction float64) {
	if job >= w.study.Runs() {
		return w.workOnForecast(job, budget)
	}
	began := time.Now()
	if w.run == nil || w.outcome.Job != job {
		if w.start(job); w.refusal != nil {
			return &Outcome{Job: job, Refused: w.refusal.Error()}, 1
		}
	}
	steps := w.study.stepsOf(w.read)
	for last := began; ; {
		target := min(w.goals[0], w.run.Step()+w.stride)
		fullStride := target == w.run.Step()+w.stride
		if err := w.run.AdvanceTo(target); err != nil {
			w.outcome.Diverged = &Divergence{seed(w.read, job%w.study.runs), w.run.Step(), err.Error()}
			return w.finish(), 1
		}
		if target == w.goals[0] {
			point := w.run.Summary()
			rms := point.In(w.study.measure).RMS
			w.outcome.Squares, w.outcome.Bits = append(w.outcome.Squares, min(rms*rms, largestSquare)), append(w.outcome.Bits, point.Bits)
			if w.goals = w.goals[1:]; len(w.goals) == 0 {
				return w.finish(), 1
			}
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

// enter drops any other job, and reads the scenario of this one's cell.
func (w *Worker) enter(job, cell int) {
	if cell != w.cell {
		state, err := w.study.state(cell)
		w.cell, w.read, w.notices, w.refusal = cell, state.Scenario, state.Notices, err
	}
	w.run, w.forecast, w.outcome = nil, nil, Outcome{Job: job}
}

func (w *Worker) start(job int) {
	if w.enter(job, job/w.study.runs); w.refusal == nil {
		w.run = learn.New(w.read, learn.Options{Seed: new(seed(w.read, job%w.study.runs))})
		w.goals, w.stride = w.study.measured(w.study.stepsOf(w.read)), 1
	}
}

func (w *Worker) finish() *Outcome {
	outcome := w.outcome
	if w.run = nil; !w.study.IsSweep() || outcome.Job%w.study.runs != 0 {
		return &outcome
	}
	if graph := w.read.Graph; graph != w.graph {
		w.graph, w.lambda2 = graph, network.Lambda2(graph.Nodes, graph.Edges)
	}
	outcome.Notices, outcome.Facts = w.notices, &Facts{w.study.stepsOf(w.read), w.graph.Nodes, w.lambda2, w.read.Phases[0].Gains}
	report := w.read.Verdicts()
	outcome.Coverage = &Coverage{Verdict: report.Verdict, Headline: report.Headline}
	for _, condition := range report.Conditions {
		if !report.Covered && condition.Status == report.Verdict {
			outcome.Coverage.Because = append(outcome.Coverage.Because, condition.Title)
		}
	}
	return &outcome
}

// measured are the steps at which a job measures its error: the milestones, and the last. A large
// sweep keeps only every so many, which bounds its memory and the size of its result.
func (s *Study) measured(last int) (steps []int) {
	const wholeCurves = 500
	every := 1 + max((s.Runs()-1)/(MaxRuns*max(1, len(s.methods))), (s.cells()-1)/wholeCurves)
	for k, i := 0, 0; k < last; k, i = learn.NextMilestone(k), i+1 {
		if i%every == 0 {
			steps = append(steps, k)
		}
	}
	return append(steps, last)
}

// largestSquare keeps sums of squares finite for a run on the brink of diverging.
const largestSquare = 1e300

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
