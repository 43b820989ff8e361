package euclid

import (
	"math"
	"slices"

	"hearsay/core/base/dense"
	"hearsay/core/base/random"
	"hearsay/core/base/vec"
	"hearsay/core/base/wording"
	"hearsay/core/model/problem"
)

// unseen is the size of eigenvalue, relative to the largest, that may be the rounding of zero.
const unseen = 1e-13

// Slowest is the direction of the least eigenvalue of a positive semidefinite m with this spectrum.
// It is nil if m is singular: a direction that nothing sees is for the theorem check to report.
func Slowest(m dense.Matrix, spectrum []float64, names []string) *problem.Direction {
	n := m.Rows
	if len(spectrum) < n || !(spectrum[n-1] > unseen*spectrum[0]) {
		return nil
	}
	slowest := &problem.Direction{Name: "every direction", Rate: spectrum[n-1]}
	if spectrum[0] < 2*slowest.Rate {
		return slowest
	}
	// Inverse iteration, shifted to just below the eigenvalue, finds its vector in one step.
	shifted, start, draws := m.Clone(), make([]float64, n), random.NewKey(0, "slowest").At(0)
	vec.Scale(shifted.Data, 1/slowest.Rate, shifted.Data)
	for i := range n {
		shifted.Row(i)[i] -= 0.99
		start[i] = draws.Normal()
	}
	x := dense.Solve(shifted, start)
	if x == nil {
		return nil
	}
	slowest.Name = wordDirection(x, names)
	slowest.Advice = "Components on one scale, and readings that tell them apart, are learnt sooner."
	return slowest
}

// wordDirection writes x by its largest entries, such as "the direction f₁ − 0.5·f₂".
func wordDirection(x []float64, names []string) string {
	const mostTerms, faintest = 4, 0.1
	peak := dense.Peak(x)
	var terms []int
	for i, entry := range x {
		if math.Abs(entry) > faintest*peak {
			terms = append(terms, i)
		}
	}
	if len(terms) > mostTerms {
		largest := slices.IndexFunc(x, func(entry float64) bool { return math.Abs(entry) > 0.97*peak })
		return "a mix of " + names[largest] + " and " + wording.Count(len(terms)-1, "other component")
	}
	return wordSum(terms, names, func(i int) float64 { return wording.Round(x[i]/x[terms[0]], 2) })
}
