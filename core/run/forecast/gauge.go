package forecast

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/dense"
	"hearsay/core/base/vec"
	"hearsay/core/model/geometry"
	"hearsay/core/model/problem"
	"hearsay/core/run/frame"
)

// maxBandPoints thins the grid of a band.
const maxBandPoints = 512

// gauge reads a state as errors.
type gauge struct {
	dim     int
	traits  *problem.Traits
	grid    dense.Matrix // each direction on the grid
	weights dense.Matrix // eᵀ·weights·e is the mean square of e on the grid
	offset  []float64    // the reference less f₀, on the grid
	outside float64      // ‖f₀‖² outside the directions
	// The points of the grid that a band has, and the directions there; none on a plane.
	bandPoints []int
	bandX      []float64
	bandRows   dense.Matrix
}

func newGauge(p problem.Problem, moments *problem.Moments) *gauge {
	traits, directions := p.Traits(), moments.Directions
	points := traits.Space.Size()
	g := &gauge{dim: directions.Rows, traits: traits, grid: dense.Zeros(directions.Rows, points), offset: make([]float64, points)}
	baseline, reference := make([]float64, points), directions.Combine(moments.Reference)
	p.Read(baseline, make([]float64, traits.Dim))
	// A direction is read at the size of the baseline, or it would be lost in its rounding.
	size, scaled := max(1, floats.Norm(baseline, math.Inf(1))), make([]float64, traits.Dim)
	for j := range g.dim {
		p.Read(g.grid.Row(j), floats.ScaleTo(scaled, size, directions.Row(j)))
		floats.Sub(g.grid.Row(j), baseline)
	}
	floats.Scale(1/size, g.grid.Data)
	byPoint := g.grid.T()
	g.weights = dense.MulSymmetric(g.grid, byPoint)
	floats.Scale(1/float64(points), g.weights.Data)
	p.Read(g.offset, reference)
	floats.Sub(g.offset, traits.Truth)
	if traits.Coordinates != nil {
		g.outside = traits.Remainder + math.Pow(floats.Distance(reference, traits.Coordinates, 2), 2)
	}
	if traits.Space.Shape != geometry.Plane {
		g.bandRows.Cols = g.dim
		for i, count := 0, min(points, maxBandPoints); i < count; i++ {
			at := i * (points - 1) / max(count-1, 1)
			if traits.Space.Shape == geometry.Line {
				g.bandX = append(g.bandX, traits.Space.X[at])
			}
			g.bandPoints, g.bandRows.Rows, g.bandRows.Data = append(g.bandPoints, at), i+1, append(g.bandRows.Data, byPoint.Row(at)...)
		}
	}
	return g
}

// meanError is the mean estimate less f₀ on the grid.
func (g *gauge) meanError(mean []float64) []float64 {
	values := g.grid.Combine(mean)
	floats.Add(values, g.offset)
	return values
}

// errors averages over the estimates: on the grid, and in the Hilbert norm.
func (g *gauge) errors(s state) (grid, norm Error) {
	holders := s.Cols / g.dim
	share := 1 / float64(holders)
	for i := range holders {
		mean, cov := s.mean()[i*g.dim:][:g.dim], s.Block(i, i, g.dim)
		values := g.meanError(mean)
		grid.Bias += share * vec.Dot(values, values) / float64(len(values))
		grid.Variance += share * max(vec.Dot(g.weights.Data, cov.Data), 0)
		norm.Bias += share * (vec.Dot(mean, mean) + g.outside)
		norm.Variance += share * max(cov.Trace(), 0)
	}
	return grid, norm
}

// gap is the largest relative difference between the errors of two states. That of the variances is
// divided by slack.
func (g *gauge) gap(x, y state, slack float64) float64 {
	const underflow, rounding = 1e-305, 1e-9
	var grid, norm Error
	difference, holders := x.plus(-1, y), x.Cols/g.dim
	for i := range holders {
		mean, cov := difference.mean()[i*g.dim:][:g.dim], difference.Block(i, i, g.dim)
		grid.Bias, grid.Variance = grid.Bias+math.Abs(vec.Dot(mean, g.weights.Apply(mean))), grid.Variance+math.Abs(vec.Dot(g.weights.Data, cov.Data))
		norm.Bias, norm.Variance = norm.Bias+vec.Dot(mean, mean), norm.Variance+math.Abs(cov.Trace())
	}
	relative := func(gap, of Error) float64 {
		n := float64(holders)
		return max(2*math.Sqrt(gap.Bias/n/(of.Bias+underflow)), gap.Variance/n/(slack*of.Variance+rounding*of.Bias+underflow))
	}
	onGrid, inNorm := g.errors(y)
	if g.traits.Coordinates == nil {
		return relative(grid, onGrid)
	}
	return max(relative(grid, onGrid), relative(norm, inNorm))
}

// bands has one for each estimate.
func (g *gauge) bands(s state, k int) (bands []frame.Band) {
	for i, mean := range slices.Collect(slices.Chunk(s.mean(), g.dim)) {
		band := frame.Band{Step: k, X: g.bandX}
		values, spread := g.meanError(mean), dense.Mul(g.bandRows, s.Block(i, i, g.dim))
		for row, at := range g.bandPoints {
			band.Mean = append(band.Mean, values[at]+g.traits.Truth[at])
			band.Deviation = append(band.Deviation, math.Sqrt(max(vec.Dot(spread.Row(row), g.bandRows.Row(row)), 0)))
		}
		bands = append(bands, band)
	}
	return bands
}
