package learn_test

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"

	"hearsay/core/model/problem"
	"hearsay/core/model/scenario"
	"hearsay/core/run/learn"
)

type failer interface{ Fatal(...any) }

func start(t failer, text string, o learn.Options) *learn.Run {
	s, err := scenario.Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return learn.New(s, o)
}

func advance(t failer, run *learn.Run, k int) *learn.Run {
	if err := run.AdvanceTo(k); err != nil {
		t.Fatal(err)
	}
	return run
}

func finish(t failer, text string, o learn.Options) *learn.Run {
	run := start(t, text, o)
	return advance(t, run, run.Scenario().Steps)
}

// workloads are those that the benchmark times against JavaScript.
var workloads = map[string]string{
	"ring10": `{"graph": {"type": "ring", "nodes": 10, "weight": 0.25}, ` + workloadGains + `, "problem": {"type": "kernel", "domain": [-2, 4],
		"kernel": {"type": "gaussian", "width": 1}, "truth": "exp(-(x-1)^2) - 0.7*exp(-(x+0.8)^2) + 0.5*exp(-(x-3)^2)", "inputs": {"type": "windows"}}}`,
	"ring100": `{"graph": {"type": "ring", "nodes": 100, "weight": 0.25}, ` + workloadGains + `, "problem": {"type": "kernel", "domain": [-2, 4],
		"kernel": {"type": "gaussian", "width": 0.18}, "truth": "sin(3*x)"}}`,
}

const workloadGains = `"gains": {"a": {"scale": 8}, "b": {"scale": 8}}`

// under is a scenario with a type of learner.
func under(text, learner string) string {
	return fmt.Sprintf(`{"learner": {"type": %q}, %s`, learner, text[1:])
}

// eventful has everything that carries state: a walk, dependent noise, failing links and events.
const eventful = `{"steps": 400, "graph": {"type": "complete", "nodes": 7}, "links": {"failure": 0.3},
	"problem": {"type": "kernel", "domain": [0, 1], "truth": "sin(5*x)", "inputs": {"type": "walk", "sigma": 0.1}},
	"noise": {"type": "martingale"},
	"events": [{"step": 50, "cut": [[0, 1]], "silence": [2]}, {"step": 120, "noise": {"sigma": 1}, "gains": {"a": {"scale": 2}}},
		{"step": 200, "link": [[0, 1]], "resume": [2]}]}`

var methods = []string{"consensus", "alone", "fusion", "diffusion"}

func TestTheRingLearnsOnlyThroughItsEdges(t *testing.T) {
	ring := workloads["ring10"]
	together := advance(t, start(t, ring, learn.Options{}), 100_000).Result()
	if worst := slices.Max(together.Errors.RMS); !(worst < 0.01) {
		t.Errorf("the worst node's error is %g", worst)
	}
	apart := strings.Replace(ring, `"type": "ring", "nodes": 10, "weight": 0.25`, `"nodes": 10, "edges": []`, 1)
	alone := advance(t, start(t, apart, learn.Options{}), 100_000).Result()
	if worst := slices.Max(alone.Errors.RMS); !(worst > 0.3) {
		t.Errorf("with no edges the worst node's error is %g", worst)
	}
	baseline := advance(t, start(t, under(ring, "alone"), learn.Options{}), 100_000).Result()
	if !reflect.DeepEqual(baseline.Estimates, alone.Estimates) {
		t.Error("another graph gave the nodes other samples")
	}
}

func TestBatchesAndCheckpointsLeaveTheRunAsItIs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := under(eventful, rapid.SampledFrom(methods).Draw(t, "method"))
		run := start(t, text, learn.Options{})
		for _, k := range rapid.SliceOf(rapid.IntRange(0, 400)).Draw(t, "stops") {
			saved := advance(t, run, k).Checkpoint()
			advance(t, run, run.Step()+37).Restore(saved)
		}
		whole := finish(t, text, learn.Options{})
		if advance(t, run, 400); !reflect.DeepEqual(run.Result(), whole.Result()) {
			t.Fatal("the runs differ")
		}
	})
}

