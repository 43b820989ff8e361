package linear_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/floats/scalar"

	"hearsay/core/model/problem/internal/trial"
	"hearsay/core/model/stream"
	"hearsay/core/model/theory"
	"hearsay/core/run/learn"
)

func withSensors(sensors string, window int) string {
	return fmt.Sprintf(`{"steps": 20000, "graph": {"type": "path", "nodes": 2},
		"problem": {"type": "linear", "truth": [1, -2], "window": %d, "sensors": %s}}`, window, sensors)
}

var variants = map[string]string{
	"shared matrix": `{"type": "matrices", "H": [[1, 0], [1, 1]], "availability": 0.5}`,
	"own matrices":  `{"type": "matrices", "H": [[[1, 0]], [[0, 1], [0, 0.5]]], "availability": [0.9, 0.4]}`,
	"one sensor":    `{"type": "matrices", "H": [null, [[1, 0], [0, 1]]]}`,
	"gaussian":      `{"type": "regressors"}`,
	"uniform":       `{"type": "regressors", "distribution": "uniform", "rows": 3}`,
	"student":       `{"type": "regressors", "distribution": "student", "degrees": 5}`,
	"correlated":    `{"type": "regressors", "correlation": 0.9, "rows": 2}`,
	"mixed":         `{"type": "regressors", "mixing": [[[1, 1]], [[1, -1]]]}`,
}

func TestEveryVariantLearnsUnderDefaultGains(t *testing.T) {
	for name, sensors := range variants {
		for _, window := range []int{1, 5} {
			t.Run(fmt.Sprint(name, ", window ", window), func(t *testing.T) {
				s := trial.Read(t, withSensors(sensors, window))
				trial.Contract(t, s)
				if worst := slices.Max(trial.Finish(t, s, learn.Options{}).Errors.Norm); worst > 0.03 || s.Warnings != nil {
					t.Errorf("error %g, warnings %v", worst, s.Warnings)
				}
			})
		}
	}
}

// Without noise the innovation at f₀ − x is HᵀHx, which shows the law of H.
func gramSamples(t *testing.T, sensors string, x [2]float64, steps int) (samples [][2]float64, bound float64) {
	s := trial.Read(t, strings.Replace(withSensors(sensors, 1), `"steps"`, `"noise": {"sigma": 0}, "steps"`, 1))
	noise := stream.NewNoise(1, 2)
	noise.Set(s.Phases[0].Noise)
	open := s.Problem.Open(1, noise)
	samples = make([][2]float64, steps)
	for k := range samples {
		open.Observe(k)
		if weight, direction := open.Innovation(1, []float64{1 - x[0], -2 - x[1]}); direction != nil {
			samples[k] = [2]float64{weight * direction[0], weight * direction[1]}
		}
	}
	return samples, s.Problem.Traits().Bound
}

func TestMeanOfHTHAndItsBound(t *testing.T) {
	want := map[string][2]float64{ // the second column of E[HᵀH] at node 1
		"shared matrix": {0.5, 0.5}, "own matrices": {0, 0.5}, "one sensor": {0, 1}, "gaussian": {0, 1},
		"uniform": {0, 3}, "student": {0, 1}, "correlated": {0, 2}, "mixed": {-1, 1},
	}
	for name, sensors := range variants {
		samples, bound := gramSamples(t, sensors, [2]float64{0, 1}, 200000)
		var mean [2]float64
		past := 0
		for _, sample := range samples {
			floats.AddScaled(mean[:], 1/float64(len(samples)), sample[:])
			if math.Hypot(sample[0], sample[1]) > bound*(1+1e-12) {
				past++
			}
		}
		if wanted := want[name]; !floats.EqualApprox(mean[:], wanted[:], 0.03) {
			t.Errorf("%s: mean %v, want %v", name, mean, wanted)
		}
		if past > len(samples)/1000 {
			t.Errorf("%s: %d of %d draws pass the bound %g", name, past, len(samples), bound)
		}
	}
}

func TestCorrelatedRegressorsRemember(t *testing.T) {
	samples, _ := gramSamples(t, `{"type": "regressors", "correlation": 0.8}`, [2]float64{1, 0}, 200000)
	lagged := 0.0
	for k := 1; k < len(samples); k++ {
		lagged += samples[k][0] * samples[k-1][0] / float64(len(samples))
	}
	if want := 1 + 2*0.8*0.8; math.Abs(lagged-want) > 0.1 {
		t.Errorf("E[z²(k) z²(k−1)] = %g, want %g", lagged, want)
	}
}

func TestHeavyTailsDoNotBlowUpUnderDefaultGains(t *testing.T) {
	s := trial.Read(t, withSensors(`{"type": "regressors", "distribution": "student", "degrees": 2.5}`, 1))
	for seed := range int64(20) {
		if worst := slices.Max(trial.Finish(t, s, learn.Options{Seed: &seed}).Errors.Norm); worst > math.Sqrt(5)/2 {
			t.Errorf("seed %d ends with error %g", seed, worst)
		}
	}
}

