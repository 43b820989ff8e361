package problem

import (
	"errors"

	"hearsay/core/base/dense"
)

// Forecastable is a problem whose observations may be independent draws from one distribution.
// The mean and covariance of the error then follow an exact recursion.
type Forecastable interface {
	// Moments describes the draws to a run whose gains a(k) sum to reach, in at most so many
	// directions. An error is [ErrTooManyDirections], or a clause that says why the draws have no
	// such moments. It may take a second.
	Moments(reach float64, most int) (*Moments, error)
}

// ErrTooManyDirections says that a run moves along more directions than were allowed.
var ErrTooManyDirections = errors.New("too many directions")

// ErrRecorded is why data from the file have no moments.
var ErrRecorded = errors.New("the observations come from the file, and a forecast needs to know their distribution")

// Moments are those of the innovations gᵢ = Hᵢ*(yᵢ − Hᵢfᵢ), for estimates written as
// fᵢ = Directionsᵀ(Reference + eᵢ).
type Moments struct {
	Directions dense.Matrix // orthonormal rows of coordinates, which span the initial estimates too
	Reference  []float64    // near f₀, so that a small error is not a difference of large numbers
	Complete   bool         // the directions would do for any reach
	Shared     bool         // the draws of different nodes are correlated
	Draws
}

// Draws give E[gᵢ] = Drift − Gram·eᵢ, and the scatter around that.
type Draws interface {
	// Gram is E[Hᵢ*Hᵢ].
	Gram(node int) dense.Matrix
	// Drift is E[gᵢ] at eᵢ = 0, under noise with this mean.
	Drift(node int, bias float64) []float64
	// Scatter is the covariance of gᵢ and gⱼ given the errors, averaged over errors whose own
	// covariance is cov. The nodes differ only where draws are Shared.
	Scatter(i, j Observer, cov dense.Matrix) dense.Matrix
}

// Observer is a node about to observe.
type Observer struct {
	Node           int
	Error          []float64 // the mean of e
	Bias, Variance float64   // of its noise
}
