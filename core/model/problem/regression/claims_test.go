package regression_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"hearsay/core/model/scenario"
	"hearsay/core/model/theory"
)

// checked is the report on a two-node kernel problem with these keys, and those that follow it.
func checked(t *testing.T, problem, rest string) theory.Report {
	t.Helper()
	if !strings.Contains(problem, `"domain"`) {
		problem += `, "domain": [0, 4]`
	}
	if !strings.Contains(problem, `"truth"`) && !strings.Contains(problem, `"data"`) {
		problem += `, "truth": "x"`
	}
	s, err := scenario.Read(fmt.Appendf(nil, `{"graph": {"type": "path", "nodes": 2}, "problem": {"type": "kernel", %s}%s}`, problem, rest))
	if err != nil {
		t.Fatal(err)
	}
	return s.Check()
}

const (
	withGaussian = `"kernel": {"type": "gaussian", "width": 1}, `
	withLaplace  = `"kernel": {"type": "laplace", "width": 1}, `
	withMatern   = `"kernel": {"type": "matern52", "width": 1}, `
	withLinear   = `"kernel": {"type": "polynomial", "degree": 1}, `
	onASquare    = `"domain": [[0, 2], [0, 2]], `
)

func inRegions(regions string) string {
	return `"inputs": {"type": "regions", "regions": [` + regions + `]}`
}

func TestExcitationFollowsFromStructure(t *testing.T) {
	const holds, fails, unknown = theory.Holds, theory.Fails, theory.Unknown
	for _, c := range []struct {
		problem      string
		joint, alone theory.Status
		reason       string
	}{
		{withGaussian + inRegions(`[0, 0.001], [0, 0.001]`), holds, holds, "analytic"},
		{withGaussian + inRegions(`[1, 1], [2, 2]`), fails, fails, "fill no region"},
		{withGaussian + onASquare + inRegions(`[[0, 2], [1, 1]], [[1, 1], [0, 2]]`), fails, fails, "fill no region"},
		{withLaplace + `"inputs": {"type": "windows"}`, holds, fails, "cover the domain"},
		{withLaplace + inRegions(`[0, 1], [2.5, 4]`), fails, fails, "Nobody samples [1, 2.5]"},
		{withMatern + inRegions(`[0, 2], [2.000001, 4]`), fails, fails, "[2, 2.000001]"},
		{withMatern + onASquare + inRegions(`[[0, 2], [0, 1]], [[0, 1], [0, 2]]`), fails, fails, "[1, 2] × [1, 2]"},
		{withLinear + inRegions(`[1, 1], [2, 2]`), holds, fails, "No polynomial"},
		{withLinear + inRegions(`[1, 1], [1, 1]`), fails, fails, "dimension 2"},
		{withLinear + onASquare + inRegions(`[[0, 2], [1, 1]], [[1, 1], [0, 2]]`), holds, unknown, "No polynomial"},
		{`"kernel": {"type": "polynomial", "offset": 0}, ` + inRegions(`[0, 0], [1, 1]`), holds, fails, "No polynomial"},
		{withLaplace + `"inputs": {"type": "sweep", "period": 7}`, holds, holds, "h = 7"},
		{withLaplace + `"inputs": {"type": "drift", "power": 0.51}`, holds, holds, "square-summable"},
		{withGaussian + `"inputs": {"type": "drift", "power": 0.5}`, fails, fails, "not square-summable"},
		{withGaussian + `"inputs": {"type": "walk"}`, fails, fails, "random walk"},
		{withGaussian + `"inputs": {"type": "markov"}`, fails, fails, "next region"},
		{withLaplace + `"inputs": {"type": "markov", "parts": 4, "stay": 0.25}`, holds, holds, "afresh"},
		{withLaplace + `"inputs": {"type": "markov", "parts": 2, "stay": 0}`, holds, holds, "h = 2"},
		{withLaplace + `"inputs": {"type": "markov", "parts": 4, "stay": 1}`, fails, fails, "[2, 4]"},
		{withGaussian + `"resample": true, "data": [[[1, 0], [2, 0]], [null]]`, fails, fails, "fill no region"},
		{withLinear + `"resample": true, "data": [[[1, 0], [2, 0]], []]`, holds, holds, "row afresh"},
	} {
		r := checked(t, c.problem, "")
		if got := r.Condition("excitation"); got.Status != c.joint || !strings.Contains(got.Reason, c.reason) || r.Excitation.Nodes[0].Status != c.alone {
			t.Errorf("%s:\n%+v\n%+v", c.problem, got, r.Excitation.Nodes[0])
		}
	}
	if got := checked(t, `"data": [[[1, 0]], [[2, 0]]]`, "").Condition("excitation"); got.Status != unknown {
		t.Errorf("a finite record: %+v", got)
	}
}

