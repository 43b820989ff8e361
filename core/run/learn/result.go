package learn

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/vec"
	"hearsay/core/base/wording"
	"hearsay/core/model/geometry"
	"hearsay/core/model/links"
	"hearsay/core/model/problem"
	"hearsay/core/model/scenario"
)

// Result is a run at one step, as `hearsay run` prints it.
type Result struct {
	Step      int         `json:"step"`
	Grid      any         `json:"grid"` // x values, [x, y] pairs, or nil for vectors
	Truth     []float64   `json:"truth"`
	Estimates [][]float64 `json:"estimates"`
	Errors    Errors      `json:"errors"`
	Sent      links.Cost  `json:"sent"`               // so far
	Accuracy  float64     `json:"accuracy,omitempty"` // of the kernel's basis, where it falls short of the stated one
	Warnings  []string    `json:"warnings,omitempty"`
}

// Errors are per node, and nil where unknown.
type Errors struct {
	RMS     []float64 `json:"rms"`
	Max     []float64 `json:"max"`
	Norm    []float64 `json:"norm"` // ‖fᵢ − f₀‖ in the Hilbert space
	HeldOut []float64 `json:"heldOut,omitempty"`
}

// MaxResultValues limits the estimates of a result. As text they take some 200 MB.
const MaxResultValues = 10_000_000

// CheckResultSize refuses a scenario whose result is too large to write out.
func CheckResultSize(s *scenario.Scenario) error {
	if nodes, points := s.Graph.Nodes, s.Problem.Traits().Space.Size(); nodes*points > MaxResultValues {
		return fmt.Errorf(`the result would hold %s nodes × %s values, past the limit of %s; use a smaller "grid" or fewer nodes, or ask for a figure or an ensemble`,
			wording.Grouped(nodes), wording.Grouped(points), wording.Grouped(MaxResultValues))
	}
	return nil
}

// Result reads the estimates onto the grid and measures them.
func (r *Run) Result() Result {
	s := r.scenario
	traits, truth := s.Problem.Traits(), r.Truth()
	result := Result{
		Step: r.at.K, Grid: gridOf(traits.Space), Truth: truth.Values, Sent: r.sent, Accuracy: traits.Accuracy, Warnings: s.WarningTexts(),
	}
	errors := &result.Errors
	errors.Norm, errors.HeldOut = r.normErrors(), r.heldOutErrors()
	for i := range s.Graph.Nodes {
		f, values := r.Estimate(i), make([]float64, traits.Space.Size())
		s.Problem.Read(values, f)
		result.Estimates = append(result.Estimates, values)
		if truth.Values != nil {
			errors.RMS = append(errors.RMS, r.rmsDistance(values, truth.Values))
			errors.Max = append(errors.Max, floats.Distance(values, truth.Values, math.Inf(1)))
		}
	}
	return result
}

// latestTruth is the f₀ that was last asked for.
type latestTruth struct {
	problem.Target
	of   problem.Truth
	step int
}

// Truth is f₀ at this step. It must not be changed.
func (r *Run) Truth() problem.Target {
	k := r.at.K
	if truth := r.scenario.PhaseAt(k).Truth; truth == nil || truth != r.latest.of || truth.Moves() && k != r.latest.step {
		r.latest = latestTruth{r.scenario.TruthAt(k), truth, k}
	}
	return r.latest.Target
}

func gridOf(space geometry.Space) any {
	switch space.Shape {
	case geometry.Line:
		return space.X
	case geometry.Plane:
		pairs := make([][2]float64, 0, space.Size())
		for _, y := range space.Y {
			for _, x := range space.X {
				pairs = append(pairs, [2]float64{x, y})
			}
		}
		return pairs
	}
	return nil
}

// Distance is the Euclidean distance, which for coordinates is that of the Hilbert space.
func Distance(x, y []float64) float64 {
	var squares float64
	for i, v := range x {
		d := v - y[i]
		squares += d * d
	}
	return root(squares, x, y)
}

// root is the distance of x from y, given its square, which may have left the range of numbers.
func root(squares float64, x, y []float64) float64 {
	if squares > 1e-280 && squares < 1e280 {
		return math.Sqrt(squares)
	}
	return floats.Distance(x, y, 2) // slower, but it scales and so cannot overflow
}

// rmsDistance is that between two functions on the grid.
func (r *Run) rmsDistance(x, y []float64) float64 {
	copy(r.gap, x)
	vec.AddScaled(r.gap, -1, y)
	return root(vec.Dot(r.gap, r.gap), x, y) / math.Sqrt(float64(len(x)))
}
