package scene

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"hearsay/core/base/seq"
	"hearsay/core/base/wording"
	"hearsay/core/model/geometry"
	"hearsay/core/run/frame"
)

// hasValues tells whether the history follows every component of every node.
func hasValues(f *frame.Frame) bool {
	return f.Space.Shape == geometry.Vector && len(f.History) > 0 && f.History[0].Values != nil
}

// component is the history of one entry of one node's vector.
func (p *picture) component(node, i int) []float64 {
	index := node*p.Space.Size() + i
	return column(p.History, func(h *frame.Point) float64 { return h.Values[index] })
}

// componentAxis moves a word that all names start with, as in "bus 2", to the title.
func componentAxis(space geometry.Space, title string) axis {
	word, _, _ := strings.Cut(space.Names[0], " ")
	short := make([]string, len(space.Names))
	for i, name := range space.Names {
		var found bool
		if short[i], found = strings.CutPrefix(name, word+" "); !found || space.Labels.X != "" {
			return namedAxis(cmp.Or(space.Labels.X, title), space.Names)
		}
	}
	return namedAxis(word, short)
}

// components draws a slot for each entry of the vector: a bar at the truth, and a dot for each node.
func (p *picture) components(area box, title string) {
	var keys []key
	if p.Truth != nil {
		keys = append(keys, lineKey(p.truthName(), solid(p.theme.ink, 2.5)))
	}
	if p.Anatomy != nil {
		keys = append(keys, p.anatomyKeys()...)
	} else {
		keys = slices.Concat(keys, p.nodeKeys(), p.bandKeys(), p.overlayKeys())
	}
	keys = append(keys, p.lieKeys()...)
	x := componentAxis(p.Space, "component")
	plot := p.axes(p.header(area, title, keys...), x, linearAxis(cmp.Or(p.Space.Labels.Value, "value"), p.valueSpan()))
	size := p.Space.Size()
	slot := plot.area.w / float64(size)
	half := min(0.4, 3*p.em/slot)
	shown := thinned(size, plot.area.w/2)
	bars := func(stroke pen, values []float64) {
		for _, i := range shown {
			reach := max(half*slot, 1)
			at := plot.within(float64(i), values[i])
			p.segments(stroke.color, stroke.width, at.plus(-reach, 0), at.plus(reach, 0))
		}
	}
	p.bandOfComponents(plot, shown, half)
	if p.crowded() {
		lower, _, upper := p.envelope()
		for _, i := range shown {
			top, bottom := plot.within(float64(i)-half, upper[i]), plot.within(float64(i)+half, lower[i])
			p.rect(p.bandColor(), box{top.x, top.y, max(1, bottom.x-top.x), max(1, bottom.y-top.y)}, 2*p.unit)
		}
	}
	if p.Truth != nil {
		bars(solid(p.theme.ink, 2.5), p.Truth)
	}
	for i, o := range p.Overlays {
		if o.Estimate != nil {
			bars(p.overlayPen(i), o.Estimate)
		}
	}
	for _, lie := range p.Lies {
		for _, i := range shown {
			plot.markLie(float64(i), lie.Values[i])
		}
	}
	place := func(node, i int) point {
		shift := 0.0
		if !p.crowded() {
			shift = half * (float64(2*node+1)/float64(p.nodes) - 1)
		}
		return plot.within(float64(i)+shift, p.Estimates[node][i])
	}
	radius := clamp(half*slot/math.Sqrt(float64(min(p.nodes, crowd)))/2, 1.6*p.unit, 5*p.unit)
	for _, node := range p.drawOrder() {
		if p.Anatomy != nil && node == p.chosen {
			p.anatomyOfComponents(plot)
			continue
		}
		color := p.color(node).Fade(p.presence(node))
		var dots, stems []point
		for _, i := range shown {
			at := place(node, i)
			dots = append(dots, at)
			if p.Truth != nil {
				stems = append(stems, at, point{at.x, plot.within(0, p.Truth[i]).y})
			}
		}
		p.segments(color.Fade(0.45), 1.2, stems...)
		p.discs(color, radius, dots...)
	}
	if at, ok := plot.pointed(); ok {
		p.pointAtComponents(plot, at, place)
	}
}

func (p *picture) pointAtComponents(plot *plot, at point, place func(node, i int) point) {
	x, _ := plot.values(at)
	i := int(clamp(math.Round(x), 0, float64(p.Space.Size()-1)))
	name := p.Space.Names[i]
	for node, estimate := range p.Estimates {
		spot := place(node, i)
		p.offer(at.distance(spot), func() target {
			return target{node: node, spot: &spot, text: lines(p.name(node), name+" = "+plot.y.exact(estimate[i]), p.truthLine(i, &plot.y))}
		})
	}
	p.offer(p.grasp(), func() target {
		_, mean, _ := p.envelope()
		text := lines(name, "mean of the nodes "+plot.y.exact(mean[i]), p.truthLine(i, &plot.y))
		for _, o := range p.Overlays {
			if o.Estimate != nil {
				text = lines(text, o.Name+" "+plot.y.exact(o.Estimate[i]))
			}
		}
		return target{node: -1, text: text}
	})
}

