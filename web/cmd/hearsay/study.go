package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"hearsay/core/base/field"
	"hearsay/core/model/scenario"
	"hearsay/core/run/study"
	"hearsay/render/scene"
	"hearsay/render/svg"
)

func init() {
	commands["sweep"] = command{operands: "FILE", summary: "Print the final error for each value of one or two settings.", define: defineSweep}
}

// studyFlags are those that an ensemble and a sweep share.
type studyFlags struct {
	runs, workers whole
	svg, csv      *string
}

func defineStudy(flags *flag.FlagSet, runsUsage string) *studyFlags {
	f := &studyFlags{runs: whole{least: 1, most: study.MaxRuns}, workers: whole{least: 1, most: 1024}}
	flags.Var(&f.runs, "runs", runsUsage)
	flags.Var(&f.workers, "workers", "make `N` runs at a time, in place of one for each core")
	f.svg = flags.String("svg", "", "also draw the runs in `FILE`")
	f.csv = flags.String("csv", "", "also write the runs as a table in `FILE`")
	return f
}

// runEnsemble is `run --runs N`. A run that diverged is an error, after the result is printed.
func (f *studyFlags) runEnsemble(c call, s *scenario.Scenario) error {
	ensemble, err := study.Of(s, int(f.runs.value))
	if err != nil {
		return err
	}
	result, err := f.conduct(c, ensemble)
	if err == nil && len(result.(*study.Ensemble).Diverged) > 0 {
		err = errors.New(result.Summary())
	}
	return err
}

func defineSweep(flags *flag.FlagSet) action {
	f, override := defineStudy(flags, "average over `N` seeds for each value (default 1)"), defineOverrides(flags)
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
	return func(c call) error {
		if n := len(plan.Settings); n < 1 || n > 2 {
			return usagef("give --set PATH=VALUES once or twice, such as --set noise.sigma=0.01:1:5:log")
		}
		if plan.Runs = max(1, int(f.runs.value)); override.steps.given {
			plan.Steps = new(int(override.steps.value))
		}
		if override.seed.given && slices.ContainsFunc(plan.Settings, func(s study.Setting) bool { return slices.Contains(s.Paths(), "seed") }) {
			return usagef("the seed is both swept and fixed; keep one")
		}
		file, err := override.readFile(c, c.operands[0])
		if err != nil {
			return err
		}
		sweep, err := study.New(file, plan)
		if errors.As(err, new(*field.Error)) {
			return fmt.Errorf("%s: %w", c.operands[0], err)
		} else if err != nil {
			return err
		}
		result, err := f.conduct(c, sweep)
		for _, cell := range result.(*study.Sweep).Cells {
			if cell.Refused != "" {
				say(c.stderr, "hearsay: warning: refused %s", cell.Refused)
			}
		}
		for _, notice := range result.(*study.Sweep).Notices() {
			say(c.stderr, "hearsay: warning: %s", notice)
		}
		return err
	}
}

// conduct does a study and prints its result. The files come after, so a bad path loses no work.
func (f *studyFlags) conduct(c call, s *study.Study) (study.Result, error) {
	const notches = 1000
	bar := progressbar.NewOptions(notches,
		progressbar.OptionSetWriter(c.stderr), progressbar.OptionSetDescription(fmt.Sprintf("%d runs", s.Jobs())),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionShowElapsedTimeOnFinish())
	workers := runtime.GOMAXPROCS(0)
	if f.workers.given {
		workers = int(f.workers.value)
	}
	// A bar that cannot be drawn is no reason to stop.
	result := s.Result(s.RunAll(workers, func(fraction float64) { _ = bar.Set(min(int(fraction*notches), notches-1)) }))
	_ = bar.Finish()
	say(c.stderr, "")

	err := printJSON(c, result)
	if *f.svg != "" {
		picture, _ := scene.Study(result, scene.View{}, nil)
		err = errors.Join(err, os.WriteFile(*f.svg, []byte(svg.Paint(picture)), 0o644))
	}
	if *f.csv != "" {
		err = errors.Join(err, os.WriteFile(*f.csv, result.CSV(), 0o644))
	}
	return result, err
}
