package operator_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/model/problem/internal/trial"
	"hearsay/core/model/scenario"
	"hearsay/core/model/theory"
	"hearsay/core/run/learn"
)

func threeNodes(t *testing.T, top, keys string) *scenario.Scenario {
	t.Helper()
	return trial.Read(t, `{`+top+`"graph": {"type": "path", "nodes": 3}, "problem": {"type": "operator", `+keys+`}}`)
}

var operators = map[string]string{
	"blur":            `"operator": {"type": "blur", "widths": [0.05, 0.1]}`,
	"integration":     `"operator": {"type": "integration"}`,
	"integral":        `"operator": {"type": "integral", "kernel": "exp(-5*abs(x-t))"}`,
	"mask":            `"operator": {"type": "mask"}`,
	"mask on a plane": `"operator": {"type": "mask", "tiles": 4}, "domain": [[0, 1], [0, 2]]`,
	"radon":           `"operator": {"type": "radon"}`,
}

func TestContract(t *testing.T) {
	for name, keys := range operators {
		t.Run(name, func(t *testing.T) { trial.Contract(t, threeNodes(t, "", keys+`, "grid": 9, "truth": "x"`)) })
	}
	for _, keys := range []string{
		`"operator": {"type": "integral", "kernel": 0}, "truth": 1`,
		`"operator": {"type": "integral", "kernel": "1e-200*x*t"}, "truth": 1`,
		`"operator": {"type": "integral", "kernel": "1e100*sin(x*t)"}, "truth": 1`,
		`"operator": {"type": "mask", "probability": 0}, "truth": {"points": [[0, 1], [1, 2]]}`,
	} {
		trial.Contract(t, threeNodes(t, "", keys+`, "grid": 16`))
	}
}

func TestFarAndTinyDomainsGiveTheSameRun(t *testing.T) {
	finish := func(lo, side, size float64) []float64 {
		s := threeNodes(t, fmt.Sprintf(`"steps": 300, "noise": {"sigma": %g},`, size/10), fmt.Sprintf(
			`"operator": {"type": "blur"}, "grid": 64, "domain": [%.17g, %.17g], "truth": "%g*sin(5*(x-%.17[1]g)/%[4]g)"`, lo, lo+side, size, side))
		values := trial.Finish(t, s, learn.Options{}).Estimates[0]
		floats.Scale(1/size, values)
		return values
	}
	for _, got := range [][]float64{finish(1e9, 1, 1e9), finish(0, 1e-9, 1e-9), finish(-1e9, 2e9, 1)} {
		if gap := floats.Distance(got, finish(0, 1, 1), math.Inf(1)); gap > 1e-5 {
			t.Errorf("off by %g", gap)
		}
	}
}

func TestExcitation(t *testing.T) {
	const holds, fails, unknown = theory.Holds, theory.Fails, theory.Unknown
	const gap = `, "coverage": {"type": "regions", "regions": [[0, 0.3], [0.2, 0.5], [0.75, 1]]}`
	for _, c := range []struct {
		keys            string
		alone, together theory.Status
		phrase          string
	}{
		{operators["blur"] + gap, holds, holds, "analytic"},
		{operators["integration"], fails, holds, ""},
		{operators["integration"] + gap, fails, fails, "0.75"},
		{operators["integral"], unknown, unknown, ""},
		{`"operator": {"type": "integral", "kernel": "x"}`, fails, fails, ""},
		{operators["mask on a plane"], fails, holds, ""},
		{operators["mask"] + gap, fails, fails, "0.75"},
		{`"operator": {"type": "mask", "probability": 0}`, fails, fails, "probability is 0"},
		{operators["radon"], holds, holds, "every angle"},
	} {
		report := threeNodes(t, "", c.keys+`, "truth": 1`).Check()
		trial.Verdict(t, report, "excitation", c.together, c.phrase)
		if got := report.Excitation.Nodes[0]; got.Status != c.alone {
			t.Errorf("%s: node 0 %+v, want that it %s", c.keys, got, c.alone)
		}
	}
	silenced := threeNodes(t, `"events": [{"step": 1, "silence": [2]}],`, operators["mask"]+`, "truth": 1`)
	trial.Verdict(t, silenced.Check(), "excitation", fails, "0.666")
}

