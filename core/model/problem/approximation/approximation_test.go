package approximation_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/model/problem/internal/trial"
	"hearsay/core/model/scenario"
	"hearsay/core/model/theory"
	"hearsay/core/run/learn"
)

func quiet(t *testing.T, top, keys string) *scenario.Scenario {
	t.Helper()
	return trial.Read(t, `{`+top+`"noise": {"sigma": 0}, "problem": {"type": "approximation", `+keys+`}}`)
}

func TestContract(t *testing.T) {
	for _, keys := range []string{
		`"A": 0, "b": 0`, `"A": 1e-200, "b": 1`, `"A": [[2, "1/k"], ["1/k", 1]], "b": ["(-1)^k", {"alternate": [1, 2]}]`,
		`"filter": {"coefficients": [0.5, 0.2, 0.1], "taps": 2, "window": 3}`, `"filter": {"coefficients": [0], "taps": 9}`,
		`"data": [{"A": [[1]], "b": [2]}, null, {"A": [[0]], "b": [1]}]`,
	} {
		trial.Contract(t, quiet(t, "", keys))
		trial.Contract(t, trial.Read(t, `{"graph": {"type": "ring", "nodes": 3}, "problem": {"type": "approximation", `+keys+`}}`))
	}
}

func TestFormulasSeeThePapersK(t *testing.T) {
	h := 3.0
	for k := 1.0; k <= 50; k++ {
		h += (math.Sin(k) - (1+1/k)*h) / k
	}
	s := quiet(t, `"steps": 50,`, `"initial": [3], "A": "1 + 1/k", "b": "sin(k)"`)
	if got := trial.Finish(t, s, learn.Options{}).Estimates[0][0]; math.Abs(got-h) > 1e-12 {
		t.Errorf("h = %v, want %v", got, h)
	}
}

func TestAnAmplifyingStartStillConverges(t *testing.T) {
	s := quiet(t, `"gains": {"a": {"scale": 1}},`, `"A": 50.5, "b": 50.5`)
	run := learn.New(s, learn.Options{})
	if err := run.AdvanceTo(25); err != nil || math.Abs(run.Estimate(0)[0]) < 1e13 || s.Warnings == nil {
		t.Errorf("h = %v at step 25, error %v, warnings %v", run.Estimate(0), err, s.Warnings)
	}
	if result := trial.Finish(t, s, learn.Options{}); math.Abs(result.Estimates[0][0]-1) > 1e-9 || math.Abs(result.Truth[0]-1) > 1e-15 {
		t.Errorf("ends at %v with the limit %v", result.Estimates, result.Truth)
	}
}

func TestBlocksGrow(t *testing.T) {
	s := quiet(t, "", `"A": 1, "b": {"alternate": [1, -1], "growth": 3}`)
	run := learn.New(s, learn.Options{})
	for step, sum := range []float64{1, 0, -1, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 6} { // blocks of 1, 3 and 9
		_ = run.AdvanceTo(step + 1)
		// With A = 1, h is the running mean itself.
		if want, got := sum/float64(step+1), run.Summary(); math.Abs(got.Traces[1]-want) > 1e-15 || math.Abs(got.Values[0]-want) > 1e-12 {
			t.Errorf("after %d steps the mean is %v and h is %v, want %v", step+1, got.Traces[1], got.Values[0], want)
		}
	}
}

func TestFilterMeansReachTheAutocovariance(t *testing.T) {
	// For AR(2), ρ₁ = c₁/(1 − c₂), ρ₂ = c₁ρ₁ + c₂ and γ₀ = σ²/(1 − c₁ρ₁ − c₂ρ₂).
	rho1 := 0.5 / 1.4
	rho2 := 0.5*rho1 - 0.4
	gamma := 4 / (1 - 0.5*rho1 + 0.4*rho2)
	want := []float64{gamma, gamma * rho1, gamma, gamma * rho1, gamma * rho2}
	for _, distribution := range []string{"gaussian", "uniform", "student"} {
		s := quiet(t, `"gains": {"a": {"offset": 100}},`, `"filter": {"coefficients": [0.5, -0.4], "window": 3, "sigma": 2, "distribution": "`+distribution+`"}`)
		var limits []float64
		for _, trace := range s.Problem.Traits().Traces {
			limits = append(limits, trace.Limit)
		}
		run := learn.New(s, learn.Options{})
		_ = run.AdvanceTo(200000)
		if got := run.Summary(); !floats.EqualApprox(limits, want, 1e-12) || !floats.EqualApprox(got.Traces, want, 0.04) || got.Worst > 0.01 {
			t.Errorf("%s: limits %v, means %v, want %v; error %g", distribution, limits, got.Traces, want, got.Worst)
		}
	}
	short := quiet(t, "", `"filter": {"coefficients": [0.5, -0.4], "taps": 1}`).Problem.Traits().Truth
	long := quiet(t, "", `"filter": {"coefficients": [0.5, -0.4], "taps": 3}`).Problem.Traits().Truth
	if !floats.EqualApprox(slices.Concat(short, long), []float64{rho1, 0.5, -0.4, 0}, 1e-12) {
		t.Errorf("one tap tends to %v and three to %v", short, long)
	}
}

