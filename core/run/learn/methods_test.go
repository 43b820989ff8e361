package learn_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"hearsay/core/model/learner"
	"hearsay/core/model/scenario"
	"hearsay/core/run/learn"
)

var flaws = []string{
	``, `"failure": 0.3`, `"period": 4`, `"pairwise": true`, `"delay": 5`, `"noise": 0.01`,
	`"compress": {"type": "top", "keep": 1}`, `"compress": {"type": "round", "bits": 2}`, `"compress": {"type": "top"}, "period": 2, "delay": 2`,
}

// eachMethod tries every learner on every one of some links that can go with it.
func eachMethod(t *testing.T, rest string, links []string, try func(t *testing.T, s *scenario.Scenario)) {
	for _, kind := range learner.Kinds {
		for _, flaw := range links {
			s, err := scenario.Read(fmt.Appendf(nil, `{"learner": {"type": %q}, "links": {%s}, %s}`, kind.Type, flaw, rest))
			switch {
			case err == nil && (flaw == "" || kind.Channels > 0):
				t.Run(kind.Type+" "+flaw, func(t *testing.T) { try(t, s) })
			case err != nil && !strings.Contains(err.Error(), "cannot go with") && !strings.Contains(err.Error(), "benchmark of kernel and linear"):
				t.Error(err)
			}
		}
	}
}

func TestEveryMethodLearnsWithDefaultGains(t *testing.T) {
	// No node sees all of the first problem by itself.
	const apart = `"problem": {"type": "linear", "truth": [30, -20, 10, 40], "sensors": {"type": "matrices", "availability": 0.8, "H":
		[[[1, 0, 0, 0]], [[0, 1, 0, 0]], [[0, 0, 1, 0]], [[0, 0, 0, 1]], [[1, 1, 0, 0]], [[0, 0, 1, -1]]]}}`
	for name, rest := range map[string]string{
		"star":     `"graph": {"type": "star", "nodes": 6}, ` + apart,
		"weighted": `"graph": {"nodes": 6, "edges": [[0, 1, 40], [1, 2, 15], [2, 3, 60], [3, 4, 20], [4, 5, 35], [5, 0, 25], [0, 3, 90]]}, ` + apart,
		"directed": `"graph": {"nodes": 6, "directed": true, "edges": [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 0], [0, 2], [0, 3]]}, ` + apart,
		"kernel":   `"graph": {"type": "ring", "nodes": 4}, "problem": {"type": "kernel", "domain": [0, 3], "kernel": {"type": "gaussian", "width": 1}, "truth": "sin(2*x)", "inputs": {"type": "windows"}}`,
	} {
		t.Run(name, func(t *testing.T) {
			eachMethod(t, rest, flaws, func(t *testing.T, s *scenario.Scenario) {
				run := learn.New(s, learn.Options{})
				first, last := run.Summary().Worst, advance(t, run, 10_000).Summary().Worst
				if learns := s.Learner.Type != "alone"; (last < first/10) != learns {
					t.Errorf("the error went from %.3g to %.3g", first, last)
				}
				if at := slices.IndexFunc(s.WarningTexts(), func(text string) bool { return strings.Contains(text, "amplify") }); at >= 0 {
					t.Error(s.Warnings[at].Text)
				}
			})
		})
	}
}

var families = map[string]string{
	"kernel":        `"problem": {"type": "kernel", "domain": [0, 1], "truth": "sin(5*x)", "inputs": {"type": "walk", "sigma": 0.1}, "initial": ["x", 0, 1, "-x", 0]}`,
	"linear":        `"problem": {"type": "linear", "truth": [1, 2, 3], "window": 2, "initial": [3, 2, 1]}`,
	"operator":      `"problem": {"type": "operator", "operator": {"type": "mask"}, "grid": 16, "truth": "x", "initial": "1 - x"}`,
	"approximation": `"problem": {"type": "approximation", "A": [[2, 1], [1, 2]], "b": [1, "sin(k)"]}`,
}

func TestEveryMethodRewindsAndComesApartAndAllocatesNothing(t *testing.T) {
	const setting = `"graph": {"type": "complete", "nodes": 5}, "noise": {"type": "martingale"},
		"events": [{"step": 20, "cut": [[0, 1]], "silence": [2]}, {"step": 45, "link": [[0, 1]], "resume": [2]}], `
	for name, problem := range families {
		t.Run(name, func(t *testing.T) {
			eachMethod(t, setting+problem, append(flaws, `"liars": [{"node": 1, "sends": 2}]`), func(t *testing.T, s *scenario.Scenario) {
				run, whole := learn.New(s, learn.Options{}), advance(t, learn.New(s, learn.Options{}), 60)
				advance(t, run, 9).Restart()
				for _, k := range []int{0, 19, 20, 44} {
					saved := advance(t, run, k).Checkpoint()
					anatomy := run.Anatomy(2)
					sum := floats.AddTo(make([]float64, len(anatomy.Before)), anatomy.Before, anatomy.Innovation)
					if floats.Add(sum, anatomy.Consensus); !floats.EqualApprox(sum, advance(t, run, k+1).Result().Estimates[2], 1e-11) {
						t.Errorf("step %d: the parts do not add up", k)
					}
					advance(t, run, k+13).Restore(saved)
				}
				if !reflect.DeepEqual(advance(t, run, 60).Result(), whole.Result()) {
					t.Error("the rewound run differs")
				}
				if count := testing.AllocsPerRun(20, func() { advance(t, run, run.Step()+1) }); count != 0 {
					t.Errorf("a step allocates %g times", count)
				}
			})
		})
	}
}

