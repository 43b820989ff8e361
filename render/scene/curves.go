package scene

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"hearsay/core/base/seq"
	"hearsay/core/base/wording"
	"hearsay/core/run/study"
	"hearsay/render/shape"
)

// shownPaths is the most runs that are drawn one by one; more would hide the band.
const shownPaths = 24

// curvesPicture is mean curves on their way to a scene. A cursor counts the lines, and then the paths.
type curvesPicture struct {
	*plot
	figure   *Figure
	lines    []study.Line
	runs     int
	lone     *study.Ensemble // if it is the only line, and over steps, which leaves room for its runs and trend
	paths    []study.Path
	headings []key // say what the names of the lines are
}

// drawCurves draws the mean square of each method or cell, with its band and its forecast.
func drawCurves(c *canvas, result study.Result, f *Figure, cursor *Cursor) (*shape.Scene, Reading) {
	p := &curvesPicture{plot: &plot{canvas: c}, figure: f, lines: result.Lines()}
	var errorName string
	switch r := result.(type) {
	case *study.Ensemble:
		if p.runs, errorName = r.Runs, r.ErrorName; len(p.lines) == 1 && f.X == XSteps {
			p.lone = r
		}
	case *study.Sweep:
		p.runs, errorName = r.Runs, r.ErrorName
		p.nameCells(r)
	}
	if p.lone != nil && !f.NoBands {
		p.paths = pathsToShow(p.lone)
	}
	title := "Squared error of " + wording.Count(p.runs, "run")
	if len(p.lines) > 1 {
		title += " each"
	}
	p.plot = c.axes(c.studyHeader(f, title, p.keys()), p.xAxis(), p.squareAxis("squared "+errorName))

	for i, line := range p.lines {
		xs, lower := p.points(line, line.Lower)
		for len(xs) > 1 && lower[len(xs)-1] > p.y.hi { // it has left the plot for good
			xs = xs[:len(xs)-1]
		}
		if _, upper := p.points(line, line.Upper); len(xs) > 1 && p.hasBands() {
			p.band(p.theme.style(i).color.Fade(p.tint()), xs, lower, upper)
		}
	}
	for _, path := range p.paths {
		p.trace(p.pathPen(len(path.Squares) < len(p.lone.Steps)), p.lines[0], path.Squares)
	}
	p.drawLevel(f, ofSquare)
	for i, line := range p.lines {
		p.trace(p.theme.style(i).pen, line, line.MeanSquare)
	}
	for _, line := range p.lines {
		p.trace(p.theme.expected(), line, line.Forecast)
	}
	p.drawTrend()
	for i, line := range p.lines {
		xs, ys := p.points(line, line.MeanSquare)
		p.markAlong(p.theme.style(i), i, len(p.lines), xs, ys)
	}
	if first := p.lines[0].MeanSquare; len(first) > 0 && slices.Max(first) == 0 {
		p.noteZero()
	}
	return p.read(cursor)
}

// nameCells says once what the values in the legend are of, and adds what moved with them.
func (p *curvesPicture) nameCells(s *study.Sweep) {
	titles := seq.Map(s.Axes, func(setting study.Axis) string { return setting.Title })
	if p.figure.Legend == "" {
		p.headings = []key{{text: strings.Join(titles, ", ") + ":"}}
	}
	for _, effect := range s.SideEffects() {
		for i, value := range effect.Values {
			if !math.IsNaN(value) {
				p.lines[i].Name += fmt.Sprintf(", %s = %s", effect.Name, significant(value, 3))
			}
		}
	}
}

func (p *curvesPicture) hasBands() bool { return p.runs > 1 && !p.figure.NoBands }

// tint is the opacity of a band: the more there are, the fainter.
func (p *curvesPicture) tint() float64 { return 0.2 / math.Sqrt(float64(len(p.lines))) }

func (p *curvesPicture) pathPen(diverged bool) pen {
	if diverged {
		return pen{p.theme.innovation, 1.2, 3, 2}
	}
	return solid(p.theme.muted.Fade(0.3), 0.8)
}

func (p *curvesPicture) trendPen() pen { return pen{p.theme.innovation, 3, 2, 3} }

