package network

import (
	"math"
	"slices"

	"hearsay/core/base/vec"
	"hearsay/core/base/wording"
)

// tolerance bounds a residual, and so the distance to some eigenvalue. It is far below the nine
// digits wanted, because a larger residual also fits the second of two that are nearly equal.
const tolerance = 1e-12

// LambdaMax is the largest eigenvalue of the Laplacian.
func LambdaMax(nodes int, edges []Edge) float64 {
	scale := largestDegree(nodes, edges)
	if scale == 0 {
		return 0
	}
	top, _ := largestEigenvalue(nodes, laplacian(edges, 1/scale, 0), 8*nodes+64, tolerance)
	return tidy(top * scale)
}

// Lambda2 is the second smallest eigenvalue of the Laplacian: exactly 0 for one node or a
// disconnected graph.
func Lambda2(nodes int, edges []Edge) float64 {
	parts := neighbours(nodes, edges).parts()
	if nodes < 2 || len(parts) > 1 {
		return 0
	}
	// Where λ₂ is not small, as in an expander, Lanczos on 2 − L/degree finds it in few steps.
	// Where it is small there is a bottleneck, so L is cheap to factor, and 1/λ₂ stands out in L⁺.
	const fewSteps, small = 400, 1e-3
	scale := largestDegree(nodes, edges)
	if top, converged := largestEigenvalue(nodes, laplacian(edges, -1/scale, 2), fewSteps, tolerance/10); converged && 2-top > small {
		return tidy((2 - top) * scale)
	}
	factor := eliminate(parts[0], edges)
	top, _ := largestEigenvalue(nodes, factor.solve, 8*nodes+64, tolerance)
	return tidy(factor.scale / top)
}

// tidy drops the digits that are rounding error, so that an eigenvalue of 4 is not 3.9999999999999996.
func tidy(x float64) float64 { return wording.Round(x, 14) }

func largestDegree(nodes int, edges []Edge) float64 {
	degrees := make([]float64, nodes+1)
	for _, e := range edges {
		degrees[e.I] += e.Weight
		degrees[e.J] += e.Weight
	}
	return slices.Max(degrees)
}

// laplacian is the operator scale·L + shift.
func laplacian(edges []Edge, scale, shift float64) operator {
	return func(dst, x []float64) {
		for i := range dst {
			dst[i] = shift * x[i]
		}
		for _, e := range edges {
			flow := scale * e.Weight * (x[e.I] - x[e.J])
			dst[e.I] += flow
			dst[e.J] -= flow
		}
	}
}

// elimination is L = UᵀDU. Taking a node out of a Laplacian leaves a Laplacian, so each pivot is a
// sum of weights and nothing is subtracted: tiny eigenvalues keep all their digits.
type elimination struct {
	rows   [][]float64 // rows[p][q] = −U[p][p+1+q], without trailing zeros
	pivots []float64
	scale  float64 // the least pivot
}

// eliminate takes nodes out in the reverse of a breadth-first order, which keeps the rows short.
func eliminate(breadthFirst []int, edges []Edge) elimination {
	n := len(breadthFirst)
	place := make([]int, n)
	for at, node := range breadthFirst {
		place[node] = n - 1 - at
	}
	rows := make([][]float64, n-1)
	widen := func(p, length int) []float64 {
		rows[p] = append(rows[p], make([]float64, max(0, length-len(rows[p])))...)
		return rows[p][:length]
	}
	for _, e := range edges {
		p, q := min(place[e.I], place[e.J]), max(place[e.I], place[e.J])
		widen(p, q-p)[q-p-1] += e.Weight
	}
	pivots := make([]float64, n-1)
	for p, row := range rows {
		for _, weight := range row {
			pivots[p] += weight
		}
		for q, weight := range row {
			row[q] /= pivots[p]
			if rest := row[q+1:]; weight > 0 && len(rest) > 0 {
				vec.AddScaled(widen(p+1+q, len(rest)), row[q], rest)
			}
		}
	}
	return elimination{rows, pivots, slices.Min(pivots)}
}

// solve is the operator scale·L⁺, up to a constant, with nodes in the order of elimination.
func (e elimination) solve(dst, x []float64) {
	copy(dst, x)
	for p, row := range e.rows {
		vec.AddScaled(dst[p+1:][:len(row)], dst[p], row)
	}
	dst[len(dst)-1] = 0
	for p, row := range slices.Backward(e.rows) {
		dst[p] = dst[p]*(e.scale/e.pivots[p]) + vec.Dot(row, dst[p+1:][:len(row)])
	}
}

func norm(x []float64) float64 { return math.Sqrt(vec.Dot(x, x)) }
