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

// LambdaMax is the largest eigenvalue of the Laplacian. With one-way links it is Gershgorin's bound
// on their size, twice the largest weight into or out of a node, so that b ≤ 2/λmax keeps both a
// pull and a push from amplifying.
func LambdaMax(nodes int, edges []Edge) float64 {
	scale := largestDegree(nodes, edges)
	if scale == 0 || isDirected(edges) {
		return tidy(2 * scale)
	}
	return tidy(largestEigen(nodes, laplacian(edges, 1/scale, 0), 8*nodes+64, tolerance).value * scale)
}

// Lambda2 is the second smallest eigenvalue of the Laplacian: exactly 0 for one node, or if some
// node never hears of another. One-way links count at half their weight, both ways.
func Lambda2(nodes int, edges []Edge) float64 {
	if nodes < 2 || len(Components(nodes, edges)) > 1 {
		return 0
	}
	lambda, _ := slowestMode(nodes, mirrored(edges))
	return tidy(lambda)
}

// Fiedler is a unit eigenvector of λ₂, whose signs split the graph where it is weakest. For a graph
// in parts it sets the largest against the rest. Its first entry that is not tiny is negative.
func Fiedler(nodes int, edges []Edge) []float64 {
	edges = mirrored(edges)
	vector := make([]float64, nodes)
	switch parts := Components(nodes, edges); {
	case nodes == 1:
		return vector
	case len(parts) == 1:
		_, mode := slowestMode(nodes, edges)
		vector = mode()
	default:
		for _, node := range slices.MaxFunc(parts, func(a, b []int) int { return len(a) - len(b) }) {
			vector[node] = 1
		}
	}
	center(vector)
	size := length(vector)
	lead := vector[slices.IndexFunc(vector, func(x float64) bool { return !(math.Abs(x) < 1e-4*size) })]
	vec.Scale(vector, -math.Copysign(1/size, lead), vector)
	return vector
}

// slowestMode is λ₂ of a connected undirected graph, and the means to find its eigenvector.
func slowestMode(nodes int, edges []Edge) (lambda float64, vector func() []float64) {
	// Where λ₂ is not small, as in an expander, Lanczos on 2 − L/degree finds it in few steps.
	// Where it is small there is a bottleneck, so L is cheap to factor, and 1/λ₂ stands out in L⁺.
	const fewSteps, small = 400, 1e-3
	scale := largestDegree(nodes, edges)
	if top := largestEigen(nodes, laplacian(edges, -1/scale, 2), fewSteps, tolerance/10); top.converged && 2-top.value > small {
		return (2 - top.value) * scale, top.vector
	}
	order := neighbours(nodes, edges).walk(0, unreached(nodes))
	factor := eliminate(order, edges)
	top := largestEigen(nodes, factor.solve, 8*nodes+64, tolerance)
	return factor.scale / top.value, func() []float64 {
		byNode := make([]float64, nodes)
		for at, entry := range top.vector() {
			byNode[order[nodes-1-at]] = entry
		}
		return byNode
	}
}

// tidy drops the digits that are rounding error, so that an eigenvalue of 4 is not 3.9999999999999996.
func tidy(x float64) float64 { return wording.Round(x, 14) }

// largestDegree is the most weight into or out of any node.
func largestDegree(nodes int, edges []Edge) float64 {
	out, in := make([]float64, nodes), make([]float64, nodes)
	if !isDirected(edges) {
		in = out
	}
	for _, e := range edges {
		out[e.I] += e.Weight
		in[e.J] += e.Weight
	}
	return max(slices.Max(out), slices.Max(in))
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

func length(x []float64) float64 { return math.Sqrt(vec.Dot(x, x)) }
