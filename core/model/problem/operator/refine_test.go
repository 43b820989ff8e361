package operator_test

import (
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/model/problem/internal/trial"
	"hearsay/core/run/learn"
)

// With f₀ = 0 the estimates are all noise.
const (
	signal       = `"truth": "sin(3*x)"`
	patchyNoise  = `"truth": 0, "patches": 5`
	uniformNoise = `"truth": 0, "patches": 1`
)

// refinementGap is the relative distance, cell by cell, between a run on n cells and the means
// over those cells of the run on twice as many.
func refinementGap(t *testing.T, operator, data string, n, steps int) float64 {
	t.Helper()
	finish := func(n int) []float64 {
		sigma := map[bool]int{true: 0, false: 1}[data == signal]
		s := threeNodes(t, fmt.Sprintf(`"steps": %d, "noise": {"sigma": %d},`, steps, sigma), fmt.Sprintf(`%s, %s, "grid": %d`, operators[operator], data, n))
		return trial.Finish(t, s, learn.Options{}).Estimates[1]
	}
	coarse, fine := finish(n), finish(2*n)
	means := make([]float64, len(coarse))
	for i, value := range fine {
		means[i/(2*n)/2*n+i%(2*n)/2] += value * float64(len(coarse)) / float64(len(fine))
	}
	return floats.Distance(coarse, means, 2) / floats.Norm(means, 2)
}

func TestRefiningTheGridKeepsTheRun(t *testing.T) {
	for name := range operators {
		noise := patchyNoise
		if name == "radon" {
			noise = uniformNoise // the next two tests have its patchy noise
		}
		for _, data := range []string{signal, noise} {
			if gap := refinementGap(t, name, data, 64, 150); !(gap < 0.02) {
				t.Errorf("%s with %s: the cells differ by %.3g", name, data, gap)
			}
		}
	}
}

// Projecting back does not smooth across the rays, so each edge of a patch of noise leaves a jump
// along a line. A share of order 1/n of the cells lies on those lines, so the gap is of order 1/√n.
// It is far smaller on the grids whose detector bins happen to end where the patches do.
func TestRadonNoiseConvergesAsAFunctionWithJumpsDoes(t *testing.T) {
	for _, n := range []int{24, 32, 48, 64, 96, 128, 192, 384} {
		gap := refinementGap(t, "radon", patchyNoise, n, 30)
		if !(gap < 1.5/math.Sqrt(float64(n))) {
			t.Errorf("on %d cells the gap is %.3g", n, gap)
		}
	}
}

// In L² the first estimate is a(0)·v(x·cos θ + y·sin θ): one value on each of five strips. Every
// grid must give those values exactly, except next to the edges of the strips.
func TestRadonNoiseIsTheSameOnEveryGridAwayFromItsJumps(t *testing.T) {
	const strips, diagonal = 5, 2 * math.Sqrt2
	sin, cos := math.Sincos(31 * math.Pi / 180)
	want := map[int]float64{}
	for _, n := range []int{48, 67, 96} {
		result := trial.Finish(t, trial.Read(t, fmt.Sprintf(`{"steps": 1, "problem": {"type": "operator", %s, %s, "grid": %d,
			"coverage": {"type": "regions", "regions": [[31, 31.000000001]]}}}`, operators["radon"], patchyNoise, n)), learn.Options{})
		for i, at := range result.Grid.([][2]float64) {
			place := ((at[0]*cos+at[1]*sin)/diagonal + 0.5) * strips
			if cells := math.Abs(place-math.Round(place)) * diagonal / strips * float64(n) / 2; cells < 1.6 {
				continue
			}
			strip, got := int(place), result.Estimates[0][i]
			if _, seen := want[strip]; !seen {
				want[strip] = got
			}
			if got == 0 || math.Abs(got-want[strip]) > 1e-12 {
				t.Fatalf("on %d cells the estimate at %v is %v, and elsewhere on its strip %v", n, at, got, want[strip])
			}
		}
	}
	if len(want) != strips {
		t.Errorf("met %d strips", len(want))
	}
}