// pair is two nodes that observe nothing, of which only node 1 hears. With b = 1 it takes what it hears.
func pair(links string, dim int) string {
	return fmt.Sprintf(`{"graph": {"nodes": 2, "directed": true, "edges": [[0, 1]]}, "links": {%s},
		"gains": {"a": {"scale": 0}, "b": {"scale": 1, "power": 0}},
		"problem": {"type": "linear", "truth": [1%s], "initial": [[1%s], [0%[2]s]]}}`, links, strings.Repeat(", 0", dim-1), strings.Repeat(", 0.1", dim-1))
}

func TestLinkNoiseHasItsSizeOnEveryCoordinate(t *testing.T) {
	run := advance(t, start(t, pair(`"noise": 0.5`, 4000), learn.Options{}), 3)
	if mean, deviation := stat.MeanStdDev(run.Estimate(1)[1:], nil); math.Abs(mean-0.1) > 0.025 || math.Abs(deviation-0.5) > 0.02 {
		t.Errorf("heard %g ± %g, want 0.1 ± 0.5", mean, deviation)
	}
}

func TestRoundingIsUnbiasedAndKeepsToItsLevels(t *testing.T) {
	run := advance(t, start(t, pair(`"compress": {"type": "round", "bits": 2}`, 4000), learn.Options{}), 1)
	heard := run.Estimate(1)[1:]
	if mean := stat.Mean(heard, nil); math.Abs(mean-0.1) > 0.016 {
		t.Errorf("0.1 is rounded to %g on average", mean)
	}
	if slices.ContainsFunc(heard, func(x float64) bool { return math.Abs(math.Abs(x)-1.0/3) > 1e-12 }) {
		t.Error("a value is on neither level, ±1/3")
	}
}

func TestOnlyWhatIsSentIsCounted(t *testing.T) {
	const ring = `"steps": 12, "graph": {"type": "ring", "nodes": 5}, "problem": {"type": "linear", "truth": [1, 2, 3]}`
	for settings, want := range map[string][2]float64{
		`"learner": {"type": "consensus"}`:                    {12 * 10 * 3, 12 * 10 * 3 * 64},
		`"gains": {"b": {"scale": 0}}`:                        {0, 0},
		`"links": {"period": 5}`:                              {2 * 10 * 3, 2 * 10 * 3 * 64},
		`"links": {"pairwise": true}`:                         {12 * 2 * 3, 12 * 2 * 3 * 64},
		`"links": {"compress": {"type": "top", "keep": 2}}`:   {12 * 10 * 2, 12 * 10 * 2 * (64 + 2)},
		`"links": {"compress": {"type": "round", "bits": 5}}`: {12 * 10 * 4, 12 * 10 * (3*5 + 64)},
		`"learner": {"type": "fusion"}`:                       {12 * 5 * 4, 12 * 5 * 4 * 64},
	} {
		if sent := finish(t, "{"+settings+", "+ring+"}", learn.Options{}).Result().Sent; sent.Numbers != want[0] || sent.Bits != want[1] {
			t.Errorf("%s: sent %v, want %v", settings, sent, want)
		}
	}
}

// What is left is the part of the formula that lies outside each basis.
func TestAFormulaStartsAnEstimate(t *testing.T) {
	for kernel, tolerance := range map[string]float64{
		`"gaussian", "width": 1`: 2e-5, `"gaussian", "width": 0.05`: 1e-3, `"matern52"`: 1e-4, `"laplace"`: 2e-3, `"polynomial", "degree": 3`: 1e-6,
	} {
		result := start(t, `{"problem": {"type": "kernel", "domain": [-1, 2], "kernel": {"type": `+kernel+`}, "baseline": 3, "truth": "x^2/4 - x", "initial": "x^2/4 - x"}}`, learn.Options{}).Result()
		if worst := slices.Max(result.Errors.Max); !(worst < tolerance) {
			t.Errorf("%s: off by %g", kernel, worst)
		}
	}
}

func TestMethodsWithoutAMeaningAreRefusedWithTheReason(t *testing.T) {
	const linear = `"problem": {"type": "linear", "truth": [1, 2]}`
	for text, want := range map[string]string{
		`"learner": {"type": "tracking"}, "links": {"delay": 1}, ` + linear:                                      `"tracking" cannot go with "delay" in "links", because z keeps its sum`,
		`"links": {"failure": 0.1, "compress": {"type": "top"}}, ` + linear:                                      `"compress" cannot go with "failure"`,
		`"learner": {"type": "push-sum"}, "graph": {"nodes": 2, "directed": true, "edges": [[0, 1]]}, ` + linear: "no path leads back from node 1 to node 0",
		`"learner": {"type": "least-squares"}, "problem": {"type": "approximation", "A": 1, "b": 1}`:             "kernel and linear",
		`"learner": {"type": "clipped", "radius": 0}, ` + linear:                                                 "above 0",
		`"learner": {"type": "alone", "period": 2}, ` + linear:                                                   "unknown key",
		`"links": {"liars": [{"node": 10}]}, ` + linear:                                                          "links.liars",
		`"links": {"delay": 1000000}, "graph": {"type": "ring", "nodes": 100}, ` + linear:                        "limit of 512 MB",
		`"comparisons": [{"links": {"delay": 1000000}}, {"links": {"delay": 1000000}, "learner": {"type": "diffusion"}},
			{"links": {"delay": 1000000}}, {"links": {"delay": 1000000}}], ` + linear: "with this comparison",
	} {
		if _, err := scenario.Read([]byte("{" + text + "}")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func BenchmarkLearners(b *testing.B) {
	for _, kind := range learner.Kinds {
		b.Run(kind.Type, func(b *testing.B) {
			run := advance(b, start(b, under(workloads["ring10"], kind.Type), learn.Options{}), 5000)
			b.ResetTimer()
			advance(b, run, 5000+b.N)
		})
	}
}