func TestNewNoiseStartsAtItsOwnStep(t *testing.T) {
	r := start(t, `{"problem": {"type": "kernel", "domain": [0, 1], "truth": "2"},
		"events": [{"step": 7, "noise": {"sigma": 0}}, {"step": 11, "noise": {"type": "uniform"}}]}`, learn.Options{})
	for k := range 15 {
		for _, sample := range advance(t, r, k+1).Sensors().(problem.PointSensors).AppendSamples(nil) {
			if exact := k >= 7 && k < 11; (sample.Value == 2) != exact {
				t.Errorf("step %d: node %d observed %g", k, sample.Node, sample.Value)
			}
		}
	}
}

func TestAStepAllocatesNothing(t *testing.T) {
	for _, text := range []string{workloads["ring10"], workloads["ring100"], eventful} {
		for _, method := range methods {
			run := advance(t, start(t, under(text, method), learn.Options{}), 300)
			if count := testing.AllocsPerRun(50, func() { advance(t, run, run.Step()+1) }); count != 0 {
				t.Errorf("%v allocates %g times a step", method, count)
			}
		}
	}
}

// With K = 1 every estimate is a constant, so each method can be followed by hand.
func TestOneStepOfEachMethod(t *testing.T) {
	const pair = `{"steps": 1, "graph": {"nodes": 2, "edges": [[0, 1]]},
		"problem": {"type": "kernel", "domain": [0, 1], "grid": 2, "kernel": {"type": "polynomial", "degree": 1, "offset": 1}, "data": [[[0, 4]], [[0, 8]]]},
		"gains": {"a": {"scale": 0.5, "power": 0}, "b": {"scale": 0.25, "power": 0}}}`
	for method, want := range map[string][3]float64{
		"consensus": {2, 4, 4}, "alone": {2, 4, 0}, "fusion": {3, 3, 4}, "diffusion": {2.5, 3.5, 4},
	} {
		run := finish(t, under(pair, method), learn.Options{})
		estimates := run.Result().Estimates
		if got := [3]float64{estimates[0][0], estimates[1][0], run.Summary().Sent}; got != want {
			t.Errorf("%v: estimates and numbers sent are %v, want %v", method, got, want)
		}
	}
}

func TestLinksFailAsOftenAsStated(t *testing.T) {
	run := advance(t, start(t, eventful, learn.Options{}), 20_000)
	live := run.Summary().Sent / float64(2*len(run.Estimate(0))) / (21 * 20_000)
	if math.Abs(live-0.7) > 0.004 {
		t.Errorf("links were up %g of the time, want 0.7", live)
	}
}

func TestAnatomyAddsUpToTheNextStep(t *testing.T) {
	run := start(t, eventful, learn.Options{})
	for _, k := range []int{0, 49, 50, 120, 300} {
		anatomy := advance(t, run, k).Anatomy(2)
		if silent := k >= 50 && k < 200; silent != (anatomy.Sample == nil) {
			t.Errorf("step %d: the sample is %v", k, anatomy.Sample)
		}
		if next := advance(t, run, k+1).Result().Estimates[2]; !floats.EqualApprox(anatomy.After, next, 1e-13) {
			t.Errorf("step %d: the parts do not add up", k)
		}
	}
}

func scalar(gain string) string {
	return fmt.Sprintf(`{"steps": 2000, "graph": {"nodes": 1, "edges": []}, "gains": {"a": %s}, "problem": {"type": "kernel", "domain": [0, 1],
		"kernel": {"type": "polynomial", "degree": 1}, "data": [[[0, 1]]], "resample": true}}`, gain)
}

