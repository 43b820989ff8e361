package core_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"math"
	"os"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"hearsay/assets"
	"hearsay/core/run/learn"
)

var otherBuild = flag.String("results", "", "a file of results to compare with, which is written if it is missing")

// roundingCases have every generator and layout, and every basis, besides shipped and random scenarios.
func roundingCases(t *testing.T) (texts []string) {
	names, _ := fs.Glob(assets.Files, "scenarios/*.json")
	for _, name := range names {
		file, err := assets.Files.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(file))
	}
	for family := range problemDraws {
		for seed := range 2 * *draws {
			texts = append(texts, drawScenario(family, seed))
		}
	}
	texts = append(texts, `{"problem": {"type": "kernel", "domain": [0, 30], "grid": 31, "truth": "floor(0.1*x - 0.3 - 0.7) + sign(sin(pi*x))"}}`)
	for _, grid := range []int{5, 15, 25} {
		const jump = `{"problem": {"type": "operator", "operator": {"type": "integration"}, "domain": [-0.9, 1.8], "grid": %d, "truth": "step(x - 0.45)"}}`
		texts = append(texts, fmt.Sprintf(jump, grid))
	}
	const field = `{"graph": {"type": %q, "nodes": %d}, "problem": {"type": "kernel", "domain": [[0, 1], [0.1, 0.8]], "grid": 8,
		"kernel": {"type": %q, "width": %v}, "truth": "sin(5*x)*y + step(x - y)", "inputs": {"type": "nearby"}}}`
	for _, graph := range []string{"ring", "star", "barbell", "random", "geometric", "small-world", "scale-free"} {
		texts = append(texts, fmt.Sprintf(field, graph, 20, "gaussian", 0.4), fmt.Sprintf(field, graph, 210, "gaussian", 3))
	}
	for _, kernel := range []string{"laplace", "matern32", "matern52"} {
		texts = append(texts, fmt.Sprintf(field, "ring", 3, kernel, 0.3), fmt.Sprintf(field, "ring", 3, kernel, 0.04))
	}
	return texts
}

// Some processors round a product and a sum once, and others twice. `make test-fused` runs this
// test in a build of each kind, so that anything chaotic or discontinuous in that rounding shows.
func TestResultsAgreeWithAnotherBuild(t *testing.T) {
	if *otherBuild == "" {
		t.Skip("run make test-fused")
	}
	type outcome struct {
		Values  []float64
		Verdict string
	}
	ours, theirs := map[string]outcome{}, map[string]outcome{}
	for _, text := range roundingCases(t) {
		s := mustRead(t, text)
		run := learn.New(s, learn.Options{})
		if err := run.AdvanceTo(min(s.Steps, 60)); err != nil {
			t.Fatal(err)
		}
		result := run.Result()
		ours[text] = outcome{slices.Concat(slices.Concat(result.Estimates...), result.Truth), fmt.Sprint(s.Verdicts().Verdict, len(s.Warnings))}
	}
	file, err := os.ReadFile(*otherBuild)
	if os.IsNotExist(err) {
		file, _ = json.Marshal(ours) // results are finite
		err = os.WriteFile(*otherBuild, file, 0o600)
	}
	if err != nil || json.Unmarshal(file, &theirs) != nil {
		t.Fatalf("cannot use %s: %v", *otherBuild, err)
	}
	for text, got := range ours {
		want := theirs[text]
		if len(got.Values) != len(want.Values) || got.Verdict != want.Verdict {
			t.Errorf("%d values and %s, against %d and %s, for %s", len(got.Values), got.Verdict, len(want.Values), want.Verdict, text)
		} else if gap := floats.Distance(got.Values, want.Values, math.Inf(1)) / floats.Norm(want.Values, math.Inf(1)); gap > 1e-9 {
			t.Errorf("results differ by %.2g for %s", gap, text)
		}
	}
}
