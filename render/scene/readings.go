package scene

import (
	"math"
	"slices"

	"hearsay/core/base/seq"
	"hearsay/core/model/geometry"
	"hearsay/core/model/problem"
	"hearsay/render/shape"
)

// This file draws where a node's own readings would lead it, if it heard from nobody.

func readingPen(color shape.Color) pen { return pen{color, 1.4, 2, 3.5} }

func (p *picture) bias(node int) float64 {
	if p.Biases == nil {
		return 0
	}
	return p.Biases[node]
}

// biasedNodes are those drawn one by one whose samples of a function lie off it, on average.
func (p *picture) biasedNodes() []int {
	if p.Space.Shape != geometry.Line || p.Truth == nil || p.Measurement != nil || p.Biases == nil {
		return nil
	}
	return slices.DeleteFunc(p.drawOrder(), func(node int) bool { return p.bias(node) == 0 })
}

// withBiases widens the span of f₀ to hold what biased sensors read, with some room for their noise.
func (p *picture) withBiases(shown span) span {
	if p.Space.Shape != geometry.Line || p.Measurement != nil || p.Biases == nil {
		return shown
	}
	truth, biases := p.targetSpan().padded(0.05), nothing.with(p.Biases...)
	return shown.with(truth.lo+biases.lo, truth.hi+biases.hi)
}

func (p *picture) biasKeys() []key {
	switch nodes := p.biasedNodes(); len(nodes) {
	case 0:
		return nil
	case 1:
		return []key{lineKey("what "+p.name(nodes[0])+" reads", readingPen(p.color(nodes[0])))}
	}
	return []key{lineKey("f₀ + bias", readingPen(p.theme.muted))}
}

// biasedReadings draws f₀ plus each node's bias, where that node looks.
func (p *picture) biasedReadings(plot *plot) {
	xs := p.Space.X
	for _, node := range p.biasedNodes() {
		read := seq.Map(p.Truth, func(value float64) float64 { return value + p.bias(node) })
		stroke := readingPen(p.color(node))
		if p.Regions == nil {
			plot.curve(stroke, xs, read)
			continue
		}
		for _, region := range p.Regions[node] {
			from, to := nearestIndex(xs, region.Lo[0]), nearestIndex(xs, region.Hi[0])+1
			plot.curve(stroke, xs[from:to], read[from:to])
		}
	}
}

// shownSights are those of the nodes that are drawn one by one.
func (p *picture) shownSights() []problem.Sight {
	drawn := p.drawOrder()
	return slices.DeleteFunc(slices.Clone(p.Sights), func(s problem.Sight) bool { return p.Truth == nil || !slices.Contains(drawn, s.Node) })
}

// foot is the point nearest to f₀ on the line that fits a node's readings.
func (p *picture) foot(s problem.Sight) (x, y float64) {
	shift := s.PerBias * p.bias(s.Node)
	return p.Truth[0] + shift*s.Direction[0], p.Truth[1] + shift*s.Direction[1]
}

func (p *picture) sightKeys() []key {
	if len(p.shownSights()) == 0 {
		return nil
	}
	return []key{lineKey("fits one node's readings", readingPen(p.theme.muted))}
}

// sightLines draws, for each node that sees one direction of the plane, the points that it cannot tell apart.
func (p *picture) sightLines(plot *plot) {
	for _, s := range p.shownSights() {
		x, y := p.foot(s)
		reach := math.Hypot(x-plot.x.middle(), y-plot.y.middle()) + plot.x.length() + plot.y.length()
		dx, dy := -reach*s.Direction[1], reach*s.Direction[0]
		plot.curve(readingPen(p.color(s.Node)), []float64{x - dx, x + dx}, []float64{y - dy, y + dy})
	}
}