// f ← f + 3(1 − f) gives 1 − (−2)ᵏ, which first passes 1e150 at k = 499.
func TestADivergedRunStopsAtItsLastGoodStep(t *testing.T) {
	run := start(t, scalar(`{"scale": 3, "power": 0}`), learn.Options{})
	var diverged *learn.Diverged
	if err := run.AdvanceTo(2000); !errors.As(err, &diverged) || run.Step() != 498 || diverged.Step != 498 {
		t.Fatalf("stopped at %d with %v", run.Step(), err)
	}
	if !strings.Contains(diverged.Error(), "a(0)·sup‖H*H‖ = 3 × 2 = 6") {
		t.Errorf("the reason has no numbers: %v", diverged)
	}
	if got := run.Result().Estimates[0][0]; math.Abs(got/-0x1p498-1) > 1e-12 {
		t.Errorf("the last estimate is %g", got)
	}
}

// One reading of 1e100 through H = 1e60 passes the limit in a single update, whenever it comes.
func TestASuddenDivergenceIsFoundAtItsStep(t *testing.T) {
	for _, k := range []int{3, 40, 47, 48, 49} {
		run := start(t, `{"gains": {"a": {"scale": 1, "power": 0}}, "problem": {"type": "linear",
			"data": [[`+strings.Repeat(`{"H": [[1]], "y": [2]}, `, k)+`{"H": [[1e60]], "y": [1e100]}]]}}`, learn.Options{})
		var diverged *learn.Diverged
		if err := run.AdvanceTo(100); !errors.As(err, &diverged) || diverged.Step != k || run.Step() != k || run.Estimate(0)[0] != 2 {
			t.Errorf("a leap at step %d: stopped at %d, on %v, with %v", k, run.Step(), run.Estimate(0), err)
		}
	}
}

func TestGainsThatAmplifyForAWhileStillConverge(t *testing.T) {
	run := start(t, scalar(`{"scale": 50.5, "offset": 1, "power": 1}`), learn.Options{})
	if peak := advance(t, run, 25).Result().Estimates[0][0]; math.Abs(peak) < 1e13 {
		t.Errorf("the peak is only %g", peak)
	}
	if last := advance(t, run, 2000).Result(); math.Abs(last.Estimates[0][0]-1) > 1e-12 || len(last.Warnings) != 1 {
		t.Errorf("ended at %g with warnings %q", last.Estimates[0][0], last.Warnings)
	}
}

func TestScaleAndOffsetDoNotChangeTheRun(t *testing.T) {
	run := func(lo, size float64) []float64 {
		result := finish(t, fmt.Sprintf(`{"steps": 2000, "noise": {"sigma": %g}, "problem": {"type": "kernel", "domain": [%f, %f], "truth": "%g*sin(6*(x-%f))"}}`,
			size/10, lo, lo+1, size, lo), learn.Options{}).Result()
		return floats.ScaleTo(make([]float64, 256), 1/size, result.Estimates[3])
	}
	plain := run(0, 1)
	for _, c := range [][2]float64{{1e9, 1}, {0, 1e-9}, {0, 1e9}} {
		if gap := floats.Distance(run(c[0], c[1]), plain, math.Inf(1)); !(gap < 1e-6) {
			t.Errorf("from %g at size %g: off by %g", c[0], c[1], gap)
		}
	}
}

// The estimate tends to K(x, ·) for the one x that is sampled, cusp and all.
func TestOneInputSampledAThousandTimes(t *testing.T) {
	for kind, tolerance := range map[string]float64{"gaussian": 1e-6, "matern52": 1e-6, "matern32": 1e-4, "laplace": 2e-3} {
		result := finish(t, fmt.Sprintf(`{"steps": 1000, "problem": {"type": "kernel", "domain": [0, 1], "grid": 1001, "kernel": {"type": %q, "width": 0.3},
			"data": [[[0.417, 1]]], "resample": true, "truth": {"centers": [0.417], "weights": [1]}}}`, kind), learn.Options{}).Result()
		if !(result.Errors.Max[0] <= tolerance) {
			t.Errorf("%s: off by %g", kind, result.Errors.Max[0])
		}
	}
}

func BenchmarkStep(b *testing.B) {
	for _, name := range []string{"ring10", "ring100"} {
		b.Run(name, func(b *testing.B) {
			run := advance(b, start(b, workloads[name], learn.Options{}), 5000)
			b.ResetTimer()
			advance(b, run, 5000+b.N)
		})
	}
}
