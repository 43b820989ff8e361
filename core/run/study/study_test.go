package study_test

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"hearsay/core"
	"hearsay/core/author/edit"
	"hearsay/core/model/theory"
	"hearsay/core/run/frame"
	"hearsay/core/run/study"
)

// scalar is one node that reads 2 + noise at six steps in ten.
const scalar = `{"steps": 2000, "graph": {"nodes": 1, "edges": []}, "noise": {"sigma": 0.5},
	"gains": {"a": {"scale": 1, "offset": 2, "power": 0.7}},
	"problem": {"type": "linear", "truth": [2], "sensors": {"type": "matrices", "H": [[1]], "availability": 0.6}}}`

const network = `{"steps": 300, "seed": 7, "graph": {"type": "random", "nodes": 6}, "links": {"failure": 0.2},
	"problem": {"type": "linear", "truth": [1, -1]}}`

func begin(t *testing.T, text string, plan study.Plan) *study.Study {
	t.Helper()
	s, err := study.New([]byte(text), plan)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func runAll(s *study.Study) []*study.Outcome { return s.RunAll(2, func(float64) {}) }

func over(pathsAndValues ...string) (settings []study.Setting) {
	for i := 0; i < len(pathsAndValues); i += 2 {
		settings = append(settings, study.Setting{Path: pathsAndValues[i], Values: pathsAndValues[i+1]})
	}
	return settings
}

// With e ← (1 − aδ)e + aδv, the mean square follows m ← (1 − 2ap + a²p)m + a²pσ².
func TestMeanSquareMatchesItsRecursion(t *testing.T) {
	s := begin(t, scalar, study.Plan{Runs: 2000})
	e := s.Ensemble(runAll(s))
	want := []float64{4}
	for k := range 2000 {
		a := math.Pow(float64(k+2), -0.7)
		want = append(want, (1-2*a*0.6+a*a*0.6)*want[k]+a*a*0.6*0.25)
	}
	for i, k := range e.Steps {
		if gap := math.Abs(e.MeanSquare[i] - want[k]); gap > 4*e.StandardError[i] || e.StandardError[i] > 0.06*want[k] {
			t.Errorf("step %d: %g ± %g, want %g", k, e.MeanSquare[i], e.StandardError[i], want[k])
		}
	}
	if slope := math.Log(want[e.Fit.To]/want[e.Fit.From]) / math.Log(float64(e.Fit.To)/float64(e.Fit.From)); math.Abs(e.Fit.Slope-slope) > 0.04 {
		t.Errorf("slope %g, want %g", e.Fit.Slope, slope)
	}
	// Late errors are Gaussian, so their squares have the percentiles of χ² with one degree.
	if last := len(e.Steps) - 1; math.Abs(e.Upper[last]/want[2000]-2.706) > 0.3 || math.Abs(e.Lower[last]/want[2000]-0.0158) > 0.006 {
		t.Errorf("the band is %g to %g around %g", e.Lower[last], e.Upper[last], want[2000])
	}
}

func TestResultDoesNotDependOnHowWorkIsShared(t *testing.T) {
	for _, settings := range [][]study.Setting{nil, over("noise.sigma", "0, 1", "graph.nodes", "2:4:3")} {
		s := begin(t, network, study.Plan{Runs: 5, Settings: settings})
		done := 0.0
		want := s.Result(s.RunAll(1, func(fraction float64) { done = fraction }))
		if math.Abs(done-1) > 1e-9 {
			t.Errorf("progress ends at %g", done)
		}
		// Backwards, in the smallest slices, and through JSON as between Workers.
		sliced, worker := make([]*study.Outcome, s.Jobs()), s.NewWorker()
		for job := s.Jobs() - 1; job >= 0; job-- {
			for sliced[job] == nil {
				outcome, _ := worker.Work(job, 0)
				sent, _ := json.Marshal(outcome)
				if err := json.Unmarshal(sent, &sliced[job]); err != nil {
					t.Fatal(err)
				}
			}
		}
		if !reflect.DeepEqual(s.Result(sliced), want) || !reflect.DeepEqual(s.Result(s.RunAll(7, func(float64) {})), want) {
			t.Errorf("over %v the results differ", settings)
		}
	}
}

func TestAnOpenedRunIsTheOneMeasured(t *testing.T) {
	for _, settings := range [][]study.Setting{nil, over("graph.type", "geometric, ring")} {
		s := begin(t, network, study.Plan{Runs: 3, Steps: new(400), Settings: settings})
		for job, outcome := range runAll(s) {
			file, step, err := s.Open(job)
			if err != nil {
				t.Fatal(err)
			}
			result, err := core.Run(file)
			got, want := floats.Dot(result.Errors.RMS, result.Errors.RMS)/6, outcome.Squares[len(outcome.Squares)-1]
			if err != nil || step != 400 || math.Abs(got/want-1) > 1e-12 {
				t.Errorf("job %d opens at step %d with %g, want %g (%v)", job, step, got, want, err)
			}
		}
	}
}

func TestDivergedRunsEndTheMean(t *testing.T) {
	file, _ := edit.Set([]byte(scalar), "gains.a", `{"scale": 3, "power": 0}`)
	s := begin(t, string(file), study.Plan{Runs: 8, Steps: new(830)}) // about 500 doublings, in 830 ± 25 steps
	e := s.Ensemble(runAll(s))
	if n := len(e.Diverged); n == 0 || n == 8 || e.Fit != nil || len(e.MeanSquare) == len(e.Steps) {
		t.Fatalf("%d diverged, the fit is %v, and the mean has %d of %d steps", n, e.Fit, len(e.MeanSquare), len(e.Steps))
	}
	if _, err := json.Marshal(e); err != nil || !strings.Contains(e.Summary(), "diverged") || strings.Contains(string(e.CSV()), "Inf") {
		t.Errorf("%v: %s", err, e.Summary())
	}
}

func TestSweepMarksTheTheoremsRegion(t *testing.T) {
	s := begin(t, network, study.Plan{Runs: 2, Settings: over("gains.a.power", "0.4:1.1:8", "gains.b.power + gains.a.offset", "0.7, 1")})
	if sweep := s.Sweep(runAll(s)); sweep.Cells[3].Verdict != theory.Fails || len(sweep.Cells[3].Because) != 1 {
		t.Errorf("with failing links: %+v", sweep.Cells[3])
	}
	s = begin(t, `{"steps": 200, "problem": {"type": "linear", "truth": [1]}}`,
		study.Plan{Runs: 1, Settings: over("gains.a.power", "0.4:1.1:8", "gains.b.power", "0.5, 0.7, 1")})
	var covered []string
	for _, cell := range s.Sweep(runAll(s)).Cells {
		if cell.Verdict == theory.Holds {
			covered = append(covered, fmt.Sprintf("%s", cell.Values))
		}
	}
	if got := strings.Join(covered, " "); got != "[0.7 0.7] [1 1]" {
		t.Errorf("covered: %s", got)
	}
}

func TestSweepKeepsGoingPastBadCells(t *testing.T) {
	s := begin(t, scalar, study.Plan{Runs: 2, Settings: over("gains.a", `{"scale": -1}, {"scale": 0.1, "power": 0}, {"scale": 9, "power": 0}, "=1+1"`)})
	outcomes := runAll(s)
	sweep := s.Sweep(outcomes)
	if c := sweep.Cells; !strings.Contains(c[0].Refused, "gains.a.scale: found -1") || *c[1].Error > 0.3 || c[2].Error != nil || c[2].Diverged != 2 {
		t.Errorf("got %+v", c)
	}
	if table := string(sweep.CSV()); !strings.Contains(table, "\n'=1+1,") || strings.Count(table, "\n") != 5 {
		t.Errorf("got\n%s", table)
	}
	outcomes[3] = nil
	if cell := s.Sweep(outcomes).Cells[1]; !cell.Pending || cell.Error != nil {
		t.Errorf("an unfinished cell is %+v", cell)
	}
}

func TestValues(t *testing.T) {
	for text, want := range map[string]string{
		"0.3:0.7:5":               "[0.3 0.4 0.5 0.6 0.7]",
		"−0.3 : 0.3 : 3":          "[-0.3 0 0.3]",
		"0.01:1:5:LOG":            "[0.01 0.03162 0.1 0.3162 1]",
		"2:32:5:log":              "[2 4 8 16 32]",
		"1e-9:3e-9:3":             "[1e-09 2e-09 3e-09]",
		"1000000000:1000000001:3": "[1e+09 1.0000000005e+09 1.000000001e+09]",
		"1, .5,1e-3":              "[1 0.5 0.001]",
	} {
		s := begin(t, scalar, study.Plan{Runs: 1, Settings: over("noise.bias", text)})
		if got := fmt.Sprintf("%s", s.Sweep(make([]*study.Outcome, s.Jobs())).Axes[0].Values); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for phrase, plan := range map[string]study.Plan{
		"limit of 10000":       {Runs: 10001},
		`no "heldOut"`:         {Runs: 1, Error: "held-out"},
		"expected rms,":        {Runs: 1, Error: "max"},
		"cannot compare":       {Runs: 1, Compare: []string{"difusion"}},
		"expected 1":           {},
		"found -1 steps":       {Runs: 1, Steps: new(-1)},
		`did you mean "sigma"`: {Runs: 1, Settings: over("noise.sigm", "1, 2")},
		"FROM:TO:COUNT":        {Runs: 1, Settings: over("noise.sigma", "1:2")},
		"limit of 100,":        {Runs: 1, Settings: over("noise.sigma", "1:2:101")},
		"above 0 for log":      {Runs: 1, Settings: over("noise.sigma", "0:2:3:log")},
		"empty entry":          {Runs: 1, Settings: over("noise.sigma", "1,,2")},
		"found 0, expected":    {Runs: 1, Settings: over("noise.sigma", " ")},
		`found "NaN"`:          {Runs: 1, Settings: over("noise.sigma", "NaN")},
		"expected a path":      {Runs: 1, Settings: over("", "1")},
		"swept twice":          {Runs: 1, Settings: over("noise.sigma", "1", "noise", "{}")},
		"runs no comparisons":  {Runs: 1, Settings: over("comparisons.0.links.period", "1, 5")},
		"swept and fixed":      {Runs: 1, Steps: new(5), Settings: over("steps", "1, 2")},
		"one or two":           {Runs: 1, Settings: over("a", "1", "b", "1", "c", "1")},
		"limit of 100000":      {Runs: 11, Settings: over("noise.sigma", "1:2:100", "noise.bias", "1:2:100")},
	} {
		if _, err := study.New([]byte(scalar), plan); err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("got %v, want %q", err, phrase)
		}
	}
	_, err := study.New([]byte(`{"problem": {"type": "approximation", "A": 1, "b": "sin(k)"}}`), study.Plan{Runs: 1})
	if err == nil || !strings.Contains(err.Error(), `"truth"`) {
		t.Errorf("without a truth: %v", err)
	}
}

func FuzzSetting(f *testing.F) {
	f.Add("noise.sigma", "0:1:5")
	f.Add("gains.a.power + gains.b.power", "1e-300:1e100:3:log")
	f.Add("problem.truth[0]", `1, "a", [2]`)
	f.Fuzz(func(t *testing.T, path, values string) {
		s, err := study.New([]byte(scalar), study.Plan{Runs: 1, Steps: new(2), Settings: over(path, values)})
		if err != nil {
			return
		}
		if _, err := json.Marshal(s.Result(runAll(s))); err != nil {
			t.Fatal(err)
		}
	})
}

func TestAComparisonIsTheEnsembleOfItsOwnScenario(t *testing.T) {
	file, _ := edit.Set([]byte(network), "comparisons", `[{"name": "rarely", "links": {"period": 5}}]`)
	s := begin(t, string(file), study.Plan{Runs: 3, Compare: []string{"alone", "consensus", "alone"}, Forecast: true})
	e := s.Ensemble(runAll(s))
	if len(e.Comparisons) != 2 || e.Comparisons[0].Name != "rarely" || len(e.Paths) != 3 {
		t.Fatalf("got %+v", e.Comparisons)
	}
	file, _ = edit.Set([]byte(network), "links", `{"period": 5}`)
	own := begin(t, string(file), study.Plan{Runs: 3})
	want, got, alone := own.Ensemble(runAll(own)), e.Comparisons[0], e.Comparisons[1]
	if !slices.Equal(got.MeanSquare, want.MeanSquare) || !slices.Equal(got.Bits, want.Bits) || slices.Max(got.Bits) == 0 || slices.Max(alone.Bits) != 0 {
		t.Errorf("got %v after %v bits, want %v after %v", got.MeanSquare, got.Bits, want.MeanSquare, want.Bits)
	}
	if notes := study.ForecastNotes(e); len(alone.Forecast) != len(e.Steps) || got.Forecast != nil || !strings.Contains(strings.Join(notes, " "), `For "rarely", there is no forecast`) {
		t.Errorf("got %v and %q", alone.Forecast, notes)
	}
}

func TestEachMeasureIsThatOfTheResult(t *testing.T) {
	const text = `{"steps": 40, "graph": {"type": "ring", "nodes": 3}, "problem": {"type": "kernel", "domain": [0, 3],
		"truth": {"centers": [1, 2], "weights": [1, -1]}, "heldOut": [[0.5, 1], [2, 0]]}}`
	result, err := core.Run([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	for measure, errors := range map[frame.Measure][]float64{"": result.Errors.RMS, "norm": result.Errors.Norm, "held-out": result.Errors.HeldOut} {
		s := begin(t, text, study.Plan{Runs: 1, Error: measure})
		e := s.Ensemble(runAll(s))
		if got, want := e.MeanSquare[len(e.Steps)-1], floats.Dot(errors, errors)/3; !(math.Abs(got/want-1) < 1e-12) {
			t.Errorf("%q: %g, want %g", measure, got, want)
		}
	}
	s := begin(t, text, study.Plan{Runs: 1, Error: "norm", Settings: over("problem.truth", `{"centers": [1], "weights": [1]}, "sin(x)"`)})
	if cells := s.Sweep(runAll(s)).Cells; cells[0].Error == nil || !strings.Contains(cells[1].Refused, "Hilbert norm is unknown") {
		t.Errorf("got %+v", cells)
	}
}

// Error bars must be as wide as the scatter of sweeps on other seeds.
func TestStandardErrorsMatchTheScatter(t *testing.T) {
	s := begin(t, scalar, study.Plan{Runs: 50, Steps: new(600), Settings: over("seed", "0:3900:40")})
	var errors, slopes, errorBars, slopeBars []float64
	for _, cell := range s.Sweep(runAll(s)).Cells {
		errors, errorBars = append(errors, *cell.Error), append(errorBars, *cell.StandardError)
		if fit := cell.Curve.Fit; fit != nil {
			slopes, slopeBars = append(slopes, fit.Slope), append(slopeBars, fit.StandardError)
		}
	}
	for name, ratio := range map[string]float64{
		"error": stat.Mean(errorBars, nil) / stat.StdDev(errors, nil), "slope": stat.Mean(slopeBars, nil) / stat.StdDev(slopes, nil),
	} {
		if !(math.Abs(ratio-1) < 0.3) { // a deviation from 40 values is good to 11%
			t.Errorf("the bars of the %s are %g times its scatter", name, ratio)
		}
	}
}
