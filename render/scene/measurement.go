package scene

import (
	"cmp"
	"math"

	"hearsay/core/frame"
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
	// Readings are noisy, so their axis keeps to the scale of the truth, give or take factors of two.
	observed, scale := nothing.with(m.Observed...), p.targetSpan().padded(0)
	if m.Space.Shape == frame.Plane {
		reach := math.Exp2(math.Ceil(math.Log2(observed.padded(0).reach()) - 0.3))
		p.tiles(p.header(area, title), m.Space, span{-reach, reach}, []tile{
			{caption: "measured", node: -1, values: seenOnly(m, m.Observed)},
			{caption: "predicted", node: -1, values: seenOnly(m, m.Predicted)},
		})
		return
	}
	xs, x := m.Space.X, namedAxis(cmp.Or(m.Space.Labels.X, "reading"), m.Space.Names)
	if m.Space.Shape == frame.Line {
		x = linearAxis(cmp.Or(m.Space.Labels.X, "x"), gridSpan(xs))
	} else {
		xs = make([]float64, len(m.Observed))
		for i := range xs {
			xs[i] = float64(i)
		}
	}
	if ratio := observed.reach() / scale.reach(); ratio > 0 && ratio < 1.0/16 {
		shrink := math.Exp2(2 * math.Ceil(math.Log2(ratio)/2))
		scale = span{shrink * scale.lo, shrink * scale.hi}
	}
	color := p.color(m.Node)
	area = p.header(area, title, dotKey("measured", p.theme.muted), lineKey("predicted", solid(color, 2.4)))
	plot := p.axes(area, x, linearAxis(m.Space.Labels.Value, scale.padded(0.25).holding(observed)))
	var readings []point
	for _, i := range thinned(len(xs), plot.area.w) {
		if at := plot.at(xs[i], m.Observed[i]); seen(m, i) && plot.area.contains(at) {
			readings = append(readings, at)
		}
	}
	p.discs(p.theme.muted.Fade(0.7), clamp(plot.area.w/float64(len(xs)), 1.6*p.unit, 4*p.unit), readings...)
	p.prediction(plot, xs, solid(color, 2.4))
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

// prediction is a curve over each stretch that was measured, and a dash at each lone reading.
func (p *picture) prediction(plot *plot, xs []float64, stroke pen) {
	m := p.Measurement
	for from := 0; from < len(xs); from++ {
		if !seen(m, from) {
			continue
		}
		to := from + 1
		for m.Space.Shape == frame.Line && to < len(xs) && seen(m, to) {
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

func seen(m *frame.Measurement, i int) bool { return m.Seen == nil || m.Seen[i] }

// seenOnly is values with zero wherever nothing was measured.
func seenOnly(m *frame.Measurement, values []float64) []float64 {
	kept := make([]float64, len(values))
	for i, v := range values {
		if seen(m, i) {
			kept[i] = v
		}
	}
	return kept
}
