package scene

import (
	"cmp"
	"math"
	"slices"

	"hearsay/core/run/study"
	"hearsay/render/shape"
)

// barReach is the length of an error bar to either side, in standard errors.
const barReach = 2

// outcome is what a cell's point shows.
type outcome struct {
	value, bar float64
	expected   *float64 // by the forecast
}

// outcomeOf is a cell's final error or its rate, or nil if it has none.
func (p *sweepPicture) outcomeOf(i int) *outcome {
	cell, reach := &p.Cells[i], float64(barReach)
	if p.figure.NoBands {
		reach = 0
	}
	if p.figure.Plot == PlotRate {
		if slope, standardError := cell.Slope(); slope != nil {
			return &outcome{value: *slope, bar: reach * standardError}
		}
		return nil
	}
	if cell.Error == nil {
		return nil
	}
	o := &outcome{value: *cell.Error}
	if cell.StandardError != nil {
		o.bar = reach * *cell.StandardError
	}
	if last := len(cell.Curve.Steps) - 1; last < len(cell.Curve.Forecast) {
		o.expected = new(math.Sqrt(cell.Curve.Forecast[last]))
	}
	return o
}

// outcomeAxis holds the points and their bars.
func (p *sweepPicture) outcomeAxis() axis {
	var values []float64
	start := 0.0
	for i, cell := range p.Cells {
		start = max(start, cell.Start)
		if o := p.outcomeOf(i); o != nil && p.figure.Plot == PlotMap {
			values = append(values, o.value)
		} else if o != nil {
			values = append(values, o.value, o.value+o.bar, max(o.value-o.bar, min(o.value/3, 3*o.value)), *cmp.Or(o.expected, &o.value))
		}
	}
	if p.figure.Plot != PlotRate {
		return p.figure.errorAxis(p.ErrorName, positives(values, 10*start), ofRoot)
	}
	if p.figure.Level != nil {
		values = append(values, p.figure.Level.Value)
	}
	return linearAxis("slope of the mean square", nothing.with(values...).rounded())
}

func (p *sweepPicture) pointKeys() (keys []key) {
	if len(p.Axes) == 2 && p.figure.Legend == "" {
		keys = append(keys, key{text: p.Axes[1].Title + ":"})
	}
	for row := 0; row < p.rows && len(p.Axes) == 2; row++ {
		keys = append(keys, styleKey(p.Axes[1].Words(row), p.theme.style(row)))
	}
	if p.figure.X == XLambda2 && p.Axes[0].Numbers() != nil {
		keys = append(keys, key{text: "beside each point: " + p.Axes[0].Title})
	}
	var hasBars, hasForecast, lacksRate bool
	for i, cell := range p.Cells {
		o := p.outcomeOf(i)
		hasBars, hasForecast = hasBars || o != nil && o.bar > 0, hasForecast || o != nil && o.expected != nil
		lacksRate = lacksRate || o == nil && cell.Error != nil
	}
	if hasBars {
		keys = append(keys, key{"± 2 standard errors", func(c *canvas, b box) {
			middle := b.centre().plus(b.w/4, 0)
			c.errorBar(c.theme.muted, middle.plus(0, -0.4*c.em), middle.plus(0, 0.4*c.em))
		}})
	}
	if hasForecast {
		keys = append(keys, lineKey("forecast", p.theme.expected()))
	}
	if lacksRate {
		keys = append(keys, key{text: "no point where the curve still bends"})
	}
	return keys
}

func (c *canvas) errorBar(color shape.Color, a, b point) {
	r := 3.5 * c.unit
	c.segments(color, 1.3, a, b, a.plus(-r, 0), a.plus(r, 0), b.plus(-r, 0), b.plus(r, 0))
}

