package scene

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/model/geometry"
	"hearsay/core/model/problem"
	"hearsay/core/run/frame"
	"hearsay/render/shape"
)

func measurementTitle(f *frame.Frame) string {
	if f.Measurement == nil {
		return ""
	}
	return cmp.Or(f.Measurement.Title, "What the node measures")
}

// measurement draws a node's latest reading beside the one that its estimate predicts.
func (p *picture) measurement(area box, title string) {
	m := p.Measurement
	scale := p.readingSpan()
	if m.Space.Shape == geometry.Plane {
		p.tiles(p.header(area, title), m.Space, p.twoSided(scale), p.measurementMaps())
		return
	}
	var x axis
	xs := m.Space.X
	if m.Space.Shape == geometry.Line {
		x = linearAxis(cmp.Or(m.Space.Labels.X, "x"), p.measuredSpan())
	} else {
		x, xs = componentAxis(m.Space, "reading"), make([]float64, len(m.Observed))
		for i := range xs {
			xs[i] = float64(i)
		}
	}
	color := p.color(m.Node)
	keys := []key{dotKey("measured", p.theme.muted), lineKey("predicted", solid(color, 2.4))}
	residual := solid(p.theme.innovation, 1.8)
	if p.Anatomy != nil {
		keys = append(keys, lineKey("residual", residual))
	}
	plot := p.axes(p.header(area, title, keys...), x, linearAxis(cmp.Or(m.Space.Labels.Value, "y"), scale))
	var readings, stems []point
	slot := plot.px(xs[min(1, len(xs)-1)]) - plot.px(xs[0])
	for _, i := range thinned(len(xs), slot*float64(len(xs))) {
		if at := plot.at(xs[i], m.Observed[i]); seen(m, i) && plot.area.contains(at) {
			readings = append(readings, at)
			stems = append(stems, at, at.toward(plot.within(xs[i], m.Predicted[i]), p.phase(comparing)))
		}
	}
	if p.Anatomy != nil && p.phase(comparing) > 0 {
		p.segments(residual.color, residual.width, stems...)
	}
	p.discs(p.theme.muted.Fade(0.7), clamp(slot/3, 1.8*p.unit, 4*p.unit), readings...)
	p.prediction(plot, xs, solid(color, 2.4))
	if m.Seen != nil && !slices.Contains(m.Seen, true) {
		p.text(p.small(shape.Middle), plot.area.centre(), "no reading at this step")
	}
	if at, ok := plot.pointed(); ok {
		value, _ := plot.values(at)
		i := nearestIndex(xs, value)
		p.offer(p.grasp(), func() target {
			place := x.title + " = " + x.exact(xs[i])
			if !seen(m, i) {
				return target{node: -1, text: lines(p.name(m.Node), place, "not measured")}
			}
			spot := plot.within(xs[i], m.Observed[i])
			text := lines(p.name(m.Node), place, "measured "+plot.y.exact(m.Observed[i]), "predicted "+plot.y.exact(m.Predicted[i]))
			return target{node: -1, spot: &spot, text: text}
		})
	}
}

// measurementMaps are the reading and its prediction, which gives way to the residual in an anatomy.
func (p *picture) measurementMaps() []tile {
	m := p.Measurement
	second := tile{caption: "predicted", node: -1, values: seenOnly(m, m.Predicted)}
	if p.Anatomy != nil && p.phase(comparing) > 0 {
		second = tile{caption: "residual", color: p.theme.innovation, node: -1, values: seenOnly(m, difference(m.Observed, m.Predicted)), change: true, gain: 1}
	}
	return []tile{{caption: "measured", node: -1, values: seenOnly(m, m.Observed)}, second}
}

func difference(a, b []float64) []float64 { return floats.SubTo(make([]float64, len(a)), a, b) }

// measuredSpan is the part of the line that the node reads: its region, if it keeps to one.
func (p *picture) measuredSpan() span {
	m := p.Measurement
	if p.Regions == nil || len(p.Regions[m.Node]) != 1 || m.Seen == nil || !slices.Equal(m.Space.X, p.Space.X) {
		return domainOf(m.Space.X)
	}
	region := p.Regions[m.Node][0]
	s := span{region.Lo[0], region.Hi[0]}
	for i, x := range m.Space.X {
		if m.Seen[i] {
			s = s.with(x)
		}
	}
	return s
}

// readingSpan is the range of the readings. They are noisy, so it is that of the truth, times a
// power of two where that is far off.
func (p *picture) readingSpan() span {
	m, truth := p.Measurement, p.targetSpan().padded(0)
	observed := nothing.with(0).with(seenOnly(m, m.Observed)...)
	s := truth.with(0)
	switch m.Space.Shape {
	case geometry.Line:
		s = s.padded(0.25)
	case geometry.Plane:
		observed = span{observed.lo / 3, observed.hi / 3} // outliers may saturate the colours
	case geometry.Vector:
		s = span{-1.5 * truth.reach(), 1.5 * truth.reach()}
		if own := nothing.with(0).with(m.Noiseless...); own.length() > 0 {
			s = own.padded(0.3)
		}
	}
	ratio := observed.reach() / s.reach()
	if ratio > 1 || (ratio > 0 && ratio < 1.0/32) {
		factor := math.Exp2(clamp(math.Ceil(math.Log2(ratio)), -1000, 1000))
		s = span{factor * s.lo, factor * s.hi}.padded(0)
	}
	return s.holding(observed, 0.5)
}

// prediction is a curve over each stretch that was measured, and a dash at each lone reading.
func (p *picture) prediction(plot *plot, xs []float64, stroke pen) {
	m := p.Measurement
	for from := 0; from < len(xs); from++ {
		if !seen(m, from) {
			continue
		}
		to := from + 1
		for m.Space.Shape == geometry.Line && to < len(xs) && seen(m, to) {
			to++
		}
		if to-from > 1 {
			plot.curve(stroke, xs[from:to], m.Predicted[from:to])
		} else {
			at, half := plot.within(xs[from], m.Predicted[from]), clamp(0.3*plot.area.w/float64(len(xs)), p.unit, p.em)
			p.segments(stroke.color, stroke.width, at.plus(-half, 0), at.plus(half, 0))
		}
		from = to - 1
	}
}

func seen(m *problem.Measurement, i int) bool { return m.Seen == nil || m.Seen[i] }

// seenOnly is values with NaN wherever nothing was measured.
func seenOnly(m *problem.Measurement, values []float64) []float64 {
	kept := make([]float64, len(values))
	for i, v := range values {
		if !seen(m, i) {
			v = math.NaN()
		}
		kept[i] = v
	}
	return kept
}