// componentsOverSteps follows a few numbers on their way to their limits: each entry of a lone
// node's vector, or each node's scalar.
func (p *picture) componentsOverSteps(area box, title string) {
	var all []series
	var keys []key
	steps := stepsOf(p.History)
	if p.nodes == 1 {
		for i, name := range p.Space.Names {
			all = append(all, series{name, -1, solid(p.theme.node(i, p.Space.Size()), 2.2), steps, p.component(0, i)})
		}
		keys = seq.Map(all, series.key)
	} else {
		keys = append(keys, p.nodesKey("nodes"))
		for node := range p.nodes {
			all = append(all, series{p.name(node), node, p.nodePen(node, 1.8), steps, p.component(node, 0)})
		}
	}
	for i, o := range p.Overlays {
		for j := 0; j < p.Space.Size() && len(o.History) > 0 && len(o.History[0].Values) == len(p.History[0].Values); j++ {
			values := column(o.History, func(h *frame.Point) float64 { return h.Values[p.chosen*p.Space.Size()+j] })
			all = append(all, series{o.Name, -1, p.overlayPen(i), stepsOf(o.History), values})
		}
	}
	var limits []limit
	for i, value := range p.Truth {
		color := p.theme.ink
		if len(p.Truth) > 1 {
			color = p.theme.node(i, len(p.Truth))
		}
		if p.Roaming == nil {
			limits = append(limits, limit{value, color})
		} else {
			all = append(all, series{p.truthName(), -1, limitPen(color), steps, column(p.History, func(h *frame.Point) float64 { return h.Truth[i] })})
		}
	}
	if p.Truth != nil {
		keys = append(keys, lineKey(p.truthName(), limitPen(p.theme.ink)))
	}
	for _, lie := range p.Lies {
		limits, keys = append(limits, limit{lie.Values[0], p.color(lie.Node)}), append(keys, lineKey(p.lieName(lie), limitPen(p.color(lie.Node))))
	}
	keys = slices.Concat(keys, p.bandKeys(), p.overlayKeys())
	p.overSteps(p.header(area, title, keys...), cmp.Or(p.Space.Labels.Value, "value"), all, limits)
}

func pathsTitle(f *frame.Frame) string {
	if hasValues(f) && f.Space.Size() == 2 {
		return "Paths in the plane"
	}
	return ""
}

// paths draws the way that each node's two components have come, on equal scales.
func (p *picture) paths(area box, title string) {
	var keys []key
	if p.Truth != nil {
		keys = append(keys, ringKey(p.truthName(), p.theme.ink))
	}
	area = p.header(area, title, slices.Concat(keys, p.sightKeys(), p.lieKeys(), p.overlayKeys())...)
	area = area.fit(min(area.w/area.h, 1.6))
	var spans [2]span
	for i := range spans {
		spans[i] = nothing.with(p.History[0].Values[i])
		if p.Roaming != nil {
			spans[i] = spans[i].with(p.Roaming.Lower[i], p.Roaming.Upper[i])
		} else if p.Truth != nil {
			spans[i] = spans[i].with(p.Truth[i])
		}
	}
	for _, sight := range p.shownSights() {
		x, y := p.foot(sight)
		spans[0], spans[1] = spans[0].with(x), spans[1].with(y)
	}
	side := max(spans[0].length(), spans[1].length(), 1e-3*max(spans[0].reach(), spans[1].reach()))
	for i, s := range spans {
		now := nothing
		for _, estimate := range p.Estimates {
			now = now.with(estimate[i])
		}
		spans[i] = span{s.middle() - side/2, s.middle() + side/2}.padded(0.2).holding(now, 0)
	}
	inner := p.insideAxes(area, axis{span: spans[1]})
	perPixel := max(spans[0].length()/inner.w, spans[1].length()/inner.h)
	around := func(i int, pixels float64) axis {
		middle := spans[i].middle()
		return linearAxis(p.Space.Names[i], span{middle - perPixel*pixels/2, middle + perPixel*pixels/2})
	}
	plot := p.axes(area, around(0, inner.w), around(1, inner.h))
	for _, lie := range p.Lies {
		plot.markLie(lie.Values[0], lie.Values[1])
	}
	p.sightLines(plot)
	p.overlayPaths(plot)
	at, pointed := plot.pointed()
	for _, node := range p.drawOrder() {
		xs, ys, stroke := p.component(node, 0), p.component(node, 1), p.nodePen(node, 1.6)
		plot.curve(stroke, xs, ys)
		p.dot(stroke.color, 3.6*p.unit, plot.within(xs[len(xs)-1], ys[len(ys)-1]))
		for i := 0; pointed && i < len(xs); i++ {
			spot := plot.within(xs[i], ys[i])
			p.offer(at.distance(spot), func() target {
				return target{node: node, spot: &spot, text: lines(p.name(node), "k = "+wording.Grouped(p.History[i].Step), plot.place(xs[i], ys[i]))}
			})
		}
	}
	if p.Truth != nil {
		spot := plot.within(p.Truth[0], p.Truth[1])
		p.rings(solid(p.theme.ink, 2), 7*p.unit, spot)
		if pointed {
			p.offer(p.grasp(), func() target {
				return target{node: -1, spot: &spot, text: lines(p.truthName(), plot.place(p.Truth[0], p.Truth[1]))}
			})
		}
	}
}

// overlayPaths draws the chosen node's path under each other learner, and rings where all nodes are now.
func (p *picture) overlayPaths(plot *plot) {
	for i, o := range p.Overlays {
		if len(o.History) == 0 || len(o.History[0].Values) != 2*p.nodes {
			continue
		}
		along := func(axis int) []float64 {
			return column(o.History, func(h *frame.Point) float64 { return h.Values[2*p.chosen+axis] })
		}
		plot.curve(p.overlayPen(i), along(0), along(1))
		for now := range slices.Chunk(o.History[len(o.History)-1].Values, 2) {
			if at := plot.at(now[0], now[1]); plot.area.contains(at) {
				p.rings(solid(p.overlayPen(i).color, 1.6), 3.6*p.unit, at)
			}
		}
	}
}