func TestWindowSpansStepsAndAlwaysDividesByM(t *testing.T) {
	s := trial.Read(t, `{"steps": 4, "gains": {"a": {"scale": 1, "power": 0}},
		"problem": {"type": "linear", "window": 2, "data": [[{"H": [[1]], "y": [8]}, null, null]]}}`)
	result := trial.Finish(t, s, learn.Options{}) // 0 → 4 → 6, and then the reading has left the window
	if result.Estimates[0][0] != 6 || result.Truth != nil || result.Errors.Norm != nil {
		t.Errorf("got %+v, want the estimate 6 and no truth", result)
	}
}

func TestExtremeScales(t *testing.T) {
	for _, c := range []struct {
		h, truth float64
		learns   bool
		excited  theory.Status
	}{
		{0, 1, false, theory.Fails}, {1e-200, 1, false, theory.Holds}, {1e-160, 1, false, theory.Holds},
		{1e-9, 1e9, true, theory.Holds}, {1e9, 1e-9, true, theory.Holds}, {1e100, 1e-100, true, theory.Holds},
	} {
		s := trial.Read(t, fmt.Sprintf(`{"steps": 3000, "problem": {"type": "linear", "truth": [%g, %[1]g],
			"sensors": {"type": "matrices", "H": [[%g, 0], [0, %[2]g]]}}}`, c.truth, c.h))
		trial.Contract(t, s)
		trial.Verdict(t, s.Check(), "excitation", c.excited, "")
		if worst := slices.Max(trial.Finish(t, s, learn.Options{}).Errors.RMS); c.learns && worst > 0.05*c.truth {
			t.Errorf("H = %g: error %g beside a truth of %g", c.h, worst, c.truth)
		}
	}
}

func TestConstantGainOfThreeDiverges(t *testing.T) {
	s := trial.Read(t, `{"graph": {"nodes": 1, "edges": []}, "gains": {"a": {"scale": 3, "power": 0}},
		"problem": {"type": "linear", "truth": [1], "sensors": {"type": "matrices", "H": [[1]]}}}`)
	run := learn.New(s, learn.Options{})
	err := run.AdvanceTo(s.Steps)
	if err == nil || !strings.Contains(err.Error(), "diverged") || run.Step() < 490 || run.Step() > 500 { // 2⁴⁹⁸ ≈ 1e150
		t.Errorf("at step %d: %v", run.Step(), err)
	}
}

func TestBoundOfALargeMatrix(t *testing.T) {
	rows := make([]string, 100)
	for i := range rows { // I + 11ᵀ/100 has norm 2
		row := slices.Repeat([]string{"0.01"}, 100)
		row[i] = "1.01"
		rows[i] = "[" + strings.Join(row, ",") + "]"
	}
	s := trial.Read(t, fmt.Sprintf(`{"problem": {"type": "linear", "truth": %s, "sensors": {"type": "matrices", "H": [%s]}}}`, rows[0], strings.Join(rows, ",")))
	if bound := s.Problem.Traits().Bound; !scalar.EqualWithinRel(bound, 4, 1e-12) {
		t.Errorf("bound %g, want 4", bound)
	}
}

func TestRefusals(t *testing.T) {
	const good = `{"H": [[1, 0]], "y": [1]}`
	for keys, phrases := range map[string][]string{
		`"data": [[], [null, {"H": [[1]], "y": [1]}]], "truth": [1, 2]`: {"node 1, step 1", "2 numbers", "problem.data[1][1].H[0]"},
		`"data": [[` + good + `, {"H": [[1, 0]], "y": [1, 2]}]]`:        {"y of node 0, step 1", "1 number"},
		`"data": [[` + good + `, {"H": [1, 0], "y": [1]}]]`:             {"node 0, step 1"},
		`"data": [[` + good + `, {"H": [[1, "0"]], "y": [1]}]]`:         {"node 0, step 1", "a number"},
		`"data": [[` + good + `, {"y": [1]}]]`:                          {`"H" is missing`, "node 0, step 1"},
		`"data": [[[1, 2]]]`:                                            {"node 0, step 0"},
		`"data": [[null]]`:                                              {"number of components"},
		`"data": [[]], "sensors": {"type": "regressors"}`:               {"keep one"},
		`"truth": []`:                       {"a vector"},
		`"truth": [1], "names": ["a", "b"]`: {"1 name"},
		`"truth": [1], "window": 4097`:      {"limit of 4096"},
		`"truth": [1], "sensors": {"type": "matrices", "H": [[[1]], [[1,2]]]}`:                     {"H of node 1", "1 number"},
		`"truth": [1], "sensors": {"type": "matrices", "H": [[[1]], [[1]]], "availability": [1]}`:  {"2 nodes", "has 1"},
		`"truth": [1], "sensors": {"type": "regressors", "degrees": 3}`:                            {"student"},
		`"truth": [1], "sensors": {"type": "regressors", "distribution": "student", "degrees": 2}`: {"variance"},
		`"truth": [1], "window": 4096, "sensors": {"type": "regressors", "rows": 4096}`:            {"limit of 512 MB"},
	} {
		trial.Refused(t, `{"type": "linear", `+keys+`}`, phrases...)
	}
}
