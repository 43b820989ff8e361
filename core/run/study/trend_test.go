package study

import (
	"math"
	"testing"
)

// curve has 10,000 steps and the mean square f, with a standard error of 2%.
func curve(f func(k float64) float64) *Curve {
	e := &Curve{}
	for i := range 81 {
		k := math.Round(math.Pow(10, float64(i)/20))
		e.Steps, e.MeanSquare, e.StandardError = append(e.Steps, int(k)), append(e.MeanSquare, f(k)), append(e.StandardError, 0.02*f(k))
	}
	return e
}

func TestOnlyAPowerLawHasASlope(t *testing.T) {
	if fit, plateau := curve(func(k float64) float64 { return 3 * math.Pow(k+20, -0.6) }).trend(); fit == nil || plateau != nil || math.Abs(fit.Slope+0.6) > 0.01 {
		t.Errorf("a power law: %+v, %+v", fit, plateau)
	}
	for name, f := range map[string]func(float64) float64{
		"constant":   func(float64) float64 { return 1e-4 },
		"levels off": func(k float64) float64 { return 1e-4 + math.Exp(-k/200) },
	} {
		if fit, plateau := curve(f).trend(); fit != nil || plateau == nil || math.Abs(plateau.Level/1e-4-1) > 0.05 {
			t.Errorf("%s: %+v, %+v", name, fit, plateau)
		}
	}
	for name, f := range map[string]func(float64) float64{
		"exponential": func(k float64) float64 { return math.Exp(-k / 2000) },
		"late drop":   func(k float64) float64 { return 1 + 1/(1+math.Pow(k/7000, 12)) },
		"rises again": func(k float64) float64 { return 1/k + k/1e7 },
	} {
		if fit, plateau := curve(f).trend(); fit != nil || plateau != nil {
			t.Errorf("%s: %+v, %+v", name, fit, plateau)
		}
	}
}
