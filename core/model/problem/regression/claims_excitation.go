package regression

import (
	"fmt"
	"slices"

	"hearsay/core/base/seq"
	"hearsay/core/base/wording"
	"hearsay/core/model/geometry"
	"hearsay/core/model/stream"
	"hearsay/core/model/theory"
)

// Excitation has two halves. In space, Σ E[Kₓ ⊗ Kₓ] is strictly positive exactly when 0 is the only
// function of the space that vanishes wherever the nodes sample. In time, the conditional mean over
// a window must settle. Both are decided from structure: a spectrum that tends to 0 cannot tell.

// sampling is so many nodes that each spend equal time in every one of boxes.
type sampling struct {
	boxes []geometry.Box
	nodes int
}

// sight is the verdict on the spatial half.
type sight struct {
	status theory.Status
	why    string         // a clause
	unseen []geometry.Box // regions in which some function of the space hides
}

// mostUnseen limits the regions that a report lists.
const mostUnseen = 32

func (p *Problem) excitation(silent []bool) (_ theory.Condition, _ *theory.Excitation, spectrum func() []float64) {
	if p.inputs == nil && !p.resample {
		return excited.Undecided("The inputs are a finite record, and the condition is about an endless stream."), nil, nil
	}
	report := &theory.Excitation{Nodes: make([]theory.NodeExcitation, p.nodes), Unseen: []string{}}
	var all []sampling
	var alone theory.Condition
	for node, boxes := range p.support() {
		if theory.Marked(silent, node) {
			report.Nodes[node] = theory.NodeExcitation{Status: theory.Fails, Reason: "Its sensor is off for good."}
			continue
		}
		if last := len(all) - 1; last >= 0 && slices.Equal(all[last].boxes, boxes) {
			all[last].nodes++
		} else {
			all = append(all, sampling{boxes, 1})
			alone = p.verdict(p.sees(boxes, false), boxes)
		}
		report.Nodes[node] = theory.NodeExcitation{Status: alone.Status, Reason: alone.Reason}
	}
	var visited []geometry.Box
	for _, s := range all {
		visited = append(visited, s.boxes...)
	}
	joint := p.sees(visited, true)
	for _, box := range joint.unseen[:min(len(joint.unseen), mostUnseen)] {
		report.Unseen = append(report.Unseen, p.domain.Describe(box))
	}
	return p.verdict(joint, visited), report, func() []float64 { return p.spectrum(p.lump(all), shownEigenvalues) }
}

// support is where each node samples in the long run. A resampled row is a box of no size.
func (p *Problem) support() [][]geometry.Box {
	if p.inputs != nil {
		return p.inputs.Support()
	}
	support := make([][]geometry.Box, p.nodes)
	for node, r := range p.data {
		for i := range p.count(r) {
			if sample, ok := p.row(r, i); ok {
				at := [2]float64{sample.X, sample.Y}
				support[node] = append(support[node], geometry.Box{Lo: at, Hi: at})
			}
		}
	}
	return support
}

// verdict joins the two halves.
func (p *Problem) verdict(s sight, boxes []geometry.Box) theory.Condition {
	inTime := stream.Recurrence{Settles: true, Why: "each step draws a row afresh"}
	if p.inputs != nil {
		inTime = p.inputs.Recurrence(boxes)
	}
	switch {
	case s.status == theory.Fails:
		return excited.Failing("%s.", s.why)
	case !inTime.Settles && p.homogeneous():
		return excited.Undecided("The inputs never settle, as %s, but this kernel sees too little of them to be sure that it matters.", inTime.Why)
	case !inTime.Settles:
		return excited.Failing("Given the past, the inputs never settle into one distribution: %s.", inTime.Why)
	case s.status == theory.Unknown:
		return excited.Undecided("%s.", s.why)
	}
	return excited.Holding("%s; %s.", s.why, inTime.Why)
}