func (p *curvesPicture) keys() []key {
	keys := p.headings
	for i, line := range p.lines {
		name := line.Name
		if p.lone != nil {
			name = "mean square"
		}
		switch {
		case line.Diverged && p.lone == nil:
			name += " (diverged)"
		case p.isSilent(line):
			name += " (sends nothing)"
		}
		keys = append(keys, styleKey(name, p.theme.style(i)))
	}
	if slices.ContainsFunc(p.lines, func(line study.Line) bool { return line.Forecast != nil }) {
		keys = append(keys, lineKey("forecast", p.theme.expected()))
	}
	if p.hasBands() && len(p.lines) > 1 {
		keys = append(keys, areaKey("middle 80% of runs", p.theme.muted.Fade(0.2)))
	} else if p.hasBands() {
		keys = append(keys, areaKey("middle 80% of runs", p.theme.style(0).color.Fade(p.tint())))
	}
	if p.lone == nil {
		return keys
	}
	if p.paths != nil {
		keys = append(keys, lineKey(wording.Count(len(p.paths), "single run"), p.pathPen(false)))
	}
	switch e := p.lone; {
	case len(e.Diverged) > 0:
		keys = append(keys, lineKey(wording.Grouped(len(e.Diverged))+" diverged", p.pathPen(true)))
	case e.Fit != nil && p.figure.Y != YScaled:
		keys = append(keys, lineKey("slope "+minus(fmt.Sprintf("%.2f", e.Fit.Slope)), p.trendPen()))
	case e.Plateau != nil && p.figure.Y == YDecibels:
		keys = append(keys, lineKey("level "+minus(fmt.Sprintf("%.1f dB", ofSquare*math.Log10(e.Plateau.Level))), p.trendPen()))
	case e.Plateau != nil && p.figure.Y != YScaled:
		keys = append(keys, lineKey("level "+wording.Figure(wording.Round(e.Plateau.Level, 2)), p.trendPen()))
	}
	return keys
}

// drawTrend draws the fitted slope or level of a lone curve.
func (p *curvesPicture) drawTrend() {
	if p.lone == nil || p.figure.Y == YScaled {
		return
	}
	fit := p.lone.Fit
	if flat := p.lone.Plateau; flat != nil {
		fit = &study.Fit{From: flat.From, To: flat.To, Level: flat.Level}
	}
	var xs, ys []float64
	for _, k := range p.lone.Steps {
		if fit != nil && k >= fit.From {
			xs, ys = append(xs, float64(k)), append(ys, fit.Level*math.Pow(float64(k)/float64(fit.To), fit.Slope))
		}
	}
	p.curve(p.trendPen(), xs, ys)
}

// pathsToShow are the first runs, and the first few of the others that diverged.
func pathsToShow(e *study.Ensemble) (paths []study.Path) {
	for _, path := range e.Paths {
		if len(paths) < shownPaths || len(paths) < 2*shownPaths && len(path.Squares) < len(e.Steps) {
			paths = append(paths, path)
		}
	}
	return paths
}

// isSilent reports whether a line has no place on an axis of bits. It is then drawn level, at its last error.
func (p *curvesPicture) isSilent(line study.Line) bool {
	return p.figure.X == XBits && len(line.Bits) > 1 && line.Bits[len(line.Bits)-1] == 0
}

// value is where the square at the i-th step of a line goes, in the units of the axes.
func (p *curvesPicture) value(line study.Line, i int, square float64) (x, y float64) {
	if x, y = float64(line.Steps[i]), square; p.figure.Y == YScaled {
		y *= x * float64(line.Nodes)
	}
	if p.figure.X == XBits {
		x = line.Bits[i]
	}
	return x, y
}

// points are those of some squares along a line that a log axis can hold.
func (p *curvesPicture) points(line study.Line, squares []float64) (xs, ys []float64) {
	if p.figure.X == XBits {
		squares = squares[:min(len(squares), len(line.Bits))]
	}
	if last := len(squares) - 1; last > 0 && p.isSilent(line) {
		_, y := p.value(line, last, squares[last])
		return []float64{p.x.lo, p.x.hi}, []float64{y, y}
	}
	for i, square := range squares {
		if x, y := p.value(line, i, square); x > 0 {
			xs, ys = append(xs, x), append(ys, y)
		}
	}
	return xs, ys
}

func (p *curvesPicture) trace(stroke pen, line study.Line, squares []float64) {
	p.polyline(stroke, p.places(p.points(line, squares)))
}

func (p *curvesPicture) xAxis() axis {
	steps, bits := 10, []float64{}
	for _, line := range p.lines {
		if bits = append(bits, line.Bits...); len(line.Steps) > 0 {
			steps = max(steps, slices.Max(line.Steps))
		}
	}
	if p.figure.X == XBits {
		sent := positives(bits, 0)
		return logAxis("bits sent", span{math.Pow10(decade(sent.lo)), max(1.1*sent.hi, 10*sent.lo)})
	}
	return logAxis("step k", span{1, float64(steps)})
}