func TestPointsOnACircleDoNotFixAQuadratic(t *testing.T) {
	var circle []string
	for i := range 200 {
		sin, cos := math.Sincos(float64(i))
		circle = append(circle, fmt.Sprintf("[%v, %v, 0]", 1+cos, 1+sin))
	}
	for degree, want := range map[int]theory.Status{1: theory.Holds, 2: theory.Unknown} {
		problem := fmt.Sprintf(onASquare+`"kernel": {"type": "polynomial", "degree": %d}, "resample": true, "data": [[%s], []]`, degree, strings.Join(circle, ","))
		if got := checked(t, problem, "").Condition("excitation"); got.Status != want {
			t.Errorf("degree %d: %+v", degree, got)
		}
	}
}

func TestOnlySensorsSilencedForGoodAreLeftOut(t *testing.T) {
	for events, unseen := range map[string][]string{
		`{"step": 5, "silence": [1]}`:                             {"[2, 4]"},
		`{"step": 5, "silence": [0, 1]}`:                          {"[0, 4]"},
		`{"step": 5, "silence": [1]}, {"step": 9, "resume": [1]}`: {},
	} {
		r := checked(t, withLaplace+`"inputs": {"type": "windows"}`, `, "events": [`+events+`]`)
		if !slices.Equal(r.Excitation.Unseen, unseen) || (r.Condition("excitation").Status == theory.Holds) != (len(unseen) == 0) {
			t.Errorf("%s: %+v, %+v", events, r.Condition("excitation"), r.Excitation.Unseen)
		}
	}
}

func TestANodeThatStartsAtItsLimitDoesNotDrift(t *testing.T) {
	const drift = withGaussian + `"inputs": {"type": "drift", "within": "windows", "from": [0, 2], "power": 0.3}`
	if nodes := checked(t, drift, "").Excitation.Nodes; nodes[0].Status != theory.Holds || nodes[1].Status != theory.Fails {
		t.Errorf("got %+v", nodes)
	}
	if got := checked(t, drift, `, "events": [{"step": 9, "silence": [1]}]`).Condition("excitation"); got.Status != theory.Holds {
		t.Errorf("with the drifting node silent, got %+v", got)
	}
}

func TestSpectrumMatchesClosedForms(t *testing.T) {
	// With features (1, x) or (1, x, y), uniform on [−1, 1], the mean of φφᵀ is diag(1, ⅓, …) for each node.
	// For exp(−|x − x′|) on [0, 2] the eigenvalues are 1/(1 + ω²), where ω tan ω = 1 or tan ω = −ω.
	for problem, want := range map[string][]float64{
		withLinear + `"domain": [-1, 1], "inputs": {"type": "windows"}`: {2, 2.0 / 3},
		withLinear + `"domain": [[-1, 1], [-1, 1]]`:                     {2, 2.0 / 3, 2.0 / 3},
		withLaplace + `"domain": [0, 2]`:                                {2 / (1 + 0.8603336*0.8603336), 2 / (1 + 2.0287578*2.0287578)},
		withLaplace + `"domain": [1e9, 1000000002]`:                     {2 / (1 + 0.8603336*0.8603336)},
	} {
		got := checked(t, problem, "").Excitation.Spectrum
		for i := range want {
			if i >= len(got) || math.Abs(got[i]/want[i]-1) > 0.004 {
				t.Fatalf("%s: got %v, want %v", problem, got, want)
			}
		}
	}
}