// lambdaAxis sets each cell at the λ₂ of its graph. One whose graph is not known yet has no place.
func (p *sweepPicture) lambdaAxis() (a axis, places []float64) {
	const title = "algebraic connectivity λ₂"
	for _, cell := range p.Cells {
		if places = append(places, math.NaN()); cell.Facts != nil {
			places[len(places)-1] = cell.Lambda2
		}
	}
	all := nothing.with(places...)
	if all.lo > 0 && all.hi >= 8*all.lo && !all.empty() {
		return snugLogAxis(title, all), places
	}
	return linearAxis(title, all.padded(0.08)), places
}

// drawPoints draws a line of points for each value of the second setting.
func (p *sweepPicture) drawPoints(area box) {
	x, columns := trueAxis(p.Axes[0])
	if p.xs = slices.Repeat(columns, p.rows); p.figure.X == XLambda2 {
		x, p.xs = p.lambdaAxis()
	}
	var effects []study.SideEffect
	if p.hasColumns() {
		effects = p.SideEffects()
	}
	p.plot = p.axes(area.inset(float64(len(effects))*keyLeading*p.em, 0, 0, 0), x, p.outcomeAxis())
	p.tabulate(effects)
	if p.hasColumns() {
		p.shadeVerdicts()
	}
	p.drawLevel(p.figure, ofRoot)
	for row := range p.rows {
		p.drawRow(row)
	}
	for i := 0; i < p.columns && p.figure.X == XLambda2; i++ {
		p.nameThePoint(i)
	}
}

// tabulate writes over each column what else moved with its setting.
func (p *sweepPicture) tabulate(effects []study.SideEffect) {
	for n, effect := range effects {
		y := p.area.y - (float64(len(effects)-n)-0.3)*keyLeading*p.em
		p.text(p.small(shape.End), point{p.area.x - 0.45*p.em, y}, effect.Name)
		for i, value := range effect.Values {
			if !math.IsNaN(value) {
				p.textIfFree(p.small(shape.Middle), point{p.px(p.xs[i]), y}, " "+significant(value, 3)+" ", p.bounds())
			}
		}
	}
}

func (p *sweepPicture) drawRow(row int) {
	var cells []int
	for i := row * p.columns; i < (row+1)*p.columns; i++ {
		if !math.IsNaN(p.xs[i]) {
			cells = append(cells, i)
		}
	}
	slices.SortStableFunc(cells, func(i, j int) int { return cmp.Compare(p.xs[i], p.xs[j]) })
	look, isJoined := p.theme.style(row), p.Axes[0].Numbers() != nil
	var before *outcome
	for n, i := range cells {
		o := p.outcomeOf(i)
		if o != nil && before != nil && isJoined {
			xs := []float64{p.xs[cells[n-1]], p.xs[i]}
			if p.curve(look.pen, xs, []float64{before.value, o.value}); o.expected != nil && before.expected != nil {
				p.curve(p.theme.expected(), xs, []float64{*before.expected, *o.expected})
			}
		} else if o != nil && o.expected != nil && !isJoined {
			at := p.within(p.xs[i], *o.expected)
			p.line(p.theme.expected(), at.plus(-p.em, 0), at.plus(p.em, 0))
		}
		before = o
	}
	for _, i := range cells {
		switch o, at := p.outcomeOf(i), p.place(i); {
		case o == nil:
		case o.value > p.y.hi:
			p.arrow(solid(look.color, 1.7), at.plus(0, 1.3*p.em), at.plus(0, 0.2*p.em))
		default:
			if o.bar > 0 {
				p.errorBar(look.color, p.within(p.xs[i], o.value-o.bar), p.within(p.xs[i], o.value+o.bar))
			}
			p.marker(look, at)
		}
	}
}

// nameThePoint writes the value of the setting beside a point whose place does not tell it.
func (p *sweepPicture) nameThePoint(i int) {
	if p.outcomeOf(i) == nil {
		return
	}
	at, name := p.place(i), p.Axes[0].Words(i)
	if !p.textIfFree(p.small(shape.Start), at.plus(0.6*p.em, -0.9*p.em), name, p.area) {
		p.textIfFree(p.small(shape.End), at.plus(-0.6*p.em, 0.9*p.em), name, p.area)
	}
}
