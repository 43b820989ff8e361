package regression_test

import (
	"fmt"
	"math"
	"testing"

	"hearsay/core/model/problem/internal/trial"
	"hearsay/core/run/learn"
)

// One sample of value 1 at x = 1, with a(0) = ½, gives f = K(1, ·)/2, so ‖f − f₀‖² = wᵀKw over that
// center and those of f₀.
func TestCentersOutsideTheDomain(t *testing.T) {
	profiles := map[string]func(d float64) float64{
		"gaussian": func(d float64) float64 { return math.Exp(-d * d) },
		"matern52": func(d float64) float64 { d *= math.Sqrt(5); return (1 + d + d*d/3) * math.Exp(-d) },
	}
	for name, profile := range profiles {
		// The middle pair nearly cancels, and straddles the reach of the Gaussian kernel.
		for _, far := range [][2]float64{{1.1, -0.2}, {1.56, 1.54}, {8, 8.05}, {-1e9, 1e9}} {
			s := trial.Read(t, fmt.Sprintf(`{"problem": {"type": "kernel", "domain": [0, 1], "kernel": {"type": %q, "width": 0.1},
				"truth": {"centers": [0.9, %g, %g], "weights": [1, 2, -2]}, "data": [[[1, 1]]]}}`, name, far[0], far[1]))
			centers, weights, square := []float64{1, 0.9, far[0], far[1]}, []float64{-0.5, 1, 2, -2}, 0.0
			for i, p := range centers {
				for j, q := range centers {
					square += weights[i] * weights[j] * profile(math.Abs(p-q)/0.1)
				}
			}
			if got := trial.Finish(t, s, learn.Options{}).Errors.Norm[0]; math.Abs(got-math.Sqrt(square)) > 1e-6 {
				t.Errorf("%s with centers at %v: the norm is %v, want %v", name, far, got, math.Sqrt(square))
			}
		}
	}
	trial.Refused(t, `{"type": "kernel", "domain": [0, 63], "kernel": {"type": "laplace", "width": 1}, "truth": {"centers": [70], "weights": [1]}}`,
		"centers of f₀ outside the domain")
}