func TestVerdicts(t *testing.T) {
	const holds, fails, unknown = theory.Holds, theory.Fails, theory.Unknown
	for keys, want := range map[string][3]theory.Status{
		`"A": "sqrt(4)", "b": {"alternate": [1, 3]}`:         {holds, holds, holds},
		`"A": 1, "b": {"alternate": [2, 2], "growth": 2}`:    {holds, holds, holds},
		`"A": 1, "b": {"alternate": [1, 2], "growth": 2}`:    {holds, holds, fails},
		`"A": 1e-200, "b": 1`:                                {holds, holds, holds},
		`"A": [[1, 1], [1, 1]], "b": [1, 0]`:                 {holds, fails, holds},
		`"A": [[1, 1], [1, 0.9999999]], "b": [1, 0]`:         {holds, unknown, holds},
		`"A": "1 + 1/k", "b": "sin(log(k))"`:                 {unknown, unknown, unknown},
		`"A": 1, "b": "2 + 3*(-1)^k - cos(k)^2 + 5/sqrt(k)"`: {holds, holds, holds},
		`"A": 1, "b": "(-1)^floor(log(k))"`:                  {holds, holds, unknown},
		`"A": 1, "b": "log(log(k+2))"`:                       {holds, holds, unknown},
		`"filter": {"coefficients": [0.9]}`:                  {holds, holds, holds},
		`"data": [{"A": [[1]], "b": [1]}]`:                   {holds, unknown, unknown},
		`"data": [{"A": [[1, 0], [0, 0]], "b": [1, 1]}]`:     {holds, fails, unknown},
	} {
		t.Run(keys, func(t *testing.T) {
			report := quiet(t, "", keys).Check()
			for i, id := range []string{"operator-bounded", "excitation", "mean-converges"} {
				trial.Verdict(t, report, id, want[i], "")
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	const good = `{"A": [[1, 0], [0, 1]], "b": [1, 1]}, `
	for keys, phrases := range map[string][]string{
		`"data": [` + good + `{"A": [[1, 0.5], [0.4, 1]], "b": [1, 1]}]`:     {"node 0, step 1", "not symmetric", "problem.data[1].A"},
		`"data": [` + good + `{"A": [[1, 2], [2, 1]], "b": [1, 1]}]`:         {"step 1", "not positive semidefinite", "-1"},
		`"data": [` + good + `{"A": [[1e9, 0], [0, -1]], "b": [1, 1]}]`:      {"not positive semidefinite"},
		`"data": [` + good + `{"A": [[0, 1e-3], [1e-3, 1]], "b": [1, 1]}]`:   {"not positive semidefinite"},
		`"data": [{"A": [[-1e-200]], "b": [1]}]`:                             {"step 0", "not positive semidefinite"},
		`"data": [` + good + `{"A": [[1, 0]], "b": [1, 1]}]`:                 {"step 1", "2 rows"},
		`"data": [` + good + `{"A": [[1, 0], [0, 1]], "b": [1]}]`:            {"b of node 0, step 1", "2 numbers"},
		`"data": [{"A": [[0.3333, 0.4714], [0.4714, 0.6667]], "b": [1, 1]}]`: {"not positive semidefinite", "rounded"},
		`"data": []`:                                   {"at least one"},
		`"A": "1 - k/70000", "b": 1`:                   {"k = 70001 (step 70000)", "not positive semidefinite"},
		`"A": "5e8 - k", "b": 1`:                       {"not positive semidefinite"},
		`"A": [[2, "1/k"], [1, 2]], "b": [1, 1]`:       {"k = 2", "not symmetric"},
		`"A": 1, "b": "1/(k - 123456789)"`:             {"problem.b", "k = "},
		`"A": 1, "b": [1, 2]`:                          {"2 rows"},
		`"A": 1`:                                       {`"b" is missing`},
		`"A": 1, "b": 1, "initial": [1, 2]`:            {"problem.initial"},
		`"A": 1, "b": 1, "data": []`:                   {"given twice"},
		`"initial": [1]`:                               {"missing"},
		`"filter": {"coefficients": [0.5, 0.5]}`:       {"never settles"},
		`"filter": {"coefficients": [1], "window": 0}`: {"problem.filter.window"},
	} {
		trial.Refused(t, `{"type": "approximation", `+keys+`}`, phrases...)
	}
}

func TestHeavyTailedFilterConverges(t *testing.T) {
	s := trial.Shipped(t, "kouritzin-converges")
	for seed := range int64(3) {
		result := trial.Finish(t, s, learn.Options{Seed: &seed})
		t.Logf("seed %d: error %.3g", seed, result.Errors.Norm[0])
		if result.Errors.Norm[0] > 0.01 || !floats.EqualApprox(result.Truth, []float64{0.5, -0.4}, 1e-12) {
			t.Errorf("seed %d ends at %v", seed, result.Estimates)
		}
	}
	if report := s.Check(); !report.Covered || s.Warnings != nil {
		t.Errorf("%+v %v", report.Conditions, s.Warnings)
	}
}

func TestASwingingMeanKeepsHSwinging(t *testing.T) {
	s := trial.Shipped(t, "kouritzin-oscillates")
	run := learn.New(s, learn.Options{})
	for decade := 100; decade < s.Steps; decade *= 10 {
		var h, mean []float64
		for k := decade; k < 10*decade; k += decade / 20 {
			_ = run.AdvanceTo(k)
			h, mean = append(h, run.Estimate(0)[0]), append(mean, run.Summary().Traces[1])
		}
		if slices.Max(h) < 0.35 || slices.Min(h) > -0.35 || slices.Max(mean) < 0.4 || slices.Min(mean) > -0.4 {
			t.Errorf("from step %d, h spans %g to %g and the mean %g to %g", decade, slices.Min(h), slices.Max(h), slices.Min(mean), slices.Max(mean))
		}
	}
	trial.Verdict(t, s.Check(), "mean-converges", theory.Fails, "swings for ever")
	if s.Warnings != nil {
		t.Error(s.Warnings)
	}
}
