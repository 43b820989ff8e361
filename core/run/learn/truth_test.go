package learn_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/model/learner"
	"hearsay/core/model/problem"
	"hearsay/core/model/scenario"
	"hearsay/core/run/forecast"
	"hearsay/core/run/learn"
	"hearsay/core/run/timeline"
)

// movingFile has two linked nodes, no noise, and the constant gains a = 0.3 and b = 0.2.
func movingFile(section, events string) []byte {
	return fmt.Appendf(nil, `{"steps": 60, "graph": {"type": "path", "nodes": 2}, "noise": {"sigma": 0},
		"gains": {"a": {"scale": 0.3, "power": 0}, "b": {"scale": 0.2, "power": 0}}, "problem": {%s}, "events": [%s]}`, section, events)
}

func readMoving(t *testing.T, section, events string) *scenario.Scenario {
	t.Helper()
	s, err := scenario.Read(movingFile(section, events))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// movingCase is a problem whose f₀ drifts, jumps at step 21, and drifts anew from step 40.
type movingCase struct {
	section string
	events  [2]string
	truth   func(x, y, k float64) [3]float64 // of the three stretches; for a vector, x counts the components
}

func (c movingCase) eventsText() string {
	return fmt.Sprintf(`{"step": 21, "truth": %s}, {"step": 40, "truth": %s}`, c.events[0], c.events[1])
}

func (c movingCase) at(x, y float64, k int) float64 {
	stretch, _ := slices.BinarySearch([]int{21, 40}, k+1)
	return c.truth(x, y, float64(k))[stretch]
}

func movingVector(x, _, k float64) [3]float64 {
	return [2][3]float64{{2, -1, 1 / (k - 39)}, {math.Sin(k / 5), 3, 0}}[int(x)]
}

var movingCases = map[string]movingCase{
	"kernel on a line": {`"type": "kernel", "domain": [0, 2], "grid": 9, "kernel": {"type": "gaussian", "width": 1}, "truth": "sin(x - k/9)"`,
		[2]string{`{"points": [[0, 1], [2, 0]]}`, `"x * (-1)^k"`},
		func(x, _, k float64) [3]float64 { return [3]float64{math.Sin(x - k/9), 1 - x/2, x * math.Pow(-1, k)} }},
	"kernel on a plane": {`"type": "kernel", "domain": [[0, 1], [0, 1]], "grid": 4, "kernel": {"type": "gaussian", "width": 1}, "truth": "x - y*k/30"`,
		[2]string{`"x*y"`, `"y + k/50"`},
		func(x, y, k float64) [3]float64 { return [3]float64{x - y*k/30, x * y, y + k/50} }},
	// The mean of these over a cell is their value at its centre.
	"mask on a line": {`"type": "operator", "grid": 8, "operator": {"type": "mask", "probability": 1}, "coverage": {"type": "whole"}, "truth": "x*k/10"`,
		[2]string{`{"points": [[0, 1], [1, 0]]}`, `"x + cos(k)"`},
		func(x, _, k float64) [3]float64 { return [3]float64{x * k / 10, 1 - x, x + math.Cos(k)} }},
	"mask on a plane": {`"type": "operator", "domain": [[0, 1], [0, 1]], "grid": 4, "operator": {"type": "mask", "probability": 1}, "coverage": {"type": "whole"}, "truth": "x - y*k/30"`,
		[2]string{`"x*y"`, `"y + k/50"`},
		func(x, y, k float64) [3]float64 { return [3]float64{x - y*k/30, x * y, y + k/50} }},
	"matrices": {`"type": "linear", "truth": [2, "sin(k/5)"], "sensors": {"type": "matrices", "H": [[[1, 0.5]], [[0, 1]]]}`,
		[2]string{`[-1, 3]`, `["1/(k - 39)", 0]`}, movingVector},
	"regressors": {`"type": "linear", "truth": [2, "sin(k/5)"]`, [2]string{`[-1, 3]`, `["1/(k - 39)", 0]`}, movingVector},
}

// TestAMovingTruthFollowsTheLiteralRecursion keeps each estimate as its values at the grid's points,
// and for a kernel as a sum of sections. It takes only the places of the samples from the run.
func TestAMovingTruthFollowsTheLiteralRecursion(t *testing.T) {
	for name, c := range movingCases {
		t.Run(name, func(t *testing.T) {
			s := readMoving(t, c.section, c.eventsText())
			run, points := learn.New(s, learn.Options{}), [][2]float64{{0}, {1}}
			if space := s.Problem.Traits().Space; space.X != nil {
				points = nil
				for i := range space.Size() {
					if points = append(points, [2]float64{space.X[i%len(space.X)]}); space.Y != nil {
						points[i][1] = space.Y[i/len(space.X)]
					}
				}
			}
			shown := len(points)
			for ahead := learn.New(s, learn.Options{}); s.Family == "kernel" && ahead.Step() < s.Steps; {
				_ = ahead.AdvanceTo(ahead.Step() + 1)
				for _, sample := range ahead.Sensors().(problem.PointSensors).AppendSamples(nil) {
					points = append(points, [2]float64{sample.X, sample.Y})
				}
			}
			f := [2][]float64{make([]float64, len(points)), make([]float64, len(points))}
			for k := 0; k <= s.Steps; k++ {
				var truth []float64
				for _, p := range points {
					truth = append(truth, c.at(p[0], p[1], k))
				}
				result := run.Result()
				for node := range f {
					want := floats.Distance(f[node][:shown], truth[:shown], 2) / math.Sqrt(float64(shown))
					if !floats.EqualApprox(result.Truth, truth[:shown], 1e-12) || !floats.EqualApprox(result.Estimates[node], f[node][:shown], 1e-6) ||
						math.Abs(result.Errors.RMS[node]-want) > 1e-6 || run.Summary().Errors[node] != result.Errors.RMS[node] {
						t.Fatalf("step %d, node %d: %+v; want the truth %v, the estimate %v and the error %g", k, node, result, truth[:shown], f[node][:shown], want)
					}
				}
				if k == s.Steps {
					break
				}
				_ = run.AdvanceTo(k + 1)
				next := [2][]float64{}
				for node := range f {
					gap := floats.SubTo(make([]float64, len(truth)), truth, f[node])
					for i, p := range points {
						innovation := gap[i]
						if at := shown + 2*k + node; s.Family == "kernel" {
							innovation = gap[at] * math.Exp(-math.Pow(floats.Distance(p[:], points[at][:], 2), 2))
						} else if s.Family == "linear" {
							h, _ := run.Sensors().(problem.RowSensors).Rows(node)
							innovation = h[i] * floats.Dot(h, gap)
						}
						next[node] = append(next[node], f[node][i]+0.3*innovation+0.2*(f[1-node][i]-f[node][i]))
					}
				}
				f = next
			}
		})
	}
}

func TestAMovingTruthRewindsAndIsRevised(t *testing.T) {
	for name, c := range movingCases {
		t.Run(name, func(t *testing.T) {
			s := readMoving(t, c.section, c.eventsText())
			run := learn.New(s, learn.Options{})
			_ = run.AdvanceTo(1)
			if allocations := testing.AllocsPerRun(5, func() { _ = run.AdvanceTo(run.Step() + 1) }); allocations > 0 {
				t.Errorf("a step allocates %g times", allocations)
			}
			line := timeline.New(readMoving(t, c.section, ""))
			_ = line.Seek(45)
			for _, events := range []string{c.eventsText(), `{"step": 0, "truth": ` + c.events[0] + `}`, `{"step": 20, "truth": ` + c.events[0] + `}`} {
				s := readMoving(t, c.section, events)
				line.Revise(s)
				fresh := timeline.New(s)
				for _, k := range []int{20, 21, 42} {
					_, _ = line.Seek(45), line.Seek(k)
					_ = fresh.Seek(k)
					line.Frame(timeline.Options{Anatomy: true})
					if got, want := line.Frame(timeline.Options{}), fresh.Frame(timeline.Options{}); !reflect.DeepEqual(got, want) || !slices.Equal(got.Truth, s.TruthAt(k).Values) {
						t.Fatalf("with %s, step %d is\n%+v, and in a fresh run\n%+v", events, k, got, want)
					}
				}
			}
		})
	}
}

// Without noise every learner ends at the f₀ of the last event, but for a node alone, which sees one direction.
func TestEveryLearnerFollowsAnEvent(t *testing.T) {
	s := readMoving(t, movingCases["matrices"].section, `{"step": 21, "truth": [-1, 3]}`)
	for _, kind := range learner.Kinds {
		other, err := s.WithLearner(kind.Type)
		if err != nil {
			t.Fatal(err)
		}
		run := learn.New(other.Scenario, learn.Options{})
		if err := run.AdvanceTo(20_000); err != nil || kind.Type != "alone" && run.Summary().Worst > 0.01 {
			t.Errorf("%s ends with the error %g (%v)", kind.Type, run.Summary().Worst, err)
		}
	}
}

func TestAWindowKeepsTheReadingsOfAnEarlierTruth(t *testing.T) {
	run := learn.New(readMoving(t, `"type": "linear", "truth": ["k"], "window": 2, "sensors": {"type": "matrices", "H": [[1]]}`, ""), learn.Options{})
	const second = 0.3 * (0 + 1) / 2
	if _ = run.AdvanceTo(3); math.Abs(run.Estimate(0)[0]-second-0.3*(1+2-2*second)/2) > 1e-15 {
		t.Errorf("f(3) = %g", run.Estimate(0)[0])
	}
}

func TestSectionsOfAnEventLeaveThePastAlone(t *testing.T) {
	const section = `"type": "kernel", "domain": [0, 2], "kernel": {"type": "gaussian", "width": 1}, "truth": {"centers": [1], "weights": [1]}`
	resultAt := func(k int, events string) learn.Result {
		run := learn.New(readMoving(t, section, events), learn.Options{})
		_ = run.AdvanceTo(k)
		return run.Result()
	}
	const outside = `{"step": 9, "truth": {"centers": [3], "weights": [2]}}`
	if !reflect.DeepEqual(resultAt(8, outside), resultAt(8, "")) {
		t.Error("an event changed the steps before it")
	}
	if result := resultAt(9, outside); result.Errors.Norm != nil || math.Abs(result.Truth[255]-2/math.E) > 1e-12 {
		t.Errorf("beyond the basis the norms are %v and f₀(2) = %g", result.Errors.Norm, result.Truth[255])
	}
	if norm := resultAt(0, `{"step": 0, "truth": {"centers": [0.5], "weights": [3]}}`).Errors.Norm[0]; math.Abs(norm-3) > 1e-6 {
		t.Errorf("‖3K(0.5, ·)‖ = %g", norm)
	}
}

func TestRecordedDataAreJudgedByAMovingTruth(t *testing.T) {
	for _, section := range []string{
		`"type": "linear", "truth": ["k"], "data": [[null], [null]]`,
		`"type": "kernel", "domain": [0, 1], "truth": "k", "data": [[null], [null]]`,
	} {
		run := learn.New(readMoving(t, section, ""), learn.Options{})
		if _ = run.AdvanceTo(7); run.Result().Errors.Max[0] != 7 {
			t.Errorf("%s: the errors are %+v, want 7", section, run.Result().Errors)
		}
	}
}

func TestAnUnfitMovingTruthIsRefused(t *testing.T) {
	const line = `"type": "kernel", "domain": [0, 1], "truth": `
	for _, c := range [][3]string{
		{line + `"x/(k - 500)"`, "", "k = 500"},
		{line + `"sqrt(x + 1 - k/1000)"`, "", "undefined"},
		{line + `"1/(x - 0.3 - k)"`, "", "x = 0.3, k = 0"},
		{line + `"x"`, `{"step": 5, "truth": "1/(k - 5)"}`, "k = 5"},
		{line + `"x"`, `{"step": 5, "truth": [1]}`, "a formula"},
		{line + `"x", "initial": "k"`, "", "initial"},
		{`"type": "linear", "truth": [1, "log(k)"]`, "", "k = 0"},
		{`"type": "linear", "truth": [1, 2]`, `{"step": 5, "truth": [1]}`, "length 2"},
		{`"type": "kernel", "domain": [0, 1], "data": [[[0, 1]], []]`, `{"step": 5, "truth": "x"}`, "has none"},
	} {
		if _, err := scenario.Read(movingFile(c[0], c[1])); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s with %s: %v; want a refusal with %q", c[0], c[1], err, c[2])
		}
	}
}

func TestNeitherTheoremNorForecastCoversAMovingTruth(t *testing.T) {
	for _, c := range [][3]string{
		{`["k"]`, "", "a moving f₀"},
		{`[1]`, `{"step": 60, "truth": [2]}`, "a moving f₀"},
		{`[1]`, `{"step": 0, "truth": [2]}`, "an f₀ that an event sets"},
	} {
		s := readMoving(t, `"type": "linear", "truth": `+c[0], c[1])
		if _, err := forecast.Of(s, forecast.Options{}); err == nil || err.Error() != "There is no forecast: it does not cover "+c[2]+"." {
			t.Errorf("%v: the forecast says %v", c, err)
		}
		if summary := s.Check().Summary; summary != "The papers do not cover "+c[2]+"." {
			t.Errorf("%v: the theorem panel says %q", c, summary)
		}
	}
}
