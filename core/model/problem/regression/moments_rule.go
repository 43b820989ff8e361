package regression

import (
	"math"

	"hearsay/core/base/dense"
	"hearsay/core/model/geometry"
)

// Gauss and Legendre's rule on [0, 1]: the first half of its points, and their weights.
const order = 8

var (
	gaussPoints  = [order / 2]float64{0.019855071751231884, 0.10166676129318664, 0.2372337950418355, 0.4082826787521751}
	gaussWeights = [order / 2]float64{0.05061426814518813, 0.11119051722668724, 0.15685332293894363, 0.181341891689181}
)

// rule averages over a box, with so many panels of Gauss's rule on each axis. An axis without
// panels has one point.
type rule struct {
	box    geometry.Box
	panels [2]int
}

// axis lists the rising points of one axis, and their weights.
func (r rule) axis(axis int) (points, weights []float64) {
	lo, side, panels := r.box.Lo[axis], r.box.Side(axis), float64(r.panels[axis])
	if panels == 0 {
		return []float64{lo}, []float64{1}
	}
	for i := range r.panels[axis] * order {
		half := min(i%order, order-1-i%order)
		u := gaussPoints[half]
		if half != i%order {
			u = 1 - u
		}
		points, weights = append(points, lo+side*(float64(i/order)+u)/panels), append(weights, gaussWeights[half]/panels)
	}
	return points, weights
}

// points lists the whole rule, x fastest.
func (r rule) points() (xs, ys, weights []float64) {
	alongX, weightsX := r.axis(0)
	alongY, weightsY := r.axis(1)
	for j, y := range alongY {
		for i, x := range alongX {
			xs, ys, weights = append(xs, x), append(ys, y), append(weights, weightsX[i]*weightsY[j])
		}
	}
	return xs, ys, weights
}

// refined splits each panel, until each axis that has panels has at least so many points.
func (r rule) refined(points int) rule {
	for axis, panels := range r.panels {
		if panels > 0 {
			r.panels[axis] *= max(2, points/(panels*order))
		}
	}
	return r
}

// gather turns values v at the points of a refined rule into weights at the points of r, which
// give E[v·p] for a polynomial p on each panel. So v may jump or wiggle where p may not.
func (r rule) gather(fine rule, values []float64) []float64 {
	width := max(1, fine.panels[0]*order)
	m := dense.Matrix{Rows: len(values) / width, Cols: width, Data: values}
	for axis := 1; axis >= 0; axis-- { // each pass gathers rows, and turns the matrix for the next
		if panels := r.panels[axis]; panels > 0 {
			shares, gathered := lagrangeShares(fine.panels[axis]/panels, panels), dense.Zeros(panels*order, m.Cols)
			for panel := range panels {
				copy(gathered.Slice(panel*order, order).Data, dense.Mul(shares, m.Slice(panel*shares.Cols, shares.Cols)).Data)
			}
			m = gathered
		}
		m = m.T()
	}
	return m.Data
}

// lagrangeShares has a row for each point of one of so many panels: its Lagrange polynomial at
// the points of the panel's parts, times their weights.
func lagrangeShares(parts, panels int) dense.Matrix {
	unit := geometry.Box{Hi: [2]float64{1}}
	knots, _ := rule{unit, [2]int{1}}.axis(0)
	points, weights := rule{unit, [2]int{parts}}.axis(0)
	shares := dense.Zeros(order, len(points))
	for q, knot := range knots {
		for i, u := range points {
			share := weights[i] / float64(panels)
			for _, other := range knots {
				if other != knot {
					share *= (u - other) / (knot - other)
				}
			}
			shares.Row(q)[i] = share
		}
	}
	return shares
}

// ruleOn is fine enough for the span of so many kernel sections, spread evenly over the domain.
func (p *Problem) ruleOn(box geometry.Box, sections int) rule {
	const sectionsPerPanel = 3
	r, count := rule{box: box}, float64(sections)
	width, height := p.domain.Side(0), p.domain.Side(1)
	across := []float64{count}
	if p.domain.Axes == 2 {
		columns := min(max(math.Sqrt(count*width/height), 1), count)
		across = []float64{columns, count / columns}
	}
	for axis, sections := range across {
		share := box.Side(axis) / p.domain.Side(axis)
		r.panels[axis] = int(math.Ceil(share * sections / sectionsPerPanel))
	}
	return r
}

// rules has one for each node's region. Nodes that share their random numbers get the same panels.
func (p *Problem) rules(sections int) (rules []rule) {
	var finest [2]int
	for _, regions := range p.inputs.Support() {
		r := p.ruleOn(regions[0], sections)
		rules, finest = append(rules, r), [2]int{max(finest[0], r.panels[0]), max(finest[1], r.panels[1])}
	}
	if _, shared := p.inputs.Still(); shared {
		for node := range rules {
			rules[node].panels = finest
		}
	}
	return rules
}
