package forecast

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hearsay/core/model/gain"
	"hearsay/core/model/network"
	"hearsay/core/model/problem"
	"hearsay/core/model/scenario"
	"hearsay/core/model/stream"
	"hearsay/core/run/learn"
)

func read(t testing.TB, text string) *scenario.Scenario {
	t.Helper()
	s, err := scenario.Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func mustForecast(t testing.TB, s *scenario.Scenario, o Options) *Forecast {
	t.Helper()
	f, err := Of(s, o)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestCases(t *testing.T) {
	for _, name := range []string{"kernel", "matrices", "regressors"} {
		text, err := os.ReadFile("testdata/" + name + ".json")
		expected, err2 := os.ReadFile("testdata/" + name + ".expected.json")
		var want Result
		if err != nil || err2 != nil || json.Unmarshal(expected, &want) != nil {
			t.Fatal(name, err, err2)
		}
		for i, k := range want.Steps {
			got := mustForecast(t, read(t, string(text)).WithSteps(k), Options{}).Result()
			last := len(got.Steps) - 1
			meanSquare, bias := got.MeanSquare[last]/want.MeanSquare[i]-1, got.Bias[last]/want.Bias[i]-1
			if got.Steps[last] != k || !(math.Abs(meanSquare) < 0.005 && math.Abs(bias) < 0.005) {
				t.Errorf("%s, step %d: the mean square is off by %.2g and the bias by %.2g", name, k, meanSquare, bias)
			}
		}
	}
}

const (
	line   = `"type": "kernel", "domain": [0, 3]`
	square = `"type": "kernel", "domain": [[0, 2], [0, 1]], "grid": 12, "kernel": {"type": "gaussian", "width": 1.5}`
	ring3  = `"graph": {"type": "ring", "nodes": 3, "weight": 0.3}`
	events = `"events": [{"step": 5, "cut": [[0, 1]], "silence": [2]}, {"step": 20, "noise": {"sigma": 0.5, "bias": 0.2}},
		{"step": 30, "link": [[0, 1, 0.1]], "resume": [2], "gains": {"a": {"scale": 0.05, "power": 0}}}]`
)

// varied has each kind of draw that is covered, on three nodes.
var varied = map[string]string{
	"a jump outside the space": `"problem": {` + line + `, "truth": "sign(x-1.3) + 0.5*sin(40*x)", "baseline": 2, "inputs": {"type": "windows"}}, ` + events,
	"shared inputs":            `"problem": {` + line + `, "truth": "sin(40*x)", "initial": ["1", "x", "cos(3*x)"], "inputs": {"type": "windows", "shared": true}}, "noise": {"type": "uniform", "bias": -0.1}`,
	"points, and a gap":        `"problem": {` + line + `, "kernel": {"type": "matern52", "width": 2}, "truth": {"centers": [1, 3.5], "weights": [1, -1]}, "inputs": {"type": "regions", "regions": [[0, 0], [0.5, 1], [2, 2]]}}`,
	"a plane":                  `"problem": {` + square + `, "truth": "x*y + sign(x-y)", "inputs": {"type": "nearby"}}, "noise": {"type": "martingale", "sigma": 0.4}`,
	"a polynomial":             `"problem": {` + line + `, "kernel": {"type": "polynomial", "degree": 2}, "truth": "cos(x)"}, "noise": {"type": "student", "degrees": 9, "sigma": 0.5}`,
	"matrices":                 `"problem": {"type": "linear", "truth": [1, -2], "initial": [[3, 0], [0, 0], [-1, 4]], "sensors": {"type": "matrices", "availability": [0.3, 1, 0.8], "H": [[[1, 0], [1, 1]], null, [[0, 2]]]}}, ` + events,
	"uniform regressors":       `"problem": {"type": "linear", "truth": [1, -2], "sensors": {"type": "regressors", "distribution": "uniform", "rows": 2, "mixing": [[1, 0.5], [0, 1]]}}, "gains": {"a": {"scale": 0.15, "power": 0}}, "noise": {"bias": 0.3}`,
	"student regressors":       `"problem": {"type": "linear", "truth": [1, -2], "sensors": {"type": "regressors", "distribution": "student", "degrees": 12}}, "noise": {"sigma": 1}`,
}

// tally is a mean over runs.
type tally struct{ count, sum, squares float64 }

func (t *tally) add(x float64) { t.count, t.sum, t.squares = t.count+1, t.sum+x, t.squares+x*x }

func (t *tally) agrees(want float64) bool {
	mean := t.sum / t.count
	standardError := math.Sqrt(max(t.squares/t.count-mean*mean, 0) / t.count)
	return math.Abs(mean-want) <= 4*standardError+0.002*math.Abs(want)+1e-12
}

func TestEnsemblesAgree(t *testing.T) {
	const runs = 200
	for name, text := range varied {
		for learner := range learners {
			s := read(t, `{"steps": 60, "learner": {"type": "`+learner+`"}, `+ring3+`, `+text+`}`)
			points := slices.DeleteFunc(mustForecast(t, s, Options{Bands: true}).Points, func(p Point) bool {
				return !slices.Contains([]int{0, 2, 12, 60}, p.Step)
			})
			tallies := make([]struct{ grid, norm, value, spread tally }, len(points))
			for seed := range int64(runs) {
				run := learn.New(s, learn.Options{Seed: &seed})
				for i, p := range points {
					if err := run.AdvanceTo(p.Step); err != nil {
						t.Fatal(err)
					}
					result := run.Result()
					tallies[i].grid.add(meanSquare(result.Errors.RMS))
					tallies[i].norm.add(meanSquare(result.Errors.Norm))
					if p.Bands != nil {
						tallies[i].value.add(result.Estimates[0][1])
						tallies[i].spread.add(squared(result.Estimates[0][1] - p.Bands[0].Mean[1]))
					}
				}
			}
			for i, p := range points {
				got := tallies[i]
				if !got.grid.agrees(p.Grid.MeanSquare()) || got.norm.sum > 0 && !got.norm.agrees(p.Norm.MeanSquare()) {
					t.Errorf("%s, %s, step %d: runs give %g and %g, the forecast %g and %g", name, learner, p.Step, got.grid.sum/runs, got.norm.sum/runs, p.Grid.MeanSquare(), p.Norm.MeanSquare())
				}
				if p.Bands != nil && !(got.value.agrees(p.Bands[0].Mean[1]) && got.spread.agrees(squared(p.Bands[0].Deviation[1]))) {
					t.Errorf("%s, %s, step %d: runs give %g ± %g, the band %g ± %g", name, learner, p.Step, got.value.sum/runs, math.Sqrt(got.spread.sum/runs), p.Bands[0].Mean[1], p.Bands[0].Deviation[1])
				}
			}
		}
	}
}

func squared(x float64) float64 { return x * x }

func meanSquare(errors []float64) (mean float64) {
	for _, e := range errors {
		mean += e * e / float64(len(errors))
	}
	return mean
}

// literal is the error at every step, by the recursion alone, along the directions that a run a
// thousand times as long would need.
func literal(t rapid.TB, s *scenario.Scenario) (grid, norm []Error) {
	moments, err := s.Problem.(problem.Forecastable).Moments(1000*reach(s), MaxDirections)
	if err != nil {
		t.Fatalf("%v", err)
	}
	rule := learners[s.Learner.Type]
	r, g := newRecursion(rule.apart(), moments, s.PhaseAt(0)), newGauge(s.Problem, moments)
	at := initialState(s.Problem.Traits(), r)
	for k := range s.Steps + 1 {
		onGrid, inNorm := g.errors(at)
		if grid, norm = append(grid, onGrid), append(norm, inNorm); s.PhaseAt(k) != r.phase {
			r = newRecursion(r.learner, moments, s.PhaseAt(k))
		}
		if at, _ = r.step(at, k); r.learner != rule {
			at, r = at.fused(r.dim), newRecursion(rule, moments, r.phase)
		}
	}
	return grid, norm
}

func checkAgainstLiteral(t rapid.TB, s *scenario.Scenario, learner string) {
	s, _ = s.Under(learner)
	f, err := Of(s, Options{})
	if err != nil {
		t.Fatalf("%v", err)
	}
	grid, norm := literal(t, s)
	if grid[s.Steps].Variance == 0 && s.Amplification(0) != nil {
		return // with nothing random, rounding alone decides whether an unstable mode takes off
	}
	near := func(got, want Error) bool {
		// An error that has fallen or grown by a factor of e^n is allowed n/20 times the usual 1%.
		slack := 0.01 * max(1, math.Abs(math.Log(want.MeanSquare()/grid[0].MeanSquare()))/20)
		return want.MeanSquare() < 1e-290 || math.Abs(got.MeanSquare()/want.MeanSquare()-1) <= slack &&
			math.Abs(got.Bias-want.Bias) <= slack*want.Bias+1e-9*want.MeanSquare()
	}
	for _, p := range f.Points {
		if !near(p.Grid, grid[p.Step]) || s.Problem.Traits().Coordinates != nil && !near(p.Norm, norm[p.Step]) {
			t.Fatalf("%s, step %d: got %v and %v, want %v and %v", learner, p.Step, p.Grid, p.Norm, grid[p.Step], norm[p.Step])
		}
	}
}

func TestLeapsFollowTheLiteralRecursion(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func(name string, lo, hi float64) float64 {
			return lo + (hi-lo)*float64(rapid.IntRange(0, 20).Draw(t, name))/20
		}
		schedule := func(name string, largest float64) gain.Schedule {
			power := rapid.SampledFrom([]float64{0, 0.3, 0.6, 1, 2}).Draw(t, name+" power")
			return gain.Schedule{Offset: number(name+" offset", 1, 101), Power: power}.Through(0, largest*math.Pow(number(name, 0, 1), 2))
		}
		sensors := rapid.SampledFrom([]string{
			`{"type": "regressors"}`,
			`{"type": "regressors", "distribution": "uniform", "mixing": [[[1, 0]], [[0, 0.2]], [[1, -1]]]}`,
			`{"type": "matrices", "availability": 0.6, "H": [[[1, 0]], [[0, 1]], [[1, -1]]]}`,
			`{"type": "matrices", "H": [[[1, 1]], null, [[1, 1]]]}`,
		}).Draw(t, "sensors")
		text := fmt.Sprintf(`{"steps": 1500, %s, "problem": {"type": "linear", "truth": [1, -2], "sensors": %s},
			"noise": {"sigma": %g, "bias": %g}, "gains": {"a": %v, "b": %v}, "events": [{"step": %.0f, "cut": [[0, 1]], "silence": [0]}]}`,
			ring3, sensors, number("sigma", 0, 1), max(0, number("bias", -1, 1)), schedule("a", 1), schedule("b", 2.3), number("event", 0, 2000))
		s, err := scenario.Read([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		checkAgainstLiteral(t, s, rapid.SampledFrom(slices.Sorted(maps.Keys(learners))).Draw(t, "learner"))
	})
}

// The third sensor alone neither gains nor loses variance, however small the mean feedback is.
func TestFeedbackInOneDirection(t *testing.T) {
	checkAgainstLiteral(t, read(t, `{"steps": 1500, `+ring3+`, "noise": {"sigma": 0}, "events": [{"step": 0, "cut": [[0, 1]], "silence": [0]}],
		"problem": {"type": "linear", "truth": [1, -2], "sensors": {"type": "matrices", "availability": 0.6, "H": [[[1, 0]], [[0, 1]], [[1, -1]]]}},
		"gains": {"a": {"scale": 1, "power": 0}, "b": {"scale": 0.00575, "offset": 1, "power": 0.3}}}`), "consensus")
}

func TestFewDirectionsFollowMany(t *testing.T) {
	for i, name := range []string{"a jump outside the space", "shared inputs", "points, and a gap", "a plane"} {
		s := read(t, `{"steps": 300, `+ring3+`, "gains": {"a": {"scale": 1.2, "offset": 1, "power": 0.2}, "b": {"power": 0.7}}, `+varied[name]+`}`)
		checkAgainstLiteral(t, s, []string{"diffusion", "consensus", "alone", "fusion"}[i])
	}
}

func TestRefusals(t *testing.T) {
	kernel := `"problem": {` + line + `, "truth": "x"`
	linear := `"problem": {"type": "linear", "truth": [1, 2]`
	for text, want := range map[string]string{
		kernel + `}, "links": {"failure": 0.1}`:                                                  "links",
		kernel + `}, "graph": {"nodes": 2, "edges": [[0, 1]], "directed": true}`:                 "directed",
		kernel + `}, "learner": {"type": "tracking"}`:                                            `not "tracking"`,
		kernel + `}, "learner": {"type": "consensus", "average": true}`:                          "average",
		kernel + `}, "learner": {"type": "diffusion"}, "links": {"liars": [{"node": 0}]}`:        "ideal links",
		kernel + `, "inputs": {"type": "walk"}}`:                                                 "the inputs move",
		kernel + `}, "events": [{"step": 9, "noise": {"type": "student", "degrees": 2}}]`:        "no finite variance",
		kernel + `}, "graph": {"type": "ring", "nodes": 300}`:                                    "past its limit of 800",
		kernel + `}, "graph": {"type": "ring", "nodes": 900}`:                                    "past its limit of 800",
		kernel + `, "kernel": {"type": "laplace"}}`:                                              "past its limit of 800",
		kernel + `, "data": [[[1, 2]]]}`:                                                         "distribution",
		linear + `, "window": 2}`:                                                                "window",
		linear + `, "sensors": {"type": "regressors", "correlation": 0.5}}`:                      "their own past",
		linear + `, "sensors": {"type": "regressors", "distribution": "student", "degrees": 4}}`: "fourth moment",
		`"problem": {"type": "approximation", "A": 2, "b": 1}`:                                   "kernel and linear problems",
	} {
		_, err := New(read(t, "{"+text+"}"), Options{})
		if !errors.As(err, new(Refusal)) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want a refusal that says %q", text, err, want)
		}
	}
}

// A new field belongs here once the recursion models it, checkSettings refuses it, or it is known to
// have no bearing on the error.
func TestEverySettingHasBeenWeighed(t *testing.T) {
	for part, weighed := range map[reflect.Type]string{
		reflect.TypeFor[scenario.Scenario](): "Title Description Family Task NodesAreFixed Knobs Seed Steps Graph Problem Learner Links Comparisons Phases Warnings",
		reflect.TypeFor[scenario.Phase]():    "Step Label Gains Noise Truth Edges Silent LambdaMax",
		reflect.TypeFor[network.Edge]():      "I J Weight OneWay",
		reflect.TypeFor[stream.Law]():        "Shape Sigma Bias Degrees Dependence",
		reflect.TypeFor[problem.Traits](): "Dim Initial Space Truth Moving TruthName Coordinates Remainder HeldOut Bound Gain HasRows " +
			"Recorded Steps Dwell Endless Accuracy Blurred Bytes Traces Support",
	} {
		for _, field := range reflect.VisibleFields(part) {
			if field.IsExported() && !slices.Contains(strings.Fields(weighed), field.Name) {
				t.Errorf("%v has the new field %s: model it, or refuse it in checkSettings", part, field.Name)
			}
		}
	}
}

func TestKnobsAndMatricesPerNodeAreCovered(t *testing.T) {
	mustForecast(t, read(t, `{"steps": 5, "knobs": ["noise.sigma"],
		"problem": {"type": "linear", "truth": [1, -2], "sensors": {"type": "matrices", "H": [[[1, 0]], [[0, 1]]]}}}`), Options{})
}

// With one Gaussian regressor, E[e²] ← (1 − 2a + 3a²)E[e²] + a²σ².
func TestAnswersForLMS(t *testing.T) {
	lms := func(a float64, steps int) *Forecast {
		return mustForecast(t, read(t, fmt.Sprintf(`{"steps": %d, "graph": {"nodes": 1, "edges": []}, "noise": {"sigma": 0.1},
			"problem": {"type": "linear", "truth": [1]}, "gains": {"a": {"scale": %g, "power": 0}}}`, steps, a)), Options{})
	}
	for _, a := range []float64{0.001, 0.3, 0.66} {
		got, want := lms(a, 50).Answers(0).Settles, a*0.01/(2-3*a)
		if got == nil || math.Abs(*got/want-1) > 0.005 {
			t.Errorf("a = %g settles at %v, want %g", a, got, want)
		}
	}
	f, level := lms(0.001, 10000), 0.001*0.01/(2-0.003)
	want := math.Log((0.01-level)/(1-level)) / math.Log(1-0.002+3e-6)
	if got := f.Answers(0.1).Reaches; got == nil || math.Abs(float64(*got)-want) > 3 || math.Abs(f.SlowestMode().Rate-0.001) > 1e-12 {
		t.Errorf("reaches 0.1 at %v, want %g; the slowest rate is %g", got, want, f.SlowestMode().Rate)
	}
	if words := lms(0.67, 50).Answers(0).Sentences; !slices.Contains(words, "With these constant gains it does not settle, but grows.") {
		t.Errorf("past a = 2/3 it says %q", words)
	}
	if f := lms(1.5, 10000); !strings.Contains(f.Stopped, "passes 1e+290") {
		t.Errorf("a run that blows up says %q", f.Stopped)
	}
}

func TestSlicesChangeNothing(t *testing.T) {
	s := read(t, `{"steps": 5000, `+ring3+`, `+varied["matrices"]+`}`)
	sliced, err := New(s, Options{})
	count := 1
	for ; err == nil && !sliced.Work(0); count++ {
	}
	if whole := mustForecast(t, s, Options{}); count < 50 || !reflect.DeepEqual(sliced.Result(), whole.Result()) {
		t.Errorf("%d slices give another forecast", count)
	}
}
