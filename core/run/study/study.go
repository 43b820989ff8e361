// Package study repeats a scenario: over seeds for an ensemble, and over settings for a sweep.
//
// A study is a numbered list of jobs: its runs, and then any forecasts. A job's outcome depends
// on its number alone, and outcomes are summed in the order of their numbers, so the result is
// the same however the jobs are shared among goroutines or Workers.
package study

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hearsay/core/author/edit"
	"hearsay/core/base/field"
	"hearsay/core/base/refusal"
	"hearsay/core/model/problem"
	"hearsay/core/model/scenario"
	"hearsay/core/run/frame"
	"hearsay/core/run/learn"
)

// Limits on a study.
const (
	MaxRuns   = 10_000
	MaxValues = 100 // of one setting
	MaxJobs   = 100_000
	MaxCurves = 20 // in one plot, and so with forecasts
)

// Plan says what to repeat.
type Plan struct {
	Runs     int           `json:"runs"`     // seeds, for each combination of settings
	Steps    *int          `json:"steps"`    // in place of the scenario's
	Settings []Setting     `json:"settings"` // none for an ensemble; one or two for a sweep
	Error    frame.Measure `json:"error"`
	Compare  []string      `json:"compare"` // types of learner that an ensemble runs beside the scenario's own and its comparisons
	Forecast bool          `json:"forecast"`
}

// Study is a plan that has been found valid. It never changes.
type Study struct {
	runs     int
	steps    *int
	axes     []Axis
	base     edit.State
	methods  []scenario.Comparison // the cells of an ensemble
	measure  frame.Measure
	forecast bool
}

// New prepares a study of a scenario file.
func New(file []byte, plan Plan) (_ *Study, err error) {
	defer refusal.Catch(&err)
	return prepare(refusal.Must(edit.Read(file)), plan)
}

// Of prepares an ensemble of a scenario that has been read. Without its file, [Study.Open] fails.
func Of(base *scenario.Scenario, plan Plan) (*Study, error) {
	return prepare(edit.State{Scenario: base}, plan)
}

func prepare(base edit.State, plan Plan) (_ *Study, err error) {
	defer refusal.Catch(&err)
	s := &Study{runs: plan.Runs, steps: plan.Steps, base: base, forecast: plan.Forecast}
	if s.runs < 1 || s.runs > MaxRuns {
		return nil, fmt.Errorf("found %d runs, expected 1 to the limit of %d", s.runs, MaxRuns)
	}
	if s.measure, err = learn.MeasureOf(base.Scenario, plan.Error); err != nil {
		return nil, fmt.Errorf("a study measures the error, but %w", err)
	}
	if s.steps != nil && (*s.steps < 0 || *s.steps > scenario.MaxSteps) {
		return nil, fmt.Errorf("found %d steps, expected 0 to the limit of %d", *s.steps, scenario.MaxSteps)
	}
	if len(plan.Settings) == 0 {
		return s, s.chooseMethods(plan.Compare)
	}
	if len(plan.Compare) > 0 {
		return nil, errors.New("a sweep compares learners by the setting learner.type")
	}
	refusal.Check(s.readAxes(plan.Settings))
	if s.Runs() > MaxJobs {
		return nil, fmt.Errorf("this sweep needs %d runs, past the limit of %d; use fewer values or seeds", s.Runs(), MaxJobs)
	}
	sample := refusal.Must(s.tryCorners())
	for i, axis := range s.axes {
		s.axes[i].Title = edit.Title(sample, axis.paths...)
	}
	return s, nil
}

// chooseMethods lists the scenario, its comparisons, and the learners that are not yet among those.
func (s *Study) chooseMethods(learners []string) error {
	base := s.base.Scenario
	s.methods = append([]scenario.Comparison{{Name: base.MethodName(), Scenario: base}}, base.Comparisons...)
	for _, name := range learners {
		other, err := base.WithLearner(name)
		if err != nil {
			return fmt.Errorf("cannot compare with %q: %w", name, err)
		}
		if other.Bytes() > problem.MaxBytes {
			return fmt.Errorf("cannot compare with %q: it needs %s", name, problem.PastLimit(other.Bytes()))
		}
		other.Name = other.MethodName()
		if !slices.ContainsFunc(s.methods, func(m scenario.Comparison) bool { return m.Name == other.Name }) {
			s.methods = append(s.methods, other)
		}
	}
	return nil
}

func (s *Study) readAxes(settings []Setting) error {
	if len(settings) > 2 {
		return fmt.Errorf("found %d settings, and a sweep takes one or two", len(settings))
	}
	var paths []string
	for _, setting := range settings {
		axis, err := setting.read()
		if err != nil {
			return err
		}
		for _, path := range axis.paths {
			if slices.ContainsFunc(paths, func(other string) bool { return overlap(path, other) }) {
				return fmt.Errorf("%s is swept twice; name it once", path)
			}
			if overlap(path, "comparisons") {
				return fmt.Errorf("a sweep runs no comparisons, so %s would change nothing; sweep the scenario's own learner, links or gains", path)
			}
			if path == "steps" && s.steps != nil {
				return errors.New("the steps are both swept and fixed; keep one")
			}
			paths = append(paths, path)
		}
		s.axes = append(s.axes, axis)
	}
	return nil
}

