package scene

import (
	"cmp"
	"math"
	"slices"

	"hearsay/core/base/seq"
	"hearsay/core/model/geometry"
	"hearsay/core/run/frame"
	"hearsay/render/shape"
)

// deviations is how far a band reaches to either side of the mean.
const deviations = 2

// expectsError tells whether the error panel has a forecast, or has room kept for one.
func (p *picture) expectsError() bool { return p.Forecast.Points != nil || p.Forecast.Least > 0 }

func (p *picture) forecastPen() pen { return solid(p.theme.forecast.Fade(0.32), 7) }

// expected is the root of some part of the expected square, over the whole run.
func (p *picture) expected(name string, stroke pen, square func(frame.Expected) float64) series {
	s := series{name: name, node: -1, pen: stroke}
	for _, point := range p.Forecast.Points {
		s.xs, s.ys = append(s.xs, float64(point.Step)), append(s.ys, math.Sqrt(square(point)))
	}
	return s
}

func (p *picture) expectedError() series {
	return p.expected("forecast", p.forecastPen(), func(e frame.Expected) float64 { return e.Bias + e.Variance })
}

// withForecast widens the span of a run's errors to hold the forecast, down to where rounding stops a run.
func (p *picture) withForecast(errors span) span {
	const rounding, blownUp = 1e-16, 1e3
	if !p.expectsError() || errors.empty() {
		return errors
	}
	expected := positiveSpan(nothing, slices.Concat([]float64{p.Forecast.Least}, p.expectedError().ys, []float64{0}))
	if expected.empty() {
		return errors
	}
	return errors.with(max(expected.lo, rounding*errors.hi), min(expected.hi, blownUp*errors.hi))
}

// forecastCurves are those of the error panel, with their legend. A forecast is of the RMS over
// the nodes and not of the worst, so the run's own RMS goes with it.
func (p *picture) forecastCurves() (ahead, run []series, keys []key) {
	if !p.expectsError() {
		return nil, nil, nil
	}
	ahead = []series{p.expectedError()}
	if p.nodes > 1 {
		ahead[0].name = "forecast of the RMS over nodes"
	}
	if m := cmp.Or(p.otherMeasure, frame.GridRMS); p.nodes > 1 && p.History[0].In(m) != nil {
		rms := column(p.History, func(h *frame.Point) float64 { return h.In(m).RMS })
		run = []series{{"RMS over nodes", -1, solid(p.theme.forecast, 2), stepsOf(p.History), rms}}
	}
	if p.Forecast.Split {
		ahead = append(ahead,
			p.expected("bias", pen{p.theme.forecast, 1.6, 8, 4}, func(e frame.Expected) float64 { return e.Bias }),
			p.expected("√variance", pen{p.theme.forecast, 1.6, 1.6, 3}, func(e frame.Expected) float64 { return e.Variance }))
	}
	keys = seq.Map(slices.Concat(run, ahead), series.key)
	if run != nil {
		keys[0], keys[1].text = p.markedKey("all nodes", run[0], allNodesLook), "forecast" // short, and paired by their colour
	}
	return ahead, run, keys
}

func (p *picture) meanPen() pen { return solid(p.theme.forecast, 1.5) }

func (p *picture) bandKeys() []key {
	if p.Forecast.Bands == nil {
		return nil
	}
	text := "forecast ± 2 s.d."
	if p.nodes > 1 {
		text = "forecast for " + p.name(p.chosen) + " ± 2 s.d."
	}
	return []key{{text, func(c *canvas, b box) {
		c.rect(p.forecastPen().color, b, 0)
		lineKey("", p.meanPen()).swatch(c, b)
	}}}
}

// drawBand draws a mean, and so many deviations to either side of it.
func (p *picture) drawBand(plot *plot, band frame.Band) {
	var lower, upper []float64
	for i, mean := range band.Mean {
		lower, upper = append(lower, mean-deviations*band.Deviation[i]), append(upper, mean+deviations*band.Deviation[i])
	}
	plot.band(p.forecastPen().color, band.X, lower, upper)
	plot.curve(p.meanPen(), band.X, band.Mean)
}

func (p *picture) bandOnLine(plot *plot) {
	if band := p.Forecast.BandAt(p.Step); band != nil {
		p.drawBand(plot, *band)
	}
}

// bandOfComponents draws a box in each of these slots, so far to either side of its middle.
func (p *picture) bandOfComponents(plot *plot, shown []int, half float64) {
	if band := p.Forecast.BandAt(p.Step); band != nil {
		for _, i := range shown {
			x, mean, deviation := float64(i), band.Mean[i], band.Deviation[i]
			p.drawBand(plot, frame.Band{X: []float64{x - half, x + half}, Mean: []float64{mean, mean}, Deviation: []float64{deviation, deviation}})
		}
	}
}

// bandsOverSteps draws each component's band along the whole run.
func (p *picture) bandsOverSteps(plot *plot) {
	if len(p.Forecast.Bands) < 2 {
		return
	}
	for i := range p.Forecast.Bands[0].Mean {
		var path frame.Band
		for _, band := range p.Forecast.Bands[1:] { // step 0 has no place on a log axis
			path.X, path.Mean, path.Deviation = append(path.X, float64(band.Step)), append(path.Mean, band.Mean[i]), append(path.Deviation, band.Deviation[i])
		}
		p.drawBand(plot, path)
	}
}

func modeTitle(f *frame.Frame) string {
	if f.Forecast.Mode == nil {
		return ""
	}
	return "The slowest mode"
}

// slowestMode draws each node's part of the mode, in the space of the estimates.
func (p *picture) slowestMode(area box, title string) {
	mode := p.Forecast.Mode
	if p.Space.Shape == geometry.Plane {
		only := tile{caption: p.name(mode.Strongest), node: mode.Strongest, values: mode.Values[mode.Strongest]}
		p.tiles(p.header(area, title), p.Space, p.twoSided(span{-1, 1}), []tile{only})
		return
	}
	var keys []key
	if p.nodes > 1 {
		keys = append(keys, p.nodesKey("nodes"))
	}
	var x axis
	if p.Space.Shape == geometry.Vector {
		x = componentAxis(p.Space, "component")
	} else {
		x = inputAxis(p.Space, 0, domainOf(p.Space.X))
	}
	plot := p.axes(p.header(area, title, keys...), x, linearAxis("share of its peak", span{-1.1, 1.1}))
	for node, values := range mode.Values {
		stroke := solid(p.color(node), 1.6)
		if p.Space.Shape == geometry.Line {
			plot.curve(stroke, p.Space.X, values)
			continue
		}
		var dots []point
		for i, value := range values {
			dots = append(dots, plot.within(float64(i)+0.3*(float64(2*node+1)/float64(p.nodes)-1), value))
		}
		p.discs(stroke.color, 3*p.unit, dots...)
	}
}

// modeHalos ring each node by its part of the mode, in one colour for each sign.
func (g *graph) modeHalos() {
	for node, size := range g.Forecast.Mode.Sizes {
		g.plot.discs(g.modeColor(size), g.radius*(1+0.75*math.Abs(size))+g.unit, g.centres[node])
	}
}

func (g *graph) modeColor(size float64) shape.Color {
	return g.theme.heat.at(0.5 + math.Copysign(0.36, size)).Fade(0.5)
}

func (g *graph) modeKeys() []key {
	keys := []key{haloKey("slowest mode", g.modeColor(1), g.theme.muted)}
	if slices.Min(g.Forecast.Mode.Sizes) < 0 {
		keys = append(keys, haloKey("opposite sign", g.modeColor(-1), g.theme.muted))
	}
	return keys
}
