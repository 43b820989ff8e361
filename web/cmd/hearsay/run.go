package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"hearsay/core/author/edit"
	"hearsay/core/author/export"
	"hearsay/core/base/refusal"
	"hearsay/core/model/learner"
	"hearsay/core/model/scenario"
	"hearsay/core/run/learn"
	"hearsay/core/run/timeline"
)

func defineRun(flags *flag.FlagSet) action {
	override := defineOverrides(flags)
	many := defineStudy(flags, "run `N` seeds, and print their mean-square error", "also write the history of the error, or the runs, as a table in `FILE`", "steps or bits")
	compare := flags.String("compare", "", "also run the learners in this `LIST`, for --runs or --csv: "+strings.Join(learner.Types().Names(), ", "))
	return func(c call) {
		s := override.readScenario(c)
		if many.runs.given {
			many.runEnsemble(c, s, splitList(*compare))
			return
		}
		var stray string
		flags.Visit(func(f *flag.Flag) {
			if !slices.Contains([]string{"steps", "seed", "csv"}, f.Name) && (f.Name != "compare" || *many.csv == "") {
				stray = f.Name
			}
		})
		if stray != "" {
			misuse("--%s is for an ensemble; add --runs N", stray)
		}
		refusal.Check(learn.CheckResultSize(s))
		if *many.csv != "" {
			runWithHistory(c, compared(s, splitList(*compare)), *many.csv)
			return
		}
		run := learn.New(s, learn.Options{})
		refusal.Check(run.AdvanceTo(s.Steps))
		refusal.Check(printResult(c, run.Result()))
	}
}

// runWithHistory also writes the table that the page exports. That of a run that diverged ends there.
func runWithHistory(c call, run *timeline.Timeline, path string) {
	err := run.Seek(run.Scenario().Steps)
	if err == nil {
		err = printResult(c, run.Result())
	}
	refusal.Check(errors.Join(err, os.WriteFile(path, export.History(run.Frame(timeline.Options{})), 0o644)))
}

// compared is s at step 0 beside some other learners, unless one of them cannot run.
func compared(s *scenario.Scenario, learners []string) *timeline.Timeline {
	run := timeline.New(s)
	checkUsage(run.Compare(learners...))
	if reasons := run.LeftOut(); reasons != nil {
		refusal.Raise(errors.New(strings.Join(reasons, " ")))
	}
	return run
}

// printResult writes the estimates row by row: as text, all at once, they may be several times
// the size of the run.
func printResult(c call, result learn.Result) error {
	const key = `"estimates":[`
	rows := result.Estimates
	result.Estimates = [][]float64{}
	rest, err := json.Marshal(result)
	if err != nil {
		return err
	}
	head, tail, _ := bytes.Cut(rest, []byte(key))
	out := bufio.NewWriter(c.stdout) // it keeps its first error for Flush
	before := string(head) + key
	for _, row := range rows {
		text, err := json.Marshal(row)
		if err != nil {
			return err
		}
		_, _ = fmt.Fprintf(out, "%s%s", before, text)
		before = ","
	}
	say(out, "%s", tail)
	return out.Flush()
}

// overrides are --steps and --seed, which replace the file's values.
type overrides struct{ steps, seed whole }

func defineOverrides(flags *flag.FlagSet) *overrides {
	o := &overrides{whole{most: scenario.MaxSteps}, whole{least: -scenario.MaxSeed, most: scenario.MaxSeed}}
	flags.Var(&o.steps, "steps", "make `N` updates, in place of the file's steps")
	flags.Var(&o.seed, "seed", "use the seed `S`, in place of the file's")
	return o
}

// readFile writes the seed into the text, since the seed also makes random graphs. If it does, it
// first reads the file as it stands, which keeps the lines and columns of its faults true.
func (o *overrides) readFile(c call, path string) (file []byte, unseeded *scenario.Scenario) {
	if file = readScenarioFile(c, path); !o.seed.given {
		return file, nil
	}
	unseeded, err := scenario.Read(file)
	checkFile(path, err)
	return refusal.Must(edit.Set(file, "seed", o.seed.String())), unseeded
}

// readScenario reads the first operand, and prints its warnings.
func (o *overrides) readScenario(c call) *scenario.Scenario {
	file, unseeded := o.readFile(c, c.operands[0])
	s, err := scenario.ReadAfter(unseeded, file)
	checkFile(c.operands[0], err)
	if o.steps.given {
		s = s.WithSteps(int(o.steps.value))
	}
	c.warn(s.WarningTexts()...)
	return s
}

// whole is a flag for a whole number in a range, which may be written as 1e5.
type whole struct {
	value, least, most int64
	given              bool
}

func (w *whole) String() string { return strconv.FormatInt(w.value, 10) }

func (w *whole) Set(text string) error {
	number, err := strconv.ParseFloat(text, 64)
	if err != nil || number != math.Trunc(number) || number < float64(w.least) || number > float64(w.most) {
		return fmt.Errorf("expected a whole number from %d to %d", w.least, w.most)
	}
	w.value, w.given = int64(number), true
	return nil
}
