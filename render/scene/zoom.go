package scene

import (
	"math"
	"slices"

	"hearsay/core/model/geometry"
	"hearsay/core/run/frame"
	"hearsay/render/shape"
)

// Stretch is the part of a line that v shows: its zoom, moved and cut to lie within the domain.
// It is nil for any other space.
func (v View) Stretch(space geometry.Space) *[2]float64 {
	if space.Shape != geometry.Line {
		return nil
	}
	whole := domainOf(space.X)
	if v.Zoom == nil || !(v.Zoom[0] < v.Zoom[1] && v.Zoom[0] < whole.hi && v.Zoom[1] > whole.lo) {
		return &[2]float64{whole.lo, whole.hi}
	}
	lo, least := max(v.Zoom[0], whole.lo), leastStretch(whole)
	hi := min(max(v.Zoom[1], lo+least), whole.hi)
	return &[2]float64{min(lo, hi-least), hi}
}

func leastStretch(whole span) float64 {
	return min(whole.length(), max(1e-6*whole.length(), 1e-11*whole.reach()))
}

// closer is the picture on the points of the frame's closeup, if it has one.
func (p *picture) closer() *picture {
	f, q := *p.Frame, *p
	f.Overlays, q.Frame = slices.Clone(f.Overlays), &f
	for i, o := range f.Overlays {
		if o.Closeup == nil && o.Estimate != nil {
			f.Overlays[i].Closeup = &frame.Curve{X: f.Space.X, Values: o.Estimate}
		}
	}
	if c := f.Closeup; c != nil {
		f.Space.X, f.Truth, f.Estimates, f.Anatomy = c.X, c.Truth, c.Estimates, c.Anatomy
		if c.Data != nil { // the scale of values then suits this stretch
			f.Data, f.Extremes = c.Data, nil
		}
	}
	return &q
}

// function strokes the values of a function at rising xs. Cycles that are too narrow to draw would
// beat against the pixels as a slower wave that is not there, so their range is shaded instead.
func (p *picture) function(plot *plot, stroke pen, xs, ys []float64) {
	const narrowest = 7 // pixels to a cycle
	points := plot.places(xs, ys)
	period := usualPeriod(points)
	if period >= narrowest*p.unit {
		plot.polyline(stroke, points)
		return
	}
	perColumn := int(math.Ceil(max(2, 1.2*period) / (points[1].x - points[0].x)))
	var middles, lower, upper []float64
	for first := 0; first < len(xs)-1; first += perColumn {
		first = max(0, min(first, len(xs)-1-perColumn)) // the last holds a whole cycle too
		last := min(first+perColumn, len(xs)-1)
		values := nothing.with(ys[first : last+1]...)
		middles, lower, upper = append(middles, (xs[first]+xs[last])/2), append(lower, values.lo), append(upper, values.hi)
	}
	plot.band(stroke.color.Fade(0.3/float64(len(p.drawOrder()))), middles, lower, upper)
	stroke.width /= 2
	plot.curve(stroke, middles, lower)
	plot.curve(stroke, middles, upper)
	plot.isShaded = true
}

// usualPeriod is the median distance between peaks that stand out by a pixel, or ∞ if they are few.
func usualPeriod(points []point) float64 {
	const fewest = 16
	var gaps []float64
	extreme, lastPeak, rising := points[0], math.NaN(), true
	for _, at := range points {
		if (at.y < extreme.y) == rising {
			extreme = at
		} else if math.Abs(at.y-extreme.y) > 1 {
			if rising {
				gaps, lastPeak = append(gaps, extreme.x-lastPeak), extreme.x
			}
			extreme, rising = at, !rising
		}
	}
	if len(gaps) < fewest {
		return math.Inf(1)
	}
	slices.Sort(gaps[1:])
	return gaps[len(gaps)/2]
}

func (p *plot) noteShading() {
	if p.isShaded {
		f := font{size: 0.8, color: p.theme.muted, anchor: shape.End}
		at := point{p.area.right(), p.area.bottom() + 2.2*p.em}
		if !p.textIfFree(f, at, "shaded: narrow cycles; zoom in to see them", p.bounds()) {
			p.textIfFree(f, at, "zoom in for cycles", p.bounds())
		}
	}
}
