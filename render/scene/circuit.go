package scene

import (
	"math"
	"slices"
	"strings"

	"hearsay/core/base/seq"
	"hearsay/core/model/problem"
	"hearsay/render/shape"
)

// circuit draws the components as junctions, and each reading as a line in the colour of its node.
func (p *picture) circuit(area box, title string) {
	size, places := p.Space.Size(), p.Circuit.Places
	keys := []key{p.nodesKey("nodes")}
	if p.Truth != nil {
		keys = append(keys, haloKey("error", p.theme.muted.Fade(0.25), p.theme.muted))
	}
	if len(places) > size {
		keys = append(keys, dotKey("fixed at 0", p.theme.ink))
	}
	area = p.header(area, title, keys...)
	area = area.fit(clamp(area.w/area.h, 1/1.4, 1.4))
	radius := clamp(0.3*typicalSpacing(places)*min(area.w, area.h), 2*p.unit, 0.72*p.em)
	across, up := nothing, nothing
	for _, place := range places {
		across, up = across.with(place[0]), up.with(place[1])
	}
	rim := 1.6*radius + p.unit
	plot := p.bare(area.inset(rim, rim, rim, rim), axis{span: across.padded(0)}, axis{span: up.padded(0)})
	centres := seq.Map(places, func(place [2]float64) point { return plot.within(place[0], place[1]) })
	if p.Truth != nil {
		reach := nothing.with(p.Truth...).reach()
		for i, centre := range centres[:size] {
			p.discs(p.theme.muted.Fade(0.25), radius*(1+0.6*level(p.worstErrorAt(i), reach)), centre)
		}
	}
	for _, line := range p.Circuit.Lines {
		p.meteredLine(line, centres[line.From], centres[line.To])
	}
	p.discs(p.theme.background, radius, centres[:size]...)
	p.rings(solid(p.theme.muted, 1.2), radius, centres[:size]...)
	p.discs(p.theme.ink, 0.55*radius, centres[size:]...)
	f := font{size: 1.1 * radius / p.em, color: p.theme.ink, anchor: shape.Middle}
	for i, name := range componentAxis(p.Space, "").names {
		if f.size >= 0.55 && p.measure(f, name) <= 1.8*radius {
			p.textIfFree(f, centres[i], name, area)
		}
	}
	if at, ok := p.pointerIn(area); ok {
		p.pointAtCircuit(at, centres, radius)
	}
}

// meteredLine shares a line out among the nodes that measure it.
func (p *picture) meteredLine(line problem.Line, from, to point) {
	share := 1 / float64(len(line.Nodes))
	for i, node := range line.Nodes {
		stroke := p.nodePen(node, 2.8)
		if p.Network.Silent[node] {
			stroke.dash, stroke.gap = 3, 3.5
		}
		p.line(stroke, from.toward(to, share*float64(i)), from.toward(to, share*float64(i+1)))
	}
}

func (p *picture) worstErrorAt(component int) (worst float64) {
	for _, estimate := range p.Estimates {
		worst = max(worst, math.Abs(estimate[component]-p.Truth[component]))
	}
	return worst
}

func (p *picture) pointAtCircuit(at point, centres []point, radius float64) {
	names := append(slices.Clip(p.Space.Names), "the fixed point")
	for i, centre := range centres[:p.Space.Size()] {
		p.offer(max(0, at.distance(centre)-radius), func() target {
			text := lines(names[i], p.name(p.chosen)+" believes "+exact(p.Estimates[p.chosen][i]))
			if p.Truth != nil {
				text = lines(text, p.truthName()+" "+exact(p.Truth[i]), "worst error "+exact(p.worstErrorAt(i)))
			}
			return target{node: -1, text: text}
		})
	}
	for _, line := range p.Circuit.Lines {
		p.offer(at.distance(at.nearestOn(centres[line.From], centres[line.To])), func() target {
			nodes := seq.Map(line.Nodes, p.name)
			return target{node: line.Nodes[0], text: lines(names[line.From]+" to "+names[line.To], "measured by "+strings.Join(nodes, ", "))}
		})
	}
}
