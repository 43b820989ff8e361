package scene

import (
	"cmp"
	"math"
	"slices"

	"hearsay/core/base/seq"
	"hearsay/core/model/problem"
)

// curves draws functions on a line.
func (p *picture) curves(area box, title string) {
	area = p.header(area, title, p.curveKeys()...)
	stretch, whole := p.view.Stretch(p.Space), domainOf(p.Space.X)
	x := inputAxis(p.Space, 0, span{stretch[0], stretch[1]})
	near := p.closer()
	y := linearAxis(cmp.Or(p.Space.Labels.Value, "f(x)"), near.valueSpan())
	strip := 0.0
	if p.hasWindows() {
		strip = 1.7 * p.em
	}
	plot := p.bare(p.insideAxes(area.inset(0, 0, strip, 0), y), x, y)
	plot.leftAxis(area.x, true)
	below := plot.stretched(strip)
	below.bottomAxis(true)
	if strip > 0 {
		p.windows(plot, box{plot.area.x, plot.area.bottom() + 0.2*p.em, plot.area.w, strip - 0.4*p.em})
	}

	p.geometry.Zoomable = &Zoomable{p.geometry.Plots[len(p.geometry.Plots)-1], [2]float64{whole.lo, whole.hi}, leastStretch(whole)}
	p.liesOnLine(plot)
	near.functions(plot)
	plot.stretched(strip).noteShading()
}

// functions fills the plot of a line.
func (p *picture) functions(plot *plot) {
	xs := p.Space.X
	p.recorded(plot)
	p.bandOnLine(plot)
	if p.crowded() {
		lower, _, upper := p.envelope()
		plot.band(p.bandColor(), xs, lower, upper)
	}
	for _, node := range p.drawOrder() {
		if p.Anatomy == nil || node != p.chosen {
			p.function(plot, p.nodePen(node, 2), xs, p.Estimates[node])
		}
	}
	for i, o := range p.Overlays {
		if o.Closeup != nil && o.Closeup.X != nil {
			p.function(plot, p.overlayPen(i), o.Closeup.X, o.Closeup.Values)
		}
	}
	if p.Truth != nil {
		p.function(plot, p.theme.truth(), xs, p.Truth)
	}
	if p.Anatomy != nil {
		p.anatomyOnLine(plot)
	} else {
		p.biasedReadings(plot)
		p.samples(plot)
	}
	p.sketch(plot)
	if at, ok := plot.pointed(); ok {
		p.pointAtCurves(plot, at)
	}
}

// stretched is the same plot with its lower edge moved down.
func (p *plot) stretched(by float64) *plot {
	q := *p
	q.area.h += by
	return &q
}

func (p *picture) curveKeys() (keys []key) {
	if p.Truth != nil {
		keys = append(keys, lineKey(p.truthName(), p.theme.truth()))
	}
	if p.Anatomy != nil {
		return slices.Concat(keys, p.anatomyKeys(), p.lieKeys())
	}
	keys = slices.Concat(keys, p.nodeKeys(), p.bandKeys(), p.overlayKeys(), p.lieKeys(), p.biasKeys())
	if len(p.Data) > 0 {
		keys = append(keys, p.recordedKeys()...)
	} else if p.Measurement == nil && len(p.Overlays) == 0 {
		keys = append(keys, dotKey("samples", p.theme.muted))
	}
	return keys
}

func (p *picture) recordedKeys() []key {
	keys := []key{dotKey("data", p.theme.muted.Fade(0.6))}
	if slices.ContainsFunc(p.Data, func(s problem.Sample) bool { return s.HeldOut }) {
		keys = append(keys, ringKey("held out", p.theme.ink))
	}
	return keys
}

func (p *picture) recorded(plot *plot) {
	var used, heldOut []point
	for _, s := range p.Data {
		switch at := plot.within(s.X, s.Value); {
		case s.X < plot.x.lo || s.X > plot.x.hi:
		case s.HeldOut:
			heldOut = append(heldOut, at)
		default:
			used = append(used, at)
		}
	}
	radius := p.unit * clamp(40/math.Sqrt(float64(len(p.Data)+1)), 1.4, 3)
	p.discs(p.theme.muted.Fade(0.45), radius, used...)
	p.rings(solid(p.theme.ink.Fade(0.75), 1.1), radius, heldOut...)
}

func (p *picture) samples(plot *plot) {
	freshness, radius := p.freshness(), 3.4*p.unit
	if p.crowded() {
		radius = 2 * p.unit
	}
	for _, s := range p.freshSamples() {
		at := plot.at(s.X, s.Value)
		if !plot.area.contains(at) {
			continue
		}
		if s.Age == 0 && !p.crowded() {
			p.dot(p.color(s.Node).Fade(freshness(s)), 1.15*radius, at)
		} else {
			p.discs(p.color(s.Node).Fade(0.8*freshness(s)), 0.85*radius, at)
		}
	}
}

func (p *picture) sketch(plot *plot) {
	points := seq.Map(p.view.Sketch, func(s [2]float64) point { return plot.within(s[0], s[1]) })
	if len(points) > 0 {
		p.line(solid(p.theme.ink, 3.5), points...)
		p.dot(p.theme.ink, 4*p.unit, points[len(points)-1])
	}
}

func (p *picture) pointAtCurves(plot *plot, at point) {
	x, _ := plot.values(at)
	offerCurve := func(node int, name string, xs, ys []float64, fallback bool) {
		i, distance := nearestIndex(xs, x), math.Inf(1)
		for j := max(0, i-3); j < min(len(xs)-1, i+3); j++ {
			distance = min(distance, at.distance(at.nearestOn(plot.at(xs[j], ys[j]), plot.at(xs[j+1], ys[j+1]))))
		}
		if fallback {
			node, distance = -1, p.grasp()
		}
		p.offer(distance, func() target {
			spot := plot.within(xs[i], ys[i])
			place, truth := plot.x.title+" = "+plot.x.exact(xs[i]), p.truthLine(nearestIndex(p.Space.X, xs[i]), &plot.y)
			return target{node: node, spot: &spot, text: lines(name, place, "estimate "+plot.y.exact(ys[i]), truth)}
		})
	}
	for node, estimate := range p.Estimates {
		offerCurve(node, p.name(node), p.Space.X, estimate, false)
	}
	for _, o := range p.Overlays {
		if o.Closeup != nil && o.Closeup.X != nil {
			offerCurve(-1, o.Name, o.Closeup.X, o.Closeup.Values, false)
		}
	}
	for _, s := range slices.Concat(p.Data, p.freshSamples()) {
		spot := plot.at(s.X, s.Value)
		if distance := at.distance(spot); distance < 4*p.unit {
			p.offer(distance/2, func() target {
				return p.sampleTarget(s, spot, plot.x.title+" = "+plot.x.exact(s.X), "value "+plot.y.exact(s.Value))
			})
		}
	}
	_, mean, _ := p.envelope()
	if p.nodes == 1 {
		offerCurve(0, p.name(0), p.Space.X, mean, true)
	} else {
		offerCurve(-1, "mean of the nodes", p.Space.X, mean, true)
	}
}

func (p *picture) sampleTarget(s problem.Sample, spot point, place, value string) target {
	if s.HeldOut || !p.has(s.Node) {
		return target{node: -1, spot: &spot, text: lines("held-out point", place, value)}
	}
	return target{node: s.Node, spot: &spot, text: lines("sample of "+p.name(s.Node), place, value)}
}
