package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"strconv"

	"hearsay/core/author/edit"
	"hearsay/core/model/scenario"
	"hearsay/core/run/learn"
)

func init() {
	commands["run"] = command{operands: "FILE", summary: "Run a scenario and print its estimates and errors as JSON.", define: defineRun}
}

func defineRun(flags *flag.FlagSet) action {
	override := defineOverrides(flags)
	many := defineStudy(flags, "run `N` seeds, and print their mean-square error")
	return func(c call) error {
		s, err := override.readScenario(c)
		if err != nil {
			return err
		}
		if many.runs.given {
			return many.runEnsemble(c, s)
		}
		if many.workers.given || *many.svg != "" || *many.csv != "" {
			return usagef("--workers, --svg and --csv are for an ensemble; add --runs N")
		}
		if err := learn.CheckResultSize(s); err != nil {
			return err
		}
		run := learn.New(s, learn.Options{})
		if err := run.AdvanceTo(s.Steps); err != nil {
			return err
		}
		return printResult(c, run.Result())
	}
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

// readFile writes the seed into the text, since the seed also makes random graphs.
func (o *overrides) readFile(c call, path string) ([]byte, error) {
	file, err := readScenarioFile(c, path)
	if err != nil || !o.seed.given {
		return file, err
	}
	// Reading the file as it stands keeps the lines and columns of its faults true.
	if err := scenario.Validate(file); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return edit.Set(file, "seed", o.seed.String())
}

// readScenario reads the first operand, and prints its warnings.
func (o *overrides) readScenario(c call) (*scenario.Scenario, error) {
	file, err := o.readFile(c, c.operands[0])
	if err != nil {
		return nil, err
	}
	s, err := scenario.Read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.operands[0], err)
	}
	if o.steps.given {
		s = s.WithSteps(int(o.steps.value))
	}
	printWarnings(c, s)
	return s, nil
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
