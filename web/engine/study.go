package engine

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"hearsay/core/author/edit"
	"hearsay/core/base/refusal"
	"hearsay/core/run/learn"
	"hearsay/core/run/study"
	"hearsay/render/scene"
	"hearsay/render/svg"
)

// studying is a session's share of a study. Every engine of the page's pool does jobs, and one of
// them also gathers the outcomes and draws them.
type studying struct {
	study    *study.Study
	worker   *study.Worker
	outcomes []*study.Outcome
	result   study.Result // of the outcomes; nil when stale
}

// studySlice is how long an engine works before it answers, and so how often progress moves.
const studySlice = 80 * time.Millisecond

type studySize struct {
	Runs int `json:"runs"`
	Jobs int `json:"jobs"` // the runs, and then any forecasts
}

// studyOffer is what suits the scenario on screen.
type studyOffer struct {
	Settings []study.Suggestion `json:"settings"`
	Errors   []scene.Choice     `json:"errors"`
}

type studyJob struct {
	Job int `json:"job"`
}

type studyOutcomes struct {
	Outcomes []study.Outcome `json:"outcomes"`
}

type studyProgress struct {
	Outcome  *study.Outcome `json:"outcome"` // nil until the job is done
	Fraction float64        `json:"fraction"`
}

type studyView struct {
	View   scene.View    `json:"view"`
	Cursor *scene.Cursor `json:"cursor"`
}

type studyPicture struct {
	SVG     string        `json:"svg"`
	Summary string        `json:"summary"`
	Choices scene.Choices `json:"choices"`
	scene.Reading
}

func init() {
	registerQuery("study.suggest", func(now edit.State, _ none) studyOffer {
		now.Step = 0
		return studyOffer{study.Suggest(now), scene.MeasureChoices(learn.MeasuresOf(now.Scenario))}
	})
	register("study.begin", func(s *Session, plan study.Plan, file []byte) studySize {
		begun := refusal.Must(study.New(file, plan))
		s.studying = studying{study: begun, worker: begun.NewWorker(), outcomes: make([]*study.Outcome, begun.Jobs())}
		return studySize{begun.Runs(), begun.Jobs()}
	})
	registerStudy("study.work", (*studying).work)
	registerStudy("study.gather", (*studying).gather)
	registerStudy("study.picture", (*studying).picture)
	registerStudy("study.csv", func(s *studying, _ none) []byte { return s.current().CSV() })
	registerStudy("study.curves", (*studying).curves)
	registerStudy("study.open", func(s *studying, args studyJob) withBytes[place] {
		file, step, err := s.study.Open(args.Job)
		refusal.Check(err)
		return withBytes[place]{place{Step: step}, file}
	})
}

// registerStudy adds a command that needs a study to have begun.
func registerStudy[Args, Result any](name string, run func(s *studying, args Args) Result) {
	register(name, func(s *Session, args Args, _ []byte) Result {
		if s.studying.study == nil {
			refusal.Raise(errors.New("no study has begun"))
		}
		return run(&s.studying, args)
	})
}

func (s *studying) check(job int) {
	if job < 0 || job >= len(s.outcomes) {
		refusal.Raise(fmt.Errorf("the study has no run %d", job))
	}
}

func (s *studying) work(args studyJob) studyProgress {
	s.check(args.Job)
	outcome, fraction := s.worker.Work(args.Job, studySlice)
	return studyProgress{outcome, fraction}
}

func (s *studying) gather(args studyOutcomes) none {
	for _, outcome := range args.Outcomes {
		s.check(outcome.Job)
		s.outcomes[outcome.Job], s.result = &outcome, nil
	}
	return none{}
}

func (s *studying) current() study.Result {
	if s.result == nil {
		s.result = s.study.Result(s.outcomes)
	}
	return s.result
}

func (s *studying) curves(none) []byte {
	sweep, ok := s.current().(*study.Sweep)
	if !ok {
		refusal.Raise(errors.New("only a sweep has a table of curves"))
	}
	return sweep.CurvesCSV()
}

func (s *studying) picture(args studyView) studyPicture {
	result := s.current()
	figure, choices, err := cmp.Or(args.View.Figure, &scene.Figure{}).ForStudy(result)
	refusal.Check(err)
	drawn, reading := scene.Study(result, args.View, args.Cursor)
	summary := []string{result.Summary()}
	if figure.Plot == scene.PlotCurves || figure.Plot == scene.PlotFinal { // the others draw no forecast
		summary = append(summary, study.ForecastNotes(result)...)
	}
	return studyPicture{svg.Paint(drawn), strings.Join(summary, " "), choices, reading}
}