func TestSpectrumOfIntegration(t *testing.T) {
	spectrum := threeNodes(t, "", operators["integration"]+`, "truth": 1`).Check().Excitation.Spectrum
	for j, got := range spectrum[:5] {
		if want := math.Pow((float64(j)+0.5)*math.Pi, -2); math.Abs(got/want-1) > 0.005 {
			t.Errorf("eigenvalue %d is %g, want %g", j, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for keys, phrases := range map[string][]string{
		`"operator": {"type": "integral", "kernel": 1e100}, "domain": [0, 1e30], "truth": 1e100`: {"too large"},
		`"truth": 1`:                                                                               {`"operator" is missing`},
		`"operator": {"type": "blur"}`:                                                             {`"truth" is missing`},
		`"operator": {"type": "blurr"}`:                                                            {`did you mean "blur"`},
		`"operator": {"type": "radon"}, "domain": [0, 1]`:                                          {"a plane"},
		`"operator": {"type": "blur"}, "domain": [[0, 1], [0, 1]]`:                                 {"an interval"},
		`"operator": {"type": "blur", "widths": [0]}`:                                              {"problem.operator.widths[0]"},
		`"operator": {"type": "integral", "kernel": "1/(x-t)"}`:                                    {"problem.operator.kernel"},
		`"operator": {"type": "integral", "kernel": "x", "widths": [1]}`:                           {"does not use w"},
		`"operator": {"type": "mask"}, "coverage": {"type": "regions", "regions": [[0, 2]]}`:       {"regions[0]", "inside the domain"},
		`"operator": {"type": "radon"}, "coverage": {"type": "regions", "regions": [[0,9],[5,5]]}`: {"node 1"},
		`"operator": {"type": "integration"}, "grid": 8200`:                                        {"limit of 512 MB"},
		`"operator": {"type": "radon"}, "grid": 1025`:                                              {"limit of 1024"},
	} {
		trial.Refused(t, `{"type": "operator", `+keys+`}`, phrases...)
	}
}

// relativeErrors are those of every node, against the size of f₀.
func relativeErrors(result learn.Result) (errors []float64) {
	for _, estimate := range result.Estimates {
		errors = append(errors, floats.Distance(estimate, result.Truth, 2)/floats.Norm(result.Truth, 2))
	}
	return errors
}

func TestShippedScenariosNeedTheNetwork(t *testing.T) {
	for name, most := range map[string]float64{"deblurring": 0.1, "masks": 0.1, "tomography": 0.15} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := trial.Shipped(t, name)
			result := trial.Finish(t, s, learn.Options{})
			together, alone := slices.Max(relativeErrors(result)), slices.Min(relativeErrors(trial.Finish(t, trial.Alone(t, s), learn.Options{})))
			t.Logf("worst together %.3g, best alone %.3g", together, alone)
			if together > most || together > alone/2 || !s.Check().Covered || s.Warnings != nil {
				t.Errorf("worst together %g, best alone %g; %s %v", together, alone, s.Check().Summary, s.Warnings)
			}
			if name != "deblurring" {
				return
			}
			for node, f := range result.Estimates { // the peaks are at 0.12 and 0.22
				at := func(x float64) float64 { return f[int(x*float64(len(f)))] }
				if at(0.17) > 0.6*min(at(0.12), at(0.22)) {
					t.Errorf("node %d has not parted the peaks", node)
				}
			}
		})
	}
}

func BenchmarkShipped(b *testing.B) {
	for _, name := range []string{"deblurring", "masks", "tomography"} {
		b.Run(name, func(b *testing.B) {
			run := learn.New(trial.Shipped(b, name), learn.Options{})
			for b.Loop() {
				_ = run.AdvanceTo(run.Step() + 1)
			}
		})
	}
}
