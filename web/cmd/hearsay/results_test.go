package main

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hearsay/core/run/study"
)

// reproduce runs the command that docs/known-results.md gives for a scenario, and reads its result.
func reproduce[Result any](t *testing.T, name string) (result Result) {
	t.Helper()
	t.Parallel()
	const root = "../../../"
	page, err := os.ReadFile(root + "docs/known-results.md")
	if err != nil {
		t.Fatal(err)
	}
	file := "assets/results/" + name + ".json"
	line := regexp.MustCompile(`(?m)^hearsay (\w+ ` + file + `.*)`).FindStringSubmatch(strings.ReplaceAll(string(page), "\\\n", " "))
	if line == nil {
		t.Fatalf("the page has no command for %s", file)
	}
	var args []string
	for _, word := range regexp.MustCompile(`"[^"]*"|\S+`).FindAllString(line[1], -1) {
		args = append(args, strings.Trim(word, `"`))
	}
	args[1], args[slices.Index(args, "--svg")+1] = root+file, filepath.Join(t.TempDir(), "figure.svg")
	out, _ := conducted(t, exitOK, args...)
	if err := json.Unmarshal([]byte(out), &result); err != nil {
		t.Fatal(err)
	}
	return result
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %g, want %g ± %g", what, got, want, tolerance)
	}
}

func last(values []float64) float64 { return values[len(values)-1] }

// endsNear allows three standard errors, which must be a small share of the value.
func endsNear(t *testing.T, m study.Method, want float64) {
	t.Helper()
	near(t, m.Name, last(m.MeanSquare), want, min(3*last(m.StandardError), 0.25*want))
}

// latticeEigenvalues are those of the Laplacian of a ring of n, in which each node has so many neighbours.
func latticeEigenvalues(n, neighbours int) []float64 {
	values := make([]float64, n)
	for i := range values {
		for reach := 1; reach <= neighbours/2; reach++ {
			values[i] += 2 - 2*math.Cos(2*math.Pi*float64(i*reach)/float64(n))
		}
	}
	slices.Sort(values)
	return values
}

func TestKnownLevelOfDiffusionLMS(t *testing.T) {
	e := reproduce[study.Ensemble](t, "diffusion-lms")
	const nodes, components, step, sigma, b = 10, 4, 0.01, 0.1, 0.3
	diffusion := 0.0
	for _, lambda := range latticeEigenvalues(nodes, 2) {
		w := 1 - b*lambda
		diffusion += step * step * sigma * sigma * components / nodes * w * w / (1 - w*w*(1-step)*(1-step))
	}
	decibels := func(square float64) float64 { return 10 * math.Log10(square) }
	for i, level := range []float64{diffusion, step * sigma * sigma * components / (2 - step*(components+2))} {
		line := e.Lines()[i]
		near(t, line.Name+": the forecast in dB", decibels(last(line.Forecast)), decibels(level), 0.05)
		near(t, line.Name+": the level in dB", decibels(line.Plateau.Level), decibels(last(line.Forecast)), 0.3)
	}
}

func TestKnownCramerRaoBound(t *testing.T) {
	e := reproduce[study.Ensemble](t, "cramer-rao")
	const bound = 3.0 / 2 / 3000 // σ²·tr((ΣHᵀH)⁻¹)/k, with two readings of each of three components
	for c, m := range map[float64]study.Method{1: e.Method, 3: e.Comparisons[0]} {
		limit := bound * c * c / (2*c - 1)
		near(t, m.Name+": the forecast", last(m.Forecast), limit, 0.02*limit)
		endsNear(t, m, limit)
	}
}

func TestKnownRates(t *testing.T) {
	s := reproduce[study.Sweep](t, "rate")
	for i, power := range s.Axes[0].Numbers() {
		// Terms of higher order steepen the slope by up to 0.05 over these steps.
		near(t, "the slope", s.Cells[i].Curve.Fit.Slope, -power, 0.08)
		near(t, "the slope of the average", s.Cells[4+i].Curve.Fit.Slope, -1, 0.1)
		// Whatever the power, the average has 4/3 of the variance σ²/Nk of a plain mean.
		endsNear(t, study.Method{Name: "the average", Curve: *s.Cells[4+i].Curve}, 4.0/3/(3*4000))
	}
}

func TestKnownErrorAgainstLambda2(t *testing.T) {
	s := reproduce[study.Sweep](t, "connectivity")
	const nodes, a, b = 16, 0.05, 0.05
	for i, neighbours := range s.Axes[0].Numbers() {
		cell, eigenvalues, square := s.Cells[i], latticeEigenvalues(nodes, int(neighbours)), 0.0
		for _, lambda := range eigenvalues {
			kept := 1 - a - b*lambda
			square += a * a / nodes / (1 - kept*kept)
		}
		near(t, "λ₂", cell.Lambda2, eigenvalues[1], 1e-9)
		near(t, "b", cell.Gains.B.At(0), b, 0)
		near(t, "the forecast", last(cell.Curve.Forecast), square, 1e-3*square)
		near(t, "the error", *cell.Error, math.Sqrt(square), min(3**cell.StandardError, 0.003))
	}
}

func TestKnownGapToLeastSquares(t *testing.T) {
	e := reproduce[study.Ensemble](t, "least-squares")
	const nodes, components, k = 5, 4, 4000.0
	best := components / (nodes*k - components - 1)
	endsNear(t, e.Method, best*k*0.5*math.Pow(k+100, -0.6)/2)
	endsNear(t, e.Comparisons[0], best*4/3)
	endsNear(t, e.Comparisons[1], best)
	near(t, "the gap of the average", last(e.Comparisons[0].MeanSquare)/last(e.Comparisons[1].MeanSquare), 4.0/3, 0.2)
}