// overlap reports whether one path is the other, or leads into it.
func overlap(a, b string) bool {
	a, b = strings.ReplaceAll(a, "[", ".")+".", strings.ReplaceAll(b, "[", ".")+"."
	return strings.HasPrefix(a, b) || strings.HasPrefix(b, a)
}

// tryCorners refuses at once a sweep that cannot work, as with a misspelt path. If only some
// values are refused, their cells say so and the rest are run. It answers a cell that works.
func (s *Study) tryCorners() (_ edit.State, first error) {
	cells, columns := s.cells(), len(s.axes[0].Values)
	for _, cell := range []int{0, cells - 1, columns - 1, cells - columns, cells / 2} {
		state, err := s.state(cell)
		if err == nil {
			return state, nil
		}
		first = cmp.Or(first, err)
	}
	return edit.State{}, first
}

// cells counts the combinations of settings, of which the first varies fastest, or the methods of an ensemble.
func (s *Study) cells() int {
	cells := max(len(s.methods), 1) // a sweep has no methods
	for _, axis := range s.axes {
		cells *= len(axis.Values)
	}
	return cells
}

// IsSweep reports whether s varies any setting.
func (s *Study) IsSweep() bool { return len(s.axes) > 0 }

// Runs counts the jobs that are runs. Job j is seed j mod runs of cell j / runs.
func (s *Study) Runs() int { return s.cells() * s.runs }

// Jobs counts the runs and forecasts.
func (s *Study) Jobs() int { return s.Runs() + s.forecasts() }

func (s *Study) runsOf(cell int, outcomes []*Outcome) []*Outcome {
	return outcomes[cell*s.runs:][:s.runs]
}

// valuesOf are those of a cell along each axis.
func (s *Study) valuesOf(cell int) (values []json.RawMessage) {
	for _, axis := range s.axes {
		values, cell = append(values, axis.Values[cell%len(axis.Values)]), cell/len(axis.Values)
	}
	return values
}

// state is the scenario with a cell's settings, changed as Settings would change it. A refusal
// names the cell, as its line and column are in no file.
func (s *Study) state(cell int) (edit.State, error) {
	if !s.IsSweep() {
		return edit.State{Text: s.base.Text, Scenario: s.methods[cell].Scenario}, nil
	}
	var types, values []edit.Operation // a type comes first, as it decides which other keys there are
	for i, value := range s.valuesOf(cell) {
		for _, path := range s.axes[i].paths {
			if o := (edit.Operation{Op: "set", Path: path, Text: string(value)}); strings.HasSuffix(path, ".type") {
				types = append(types, o)
			} else {
				values = append(values, o)
			}
		}
	}
	state, err := edit.Apply(s.base, append(types, values...)...)
	if errors.As(err, new(*field.Error)) {
		err = fmt.Errorf("with %s: %w", s.describe(cell), edit.Unplaced(err))
	} else if err == nil {
		if _, err = learn.MeasureOf(state.Scenario, s.measure); err != nil {
			err = fmt.Errorf("with %s: %w", s.describe(cell), err)
		}
	}
	return state, err
}

func (s *Study) describe(cell int) string { return describe(s.axes, s.valuesOf(cell)) }

func (s *Study) stepsOf(read *scenario.Scenario) int {
	if s.steps != nil {
		return *s.steps
	}
	return read.Steps
}

// seed counts up from the scenario's own, and wraps round at the largest that a file can hold.
func seed(read *scenario.Scenario, run int) int64 {
	return (read.Seed+int64(run)+scenario.MaxSeed)%(2*scenario.MaxSeed+1) - scenario.MaxSeed
}

// Open is a scenario file that makes the run of a job, and the step at which the study measured it.
func (s *Study) Open(job int) (file []byte, step int, err error) {
	defer refusal.Catch(&err)
	if job < 0 || job >= s.Runs() {
		return nil, 0, fmt.Errorf("the study has no run %d", job)
	}
	cell := refusal.Must(s.state(job / s.runs))
	file, read := []byte(cell.Text), cell.Scenario
	set := func(path string, value any) {
		file = refusal.Must(edit.Set(file, path, string(refusal.Must(json.Marshal(value)))))
	}
	if s.IsSweep() && read.Title != "" && read.Title == s.base.Scenario.Title {
		set("title", read.Title+", but with "+s.describe(job/s.runs))
	}
	if step = s.stepsOf(read); step > read.Steps {
		set("steps", step)
	}
	if run := job % s.runs; run > 0 {
		set("seed", seed(read, run))
		// A random graph follows the scenario's seed unless it has its own, and the study held it fixed.
		if reseeded, _ := scenario.Read(file); reseeded != nil && !sameGraph(reseeded, read) {
			set("graph.seed", read.Seed)
		}
	}
	return file, step, nil
}

func sameGraph(a, b *scenario.Scenario) bool {
	return slices.Equal(a.Graph.Edges, b.Graph.Edges) && slices.Equal(a.Graph.Layout(), b.Graph.Layout())
}
