package core_test

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"hearsay/core"
)

// The cases come from the literal recursion. The frozen files hold what the first release gave
// for generated data; a change that moves them breaks saved scenarios and share links.
func TestReferenceResults(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*/*.expected.json")
	if len(paths) < 12 {
		t.Fatalf("found only %d reference results", len(paths))
	}
	for _, path := range paths {
		name := strings.TrimSuffix(path, ".expected.json")
		t.Run(name, func(t *testing.T) {
			var want struct {
				Tolerance float64
				Estimates [][]float64
				Norm      []float64
			}
			if err := json.Unmarshal(readFile(t, path), &want); err != nil {
				t.Fatal(err)
			}
			got, err := core.Run(readFile(t, name+".json"))
			if err != nil {
				t.Fatal(err)
			}
			if len(got.Estimates) != len(want.Estimates) {
				t.Fatalf("%d nodes, want %d", len(got.Estimates), len(want.Estimates))
			}
			for node := range want.Estimates {
				requireClose(t, "estimate", got.Estimates[node], want.Estimates[node], want.Tolerance)
			}
			if want.Norm != nil {
				requireClose(t, "norm", got.Errors.Norm, want.Norm, 10*want.Tolerance)
			}
		})
	}
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func requireClose(t *testing.T, what string, got, want []float64, tolerance float64) {
	t.Helper()
	if len(got) != len(want) || floats.HasNaN(got) {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
	if gap := floats.Distance(got, want, math.Inf(1)); gap > tolerance {
		t.Errorf("%s is off by %g, want at most %g", what, gap, tolerance)
	}
}