// squareAxis holds the bands and the ends of the runs. One run can dip far below the rest as its
// error changes sign, and is then cut off.
func (p *curvesPicture) squareAxis(title string) axis {
	var values []float64
	ceiling, rise := 0.0, 1e6
	if p.figure.Y == YLinear {
		rise = 10
	}
	for _, line := range p.lines {
		shown := [][]float64{line.MeanSquare}
		if p.hasBands() {
			shown = append(shown, line.Lower, line.Upper)
		}
		for _, squares := range shown {
			_, ys := p.points(line, squares)
			values = append(values, ys...)
		}
		if len(line.MeanSquare) > 0 {
			ceiling = max(ceiling, rise*line.MeanSquare[0])
		}
	}
	least := positives(values, 0).lo
	for _, path := range p.paths {
		if _, ys := p.points(p.lines[0], path.Squares); len(ys) > 0 {
			values = append(values, slices.Max(ys), max(ys[len(ys)-1], least/10))
		}
	}
	if p.figure.Y == YScaled {
		title, ceiling = "N·k × "+title, ceiling*p.xAxis().hi
	}
	return p.figure.errorAxis(title, positives(values, ceiling), ofSquare)
}

// curveAt is the line of the n-th curve that a cursor can be on, and that curve's squares.
func (p *curvesPicture) curveAt(n int) (study.Line, []float64) {
	if n < len(p.lines) {
		return p.lines[n], p.lines[n].MeanSquare
	}
	return p.lines[0], p.paths[n-len(p.lines)].Squares
}

func (p *curvesPicture) spotOf(line study.Line, i int, square float64) point {
	return p.within(p.value(line, i, square))
}

// pointedCursor is the curve under the pointer, or else the nearest mean, at its nearest step.
func (p *curvesPicture) pointedCursor() (cursor *Cursor) {
	at, ok := p.pointed()
	least := math.Inf(1)
	for n := 0; ok && n < len(p.lines)+len(p.paths); n++ {
		line, squares := p.curveAt(n)
		if len(squares) == 0 {
			continue
		}
		i := nearest(len(squares), func(i int) float64 { return p.spotOf(line, i, squares[i]).x }, at.x)
		if p.isSilent(line) {
			i = len(squares) - 1
		}
		distance := math.Abs(p.spotOf(line, i, squares[i]).y - at.y)
		if n < len(p.lines) {
			distance -= 3 * p.unit // the mean lies among the runs, and must stay within reach
		} else if distance > p.grasp() {
			continue
		}
		if distance < least {
			cursor, least = &Cursor{i, n}, distance
		}
	}
	return cursor
}

func (p *curvesPicture) read(cursor *Cursor) (*shape.Scene, Reading) {
	if p.view.Pointer != nil {
		cursor = p.pointedCursor()
	}
	if cursor == nil {
		return p.scene, Reading{Job: -1}
	}
	curves := len(p.lines) + len(p.paths)
	line, squares := p.curveAt(cursor.within(1, curves)[1])
	if cursor = cursor.within(len(squares), curves); len(squares) == 0 {
		return p.scene, Reading{Cursor: cursor, Job: -1}
	}
	i, r := cursor[0], Reading{Cursor: cursor, Job: line.Job}
	if n := cursor[1] - len(p.lines); n < 0 {
		r.Text = p.describeMean(line, i)
	} else {
		path := p.paths[n]
		r.Job, r.Text = path.Job, lines(fmt.Sprintf("seed %d, k = %s", path.Seed, wording.Grouped(line.Steps[i])), "squared error "+exact(squares[i]))
		if at := slices.IndexFunc(p.lone.Diverged, func(d study.Divergence) bool { return d.Seed == path.Seed }); at >= 0 {
			r.Text += "\ndiverged at k = " + wording.Grouped(p.lone.Diverged[at].Step)
		}
		p.trace(solid(p.theme.ink, 2), line, squares)
	}
	spot := p.spotOf(line, i, squares[i])
	p.spot = &spot
	return p.finishStudy(r, spot)
}

func (p *curvesPicture) describeMean(line study.Line, i int) string {
	text := []string{"k = " + wording.Grouped(line.Steps[i]), "mean square " + exact(line.MeanSquare[i])}
	if len(p.lines) > 1 {
		text = slices.Insert(text, 0, line.Name)
	}
	if i < len(line.Forecast) {
		text = append(text, "forecast "+exact(line.Forecast[i]))
	}
	if line.StandardError != nil {
		text = append(text, "middle 80%: "+exact(line.Lower[i])+" to "+exact(line.Upper[i]), "standard error "+significant(line.StandardError[i], 3))
	}
	if p.figure.X == XBits {
		text = append(text, exact(line.Bits[i])+" bits sent")
	}
	return lines(text...)
}