// sees decides the spatial half, for the whole network or for a node alone.
func (p *Problem) sees(boxes []geometry.Box, joint bool) sight {
	if len(boxes) == 0 {
		return sight{theory.Fails, "Nothing is sampled in the long run", []geometry.Box{p.domain.Box}}
	}
	if !slices.ContainsFunc(boxes, p.domain.Solid) {
		return p.seesThroughPinholes(boxes)
	}
	gaps := p.domain.Uncovered(boxes)
	if len(gaps) == 0 {
		return sight{status: theory.Holds, why: "The samples cover the domain"}
	}
	missed := "It samples only part of the domain"
	if joint {
		missed = "Nobody samples " + p.describe(gaps)
	}
	if p.rough() {
		return sight{theory.Fails, missed + ", and this kernel's space has functions that vanish wherever a sample falls", gaps}
	}
	return sight{status: theory.Holds, why: missed + ", but this kernel's functions are analytic, so any region fixes the rest, however slowly" + p.remoteness(gaps, boxes, joint)}
}

func (p *Problem) describe(gaps []geometry.Box) string {
	if p.domain.Axes == 2 && len(gaps) > 2 {
		area := 0.0
		for _, gap := range gaps {
			area += gap.Side(0) / p.domain.Side(0) * gap.Side(1) / p.domain.Side(1)
		}
		return fmt.Sprintf("%s%% of the plane, such as %s", wording.Figure(100*area), p.domain.Describe(gaps[0]))
	}
	return wording.List(seq.Map(gaps, p.domain.Describe))
}

// seesThroughPinholes decides for samples at finitely many points, or on a plane along lines.
func (p *Problem) seesThroughPinholes(boxes []geometry.Box) sight {
	points, lines := map[[2]float64]bool{}, false
	for _, box := range boxes {
		if box.Lo != box.Hi {
			lines = true
		} else if !p.homogeneous() || box.Lo != [2]float64{} {
			points[box.Lo] = true
		}
	}
	if !p.kernel.IsPolynomial() {
		return sight{status: theory.Fails, why: "The samples fill no region, however small, so some function of this infinite-dimensional space vanishes on them all"}
	}
	dim := p.polynomials()
	if !lines && len(points) < dim {
		return sight{status: theory.Fails, why: fmt.Sprintf("The space has dimension %d, and the samples fix no more than %d of those", dim, len(points))}
	}
	if p.domain.Axes == 1 || p.fixPolynomials(boxes, dim) {
		return sight{status: theory.Holds, why: "No polynomial of the space but 0 vanishes on all the samples"}
	}
	return sight{status: theory.Unknown, why: "The samples fill no region, and rounding hides whether a polynomial of the space vanishes on them all"}
}

// fixPolynomials reports whether a few of the sampled points already have a Gram matrix of full
// rank. They must be the points themselves: centroids of points on a curve need not lie on it.
func (p *Problem) fixPolynomials(boxes []geometry.Box, dim int) bool {
	const largestDim = 66 // degree 10; beyond it the smallest eigenvalue is lost in rounding
	if dim > largestDim {
		return false
	}
	var points []cell
	for _, box := range boxes {
		for i := range p.kernel.Degree + 1 {
			u := float64(i) / float64(p.kernel.Degree)
			points = append(points, cell{1, [2]float64{box.Lo[0] + u*box.Side(0), box.Lo[1] + u*box.Side(1)}})
		}
	}
	points = slices.Compact(points)
	few := make([]cell, min(len(points), 3*dim))
	for i := range few {
		few[i] = points[i*len(points)/len(few)]
	}
	return len(p.spectrum(few, dim)) == dim
}

// polynomials is the dimension of the polynomial kernel's space.
func (p *Problem) polynomials() int {
	variables, degree := p.domain.Axes, p.kernel.Degree
	if p.homogeneous() {
		variables--
	}
	return []int{1, degree + 1, (degree + 1) * (degree + 2) / 2}[variables]
}
