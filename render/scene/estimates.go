package scene

import (
	"cmp"
	"math"

	"hearsay/core/base/wording"
	"hearsay/core/model/geometry"
	"hearsay/core/model/problem"
	"hearsay/core/run/frame"
	"hearsay/render/shape"
)

func estimatesTitle(f *frame.Frame) string {
	switch {
	case f.Blurred:
		return "Approximate: the kernel is blurred"
	case f.TruthName != "":
		return "The estimate hₖ"
	case len(f.Estimates) == 1:
		return "The estimate"
	case f.Space.Shape == geometry.Plane:
		return "What a node believes"
	}
	return "What each node believes"
}

// estimates picks the picture that suits the space.
func (p *picture) estimates(area box, title string) {
	switch size := p.Space.Size(); {
	case p.Space.Shape == geometry.Line:
		p.curves(area, title)
	case p.Space.Shape == geometry.Plane:
		p.maps(area, title)
	case hasValues(p.Frame) && p.Anatomy == nil && (size == 1 || (p.nodes == 1 && size <= len(p.theme.nodes))):
		p.componentsOverSteps(area, title)
	default:
		p.components(area, title)
	}
}

// targetSpan holds what the estimates aim at. It is the same at every step, unless nothing is known.
func (p *picture) targetSpan() span {
	s := nothing.with(p.Truth...).with(p.Extremes...)
	if p.Roaming != nil { // the bounds come from samples, and may fall a little short
		s = nothing.with(p.Roaming.Lower...).with(p.Roaming.Upper...).padded(0.02).holding(s, 0.05)
	}
	for _, d := range p.Data {
		s = s.with(d.Value)
	}
	if s.empty() {
		reach := roundUp(p.estimateSpan().padded(0).reach())
		return span{-reach, reach}
	}
	isZoomed := p.Closeup != nil && p.view.Zoom != nil
	if p.Space.Shape == geometry.Vector || (!isZoomed && s.reach() <= 3*s.padded(0).length()) { // estimates start at zero, so show it if it is near
		s = s.with(0)
	}
	return s
}

func (p *picture) estimateSpan() span {
	s := nothing
	for _, estimate := range p.Estimates {
		s = s.with(estimate...)
	}
	return s
}

// valueSpan is the range of an axis of values.
func (p *picture) valueSpan() span {
	room := 0.18 // for noisy samples, and estimates that overshoot
	if p.Truth == nil {
		room = 0.06
	}
	s, slack := p.targetSpan(), 0.15 // a curve may leave the plot for a stretch, but a dot may not
	now := p.estimateSpan()
	if p.Space.Shape == geometry.Vector {
		slack = 0
		for _, o := range p.Overlays { // one that blew up must not flatten this run
			if wide := now.with(o.Estimate...); wide.with(s.lo, s.hi).length() <= 4*s.length() {
				now = wide
			}
		}
	}
	if hasValues(p.Frame) {
		s = s.with(p.History[0].Values...)
	}
	return p.withBiases(p.withLies(s).padded(room)).holding(now, slack)
}

// envelope is the least, mean and greatest value over the nodes at each place of the grid.
func (p *picture) envelope() (lower, mean, upper []float64) {
	first := p.Estimates[0]
	lower, mean, upper = append(lower, first...), make([]float64, len(first)), append(upper, first...)
	share := 1 / float64(p.nodes)
	for _, estimate := range p.Estimates {
		for i, v := range estimate {
			mean[i] += share * v
			if v < lower[i] {
				lower[i] = v
			} else if v > upper[i] {
				upper[i] = v
			}
		}
	}
	return lower, mean, upper
}

func (p *picture) bandColor() shape.Color { return p.theme.consensus.Fade(0.2) }

// nodePen is how a node's curve is drawn, against a usual width.
func (p *picture) nodePen(node int, width float64) pen {
	if node == p.lit || (node == p.chosen && (p.singledOut() || p.nodes == 1)) {
		width *= 1.5
	}
	return solid(p.color(node).Fade(p.presence(node)), width)
}

// nodeKeys name the nodes' own marks in a legend.
func (p *picture) nodeKeys() (keys []key) {
	switch {
	case p.nodes == 1:
		return []key{lineKey("estimate", solid(p.color(0), 3))}
	case p.crowded():
		keys = append(keys, areaKey("all "+wording.Grouped(p.nodes)+" nodes", p.bandColor()))
	case len(p.Overlays) == 0: // else the other nodes are faint, and the legend is long
		keys = append(keys, p.nodesKey("nodes"))
	}
	if p.singledOut() {
		keys = append(keys, lineKey(p.name(p.chosen), solid(p.color(p.chosen), 3)))
	}
	return keys
}

// overlayKeys name the other learners, once in a picture.
func (p *picture) overlayKeys() (keys []key) {
	if p.overlaysNamed {
		return nil
	}
	p.overlaysNamed = true
	for i, o := range p.Overlays {
		keys = append(keys, lineKey(o.Name, p.overlayPen(i)))
	}
	return keys
}

func (p *picture) errorName() string { return cmp.Or(p.ErrorName, "error") }

func (p *picture) errorLine(node int) string {
	if p.Errors == nil {
		return ""
	}
	return p.errorName() + " " + exact(p.Errors[node])
}

func (p *picture) truthLine(i int, values *axis) string {
	if p.Truth == nil {
		return ""
	}
	return p.truthName() + " " + values.exact(p.Truth[i])
}

// freshness is the opacity of each sample, which fades with age.
func (p *picture) freshness() func(problem.Sample) float64 {
	oldest := 0
	for _, s := range p.Samples {
		oldest = max(oldest, s.Age)
	}
	return func(s problem.Sample) float64 {
		return p.presence(s.Node) * math.Pow(1-float64(s.Age)/float64(oldest+1), 1.5)
	}
}

// mostSamples are drawn at once; a large network takes thousands at each step.
const mostSamples = 400

// freshSamples are the newest samples, or an even share of them.
func (p *picture) freshSamples() []problem.Sample {
	if len(p.Samples) <= mostSamples {
		return p.Samples
	}
	var kept []problem.Sample
	stride := 1 + p.nodes/mostSamples
	for _, s := range p.Samples {
		if s.Node == p.chosen || s.Node == p.lit || (s.Node%stride == 0 && s.Age*p.nodes < mostSamples) {
			kept = append(kept, s)
		}
	}
	return kept
}

// nearestIndex is the place in an even grid that is closest to v.
func nearestIndex(grid []float64, v float64) int {
	last := len(grid) - 1
	if last == 0 || grid[last] == grid[0] {
		return 0
	}
	return int(math.Round(clamp((v-grid[0])/(grid[last]-grid[0]), 0, 1) * float64(last)))
}

func gridSpan(grid []float64) span { return span{grid[0], grid[len(grid)-1]} }

// domainOf is the span of a grid, with half a step more at each end if that makes both ends round,
// as it does for a grid of cell centres.
func domainOf(grid []float64) span {
	s := gridSpan(grid)
	if s.length() == 0 {
		return s
	}
	cells := s.padded(0.5 / float64(len(grid)-1))
	unit := math.Pow10(decade(cells.length()) - 1)
	round := func(v float64) bool { return math.Abs(math.Remainder(v, unit)) < 1e-6*unit }
	if round(cells.lo) && round(cells.hi) && (!round(s.lo) || !round(s.hi)) {
		return cells
	}
	return s
}
