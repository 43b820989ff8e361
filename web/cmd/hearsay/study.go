package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"hearsay/core/base/field"
	"hearsay/core/base/refusal"
	"hearsay/core/model/scenario"
	"hearsay/core/run/study"
	"hearsay/render/scene"
	"hearsay/render/svg"
)

// studyFlags are those that an ensemble and a sweep share.
type studyFlags struct {
	runs, workers whole
	svg, csv      *string
	forecast      *bool // nil if it is not given
	*look
}

func defineStudy(flags *flag.FlagSet, runsUsage, csvUsage, horizontals string) *studyFlags {
	f := &studyFlags{runs: whole{least: 1, most: study.MaxRuns}, workers: whole{least: 1, most: 1024}, look: defineLook(flags, horizontals)}
	flags.Var(&f.runs, "runs", runsUsage)
	flags.Var(&f.workers, "workers", "make `N` runs at a time, in place of one for each core")
	f.svg = flags.String("svg", "", "also draw the runs in `FILE`")
	f.csv = flags.String("csv", "", csvUsage)
	flags.BoolFunc("forecast", "add the forecasts to the result; a plot of curves has them anyway, unless --forecast=false", func(text string) error {
		wanted, err := strconv.ParseBool(text)
		f.forecast = &wanted
		return err
	})
	flags.Func("level", "draw a reference line at `NAME=VALUE`, as the vertical axis reads", f.setLevel)
	flags.BoolVar(&f.figure.NoBands, "no-bands", false, "leave out the bands, single runs and error bars")
	flags.Lookup("y").Usage += "; for curves, nk multiplies by nodes × steps"
	return f
}

// prepare completes a plan from the flags, and refuses a figure that its study cannot give.
func (f *studyFlags) prepare(plan study.Plan, begin func(study.Plan) *study.Study) *study.Study {
	plan.Runs, plan.Error = max(1, int(f.runs.value)), f.read().Figure.Error
	s := begin(plan)
	figure, _, err := f.figure.ForStudy(s.Result(make([]*study.Outcome, s.Jobs())))
	checkUsage(err)
	if drawn := *f.svg != "" && figure.Plot == scene.PlotCurves; *cmp.Or(f.forecast, &drawn) {
		s = s.WithForecasts()
	}
	return s
}

// runEnsemble is `run --runs N`. A run of the scenario's own learner that diverged is an error,
// after the result is printed.
func (f *studyFlags) runEnsemble(c call, s *scenario.Scenario, compare []string) {
	prepared := f.prepare(study.Plan{Compare: compare}, func(plan study.Plan) *study.Study { return refusal.Must(study.Of(s, plan)) })
	result, err := f.conduct(c, prepared)
	ensemble := result.(*study.Ensemble)
	for _, other := range ensemble.Comparisons {
		if n := len(other.Diverged); n > 0 {
			c.warn(fmt.Sprintf("with %s, %d of %d runs diverged", other.Name, n, ensemble.Runs))
		}
	}
	if err == nil && len(ensemble.Diverged) > 0 {
		err = errors.New(result.Summary())
	}
	refusal.Check(err)
}

func defineSweep(flags *flag.FlagSet) action {
	f := defineStudy(flags, "average over `N` seeds for each value (default 1)", "also write the cells as a table in `FILE`", "setting or lambda2; for curves, steps or bits")
	override := defineOverrides(flags)
	defineWord(flags, &f.figure.Plot, "plot", "draw the `KIND` final, rate or curves; for two settings also map")
	curves := flags.String("curves", "", "also write every cell's whole curve as a table in `FILE`")
	var plan study.Plan
	flags.Func("set", "sweep `PATH=VALUES`, such as noise.sigma=0.1,0.2 or gains.a.power=0.4:1.2:9; give it once or twice", func(text string) error {
		path, values, ok := strings.Cut(text, "=")
		if !ok {
			return errors.New("expected PATH=VALUES")
		}
		setting := study.Setting{Path: path, Values: values}
		plan.Settings = append(plan.Settings, setting)
		return setting.Check()
	})
	return func(c call) {
		if n := len(plan.Settings); n < 1 || n > 2 {
			misuse("give --set PATH=VALUES once or twice, such as --set noise.sigma=0.01:1:5:log")
		}
		if override.steps.given {
			plan.Steps = new(int(override.steps.value))
		}
		if override.seed.given && slices.ContainsFunc(plan.Settings, func(s study.Setting) bool { return slices.Contains(s.Paths(), "seed") }) {
			misuse("the seed is both swept and fixed; keep one")
		}
		file, _ := override.readFile(c, c.operands[0])
		prepared := f.prepare(plan, func(plan study.Plan) *study.Study {
			s, err := study.New(file, plan)
			if errors.As(err, new(*field.Error)) {
				checkFile(c.operands[0], err)
			}
			return refusal.Must(s, err)
		})
		result, err := f.conduct(c, prepared)
		sweep := result.(*study.Sweep)
		warnOfCells(c, sweep)
		if *curves != "" {
			err = errors.Join(err, os.WriteFile(*curves, sweep.CurvesCSV(), 0o644))
		}
		refusal.Check(err)
	}
}

func warnOfCells(c call, sweep *study.Sweep) {
	for _, cell := range sweep.Cells {
		if cell.Refused != "" {
			c.warn("refused " + cell.Refused)
		}
	}
	c.warn(sweep.Notices()...)
	if note := sweep.GainsNote(); note != "" {
		c.note("%s", note)
	}
}

// conduct does a study and prints its result. The files come after, so a bad path loses no work.
func (f *studyFlags) conduct(c call, s *study.Study) (study.Result, error) {
	const notches = 1000
	bar := progressbar.NewOptions(notches,
		progressbar.OptionSetWriter(c.stderr), progressbar.OptionSetDescription(fmt.Sprintf("%d runs", s.Runs())),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionShowElapsedTimeOnFinish())
	workers := cmp.Or(int(f.workers.value), runtime.GOMAXPROCS(0))
	// A bar that cannot be drawn is no reason to stop.
	outcomes := s.RunAll(workers, func(fraction float64) { _ = bar.Set(min(int(fraction*notches), notches-1)) })
	_ = bar.Finish()
	say(c.stderr, "")

	drawn := s.Result(outcomes)
	for _, note := range study.ForecastNotes(drawn) {
		c.note("%s", note)
	}
	result := drawn
	if f.forecast == nil { // asking for a picture does not change the numbers
		result = s.Result(outcomes[:s.Runs()])
	}
	err := printJSON(c, result)
	if *f.svg != "" {
		picture, _ := scene.Study(drawn, f.read(), nil)
		err = errors.Join(err, os.WriteFile(*f.svg, []byte(svg.Paint(picture)), 0o644))
	}
	if *f.csv != "" {
		err = errors.Join(err, os.WriteFile(*f.csv, result.CSV(), 0o644))
	}
	return result, err
}
