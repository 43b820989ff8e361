package scene

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"hearsay/core/base/wording"
	"hearsay/core/model/gain"
	"hearsay/core/model/theory"
	"hearsay/core/run/study"
	"hearsay/render/shape"
)

// errorRamp runs from pale for a small error to deep for a large one, in either theme.
var errorRamp = newRamp(0xfdf6d3ff, 0xf9cf87ff, 0xef8f5cff, 0xc94d5cff, 0x82296bff, 0x3a1a55ff)

// sweepPicture is a sweep on its way to a scene.
type sweepPicture struct {
	*plot
	*study.Sweep
	figure        *Figure
	columns, rows int
	xs            []float64 // of the cells, on the x axis; NaN for one that has no place
}

// drawSweep draws one number for each cell, as points or as a heat map, and outlines where the
// theorem applies.
func drawSweep(c *canvas, s *study.Sweep, f *Figure, cursor *Cursor) (*shape.Scene, Reading) {
	p := &sweepPicture{plot: &plot{canvas: c}, Sweep: s, figure: f, columns: len(s.Axes[0].Values)}
	p.rows = len(s.Cells) / p.columns
	title := "Final error"
	if f.Plot == PlotRate {
		title = "Rate over the last decade of steps"
	}
	if s.Runs > 1 {
		title += ", from " + wording.Count(s.Runs, "run") + " each"
	}
	if f.Plot == PlotMap {
		c.words = &Figure{Title: f.Title} // a map's legend is its colour bar
		p.drawMap(c.studyHeader(f, title, p.keys()))
	} else {
		p.drawPoints(c.studyHeader(f, title, append(p.pointKeys(), p.keys()...)))
	}
	for i, cell := range s.Cells {
		if cell.Diverged > 0 && !math.IsNaN(p.xs[i]) {
			p.cross(p.place(i))
		} else if cell.Refused != "" && !math.IsNaN(p.xs[i]) {
			p.rings(solid(p.theme.muted, 1.3), 3.4*p.unit, p.place(i))
		}
	}
	return p.read(cursor)
}

// hasColumns reports whether each cell has a whole upright strip of the plot to itself.
func (p *sweepPicture) hasColumns() bool {
	return p.figure.Plot != PlotMap && p.rows == 1 && p.figure.X == XSetting
}

func (p *sweepPicture) some(test func(study.Cell) bool) bool {
	return slices.ContainsFunc(p.Cells, test)
}

// verdictPen outlines the cells that are covered, or with dashes those that may be.
func (p *sweepPicture) verdictPen(verdict theory.Status) pen {
	stroke := solid(p.theme.consensus, 2.6)
	if p.figure.Plot != PlotMap {
		stroke = solid(p.theme.muted, 1)
	}
	if verdict != theory.Holds {
		stroke.dash, stroke.gap = 6, 4
	}
	return stroke
}

func (p *sweepPicture) verdictShade() shape.Color { return p.theme.muted.Fade(0.05) }

var verdictWords = map[theory.Status]string{
	theory.Holds: "covered by the theorem", theory.Unknown: "no condition of the theorem fails", theory.Fails: "not covered by the theorem",
}

func (p *sweepPicture) verdictKeys() (keys []key) {
	for _, verdict := range []theory.Status{theory.Holds, theory.Unknown} {
		if p.some(func(cell study.Cell) bool { return cell.Verdict == verdict }) {
			keys = append(keys, key{verdictWords[verdict], func(c *canvas, b box) {
				c.rect(p.verdictShade(), b, 0)
				c.outline(p.verdictPen(verdict), b)
			}})
		}
	}
	if keys == nil && !p.some(func(cell study.Cell) bool { return cell.Pending }) {
		keys = append(keys, key{text: "the theorem covers none of these"})
	}
	return keys
}

func (p *sweepPicture) keys() (keys []key) {
	if p.hasColumns() || p.figure.Plot == PlotMap {
		keys = p.verdictKeys()
	}
	for _, moved := range p.MovedGains() {
		if !p.hasColumns() {
			keys = append(keys, key{text: moved.Range()})
		}
	}
	if p.some(func(cell study.Cell) bool { return cell.Diverged > 0 }) {
		keys = append(keys, key{"diverged", func(_ *canvas, b box) { p.cross(b.centre().plus(b.w/4, 0)) }})
	}
	if p.some(func(cell study.Cell) bool { return cell.Refused != "" }) {
		keys = append(keys, ringKey("refused", p.theme.muted))
	}
	return keys
}

func (c *canvas) cross(at point) {
	r := 4 * c.unit
	c.segments(c.theme.ink, 1.7, at.plus(-r, -r), at.plus(r, r), at.plus(-r, r), at.plus(r, -r))
}

// evenAxis sets the values of a setting at equal distances.
func evenAxis(setting study.Axis) (a axis, places []float64) {
	names := make([]string, len(setting.Values))
	for i := range names {
		names[i], places = setting.Words(i), append(places, float64(i))
	}
	if numbers := setting.Numbers(); numbers != nil {
		digits := 3
		for ; digits < 17; digits++ { // as few as tell the values apart
			for i, number := range numbers {
				names[i] = significant(number, digits)
			}
			if len(slices.Compact(slices.Clone(names))) == len(slices.Compact(slices.Clone(numbers))) {
				break
			}
		}
	}
	return namedAxis(setting.Title, names), places
}

// trueAxis sets rising numbers at their own places, and is otherwise evenAxis.
func trueAxis(setting study.Axis) (a axis, places []float64) {
	xs := setting.Numbers()
	if len(xs) < 2 || !slices.IsSorted(xs) || len(slices.Compact(slices.Clone(xs))) < len(xs) {
		return evenAxis(setting)
	}
	first, last, n := xs[0], xs[len(xs)-1], len(xs)
	if first > 0 && last >= 30*first {
		return logAxis(setting.Title, span{first * math.Sqrt(first/xs[1]), last * math.Sqrt(last/xs[n-2])}), xs
	}
	return linearAxis(setting.Title, span{first - (xs[1]-first)/2, last + (last-xs[n-2])/2}), xs
}

// cell is the part of the plot that is nearest to a cell's values.
func (p *sweepPicture) cell(i int) box {
	column, left, right := i%p.columns, p.area.x, p.area.right()
	if column > 0 {
		left = (p.px(p.xs[column-1]) + p.px(p.xs[column])) / 2
	}
	if column < p.columns-1 {
		right = (p.px(p.xs[column]) + p.px(p.xs[column+1])) / 2
	}
	edge := func(row int) float64 { return math.Round(p.area.bottom() - p.area.h*float64(row)/float64(p.rows)) }
	left, top := math.Round(left), edge(i/p.columns+1)
	return box{left, top, math.Round(right) - left, edge(i/p.columns) - top}
}

// place is where a cell's mark goes: at its value, or at the top if it has none.
func (p *sweepPicture) place(i int) point {
	switch o := p.outcomeOf(i); {
	case p.figure.Plot == PlotMap:
		return p.cell(i).centre()
	case math.IsNaN(p.xs[i]):
		return p.area.centre()
	case o != nil:
		return p.within(p.xs[i], o.value)
	}
	return point{p.px(p.xs[i]), p.area.y + 0.8*p.em}
}

func (p *sweepPicture) shadeVerdicts() {
	for i, cell := range p.Cells {
		if cell.Verdict == theory.Holds || cell.Verdict == theory.Unknown {
			p.rect(p.verdictShade(), p.cell(i), 0)
		}
	}
	p.outlineVerdicts()
}

func (p *sweepPicture) drawMap(area box) {
	x, columns := evenAxis(p.Axes[0])
	y, _ := evenAxis(p.Axes[1])
	x, y = p.figure.labelled(x, y)
	p.xs = slices.Repeat(columns, p.rows)
	errors := p.outcomeAxis()
	errors.title = worded(p.figure.Legend, errors.title)
	room := p.colorBarWidth(errors) + 0.4*p.em
	p.plot = p.bare(p.insideAxes(area.inset(0, room, 0, 0), y), x, y)
	p.leftAxis(area.x, false)
	p.bottomAxis(false)
	p.colorBar(box{p.area.right() + p.em, p.area.y, room, p.area.h}, &errorRamp, errors)
	for i, cell := range p.Cells {
		color := p.theme.grid
		if cell.Error != nil {
			color = errorRamp.at(errors.fraction(*cell.Error))
		}
		p.rect(color, p.cell(i).inset(0.5, 0.5, 0.5, 0.5), 0)
	}
	p.outlineVerdicts()
}

// outlineVerdicts strokes the sides that part covered cells from the rest, on a casing of
// background that keeps them visible over any colour.
func (p *sweepPicture) outlineVerdicts() {
	for _, verdict := range []theory.Status{theory.Unknown, theory.Holds} {
		inside := func(column, row int) bool {
			return column >= 0 && column < p.columns && row >= 0 && row < p.rows && p.Cells[row*p.columns+column].Verdict == verdict
		}
		var ends []point
		for i, cell := range p.Cells {
			b, column, row := p.cell(i), i%p.columns, i/p.columns
			corners := [...]point{{b.x, b.y}, {b.right(), b.y}, {b.right(), b.bottom()}, {b.x, b.bottom()}, {b.x, b.y}}
			for side, beyond := range [...][2]int{{column, row + 1}, {column + 1, row}, {column, row - 1}, {column - 1, row}} {
				if cell.Verdict == verdict && !inside(beyond[0], beyond[1]) {
					ends = append(ends, corners[side], corners[side+1])
				}
			}
		}
		stroke := p.verdictPen(verdict)
		if p.figure.Plot == PlotMap {
			p.segments(p.theme.background, 2*stroke.width, ends...)
		}
		for side := range slices.Chunk(ends, 2) {
			p.line(stroke, side...)
		}
	}
}

// cursorNear is the cell that the pointer is in, or where cells have no room of their own, nearest to.
func (p *sweepPicture) cursorNear(at point) *Cursor {
	i := nearest(len(p.Cells), func(i int) float64 {
		if p.hasColumns() {
			return p.place(i).x - at.x
		}
		return p.place(i).distance(at)
	}, 0)
	return &Cursor{i % p.columns, i / p.columns}
}

// particulars are the lesser numbers of a cell, and the gains that it used.
func particulars(cell *study.Cell) (text []string) {
	if cell.StandardError != nil {
		text = append(text, "standard error "+significant(*cell.StandardError, 3))
	}
	if slope, _ := cell.Slope(); slope != nil {
		text = append(text, "slope "+significant(*slope, 3))
	}
	if cell.Facts != nil {
		formula := func(g gain.Schedule) string {
			if g.Power == 0 {
				return significant(g.Scale, 4)
			}
			return fmt.Sprintf("%s / (k + %s)^%s", significant(g.Scale, 4), significant(g.Offset, 4), significant(g.Power, 4))
		}
		text = append(text, "λ₂ = "+significant(cell.Lambda2, 4), "a = "+formula(cell.Gains.A), "b = "+formula(cell.Gains.B))
	}
	return text
}

func (p *sweepPicture) read(cursor *Cursor) (*shape.Scene, Reading) {
	if at, ok := p.pointed(); ok {
		cursor = p.cursorNear(at)
	} else if p.view.Pointer != nil || cursor == nil {
		return p.scene, Reading{Job: -1}
	}
	cursor = cursor.within(p.columns, p.rows)
	i := cursor[1]*p.columns + cursor[0]
	cell, spot := p.Cells[i], p.place(i)
	r := Reading{Cursor: cursor, Job: cell.Job}
	text := p.InWords(cell)
	switch {
	case cell.Refused != "":
		_, why, _ := strings.Cut(cell.Refused, ": ") // it starts with the settings
		text, r.Job = append(text, "refused: "+why), -1
	case cell.Diverged > 0:
		text = append(text, wording.Grouped(cell.Diverged)+" of "+wording.Count(p.Runs, "run")+" diverged")
	case cell.Pending:
		text = append(text, "not run yet")
	default:
		text = append(text, p.ErrorName+" "+exact(*cell.Error))
	}
	text = append(text, particulars(&cell)...)
	text = append(text, cmp.Or(strings.ToLower(cell.Headline), verdictWords[cell.Verdict]))
	for _, title := range cell.Because {
		text = append(text, string(cell.Verdict)+": "+title)
	}
	r.Text = lines(text...)
	if p.figure.Plot == PlotMap {
		p.outline(solid(p.theme.background, 4), p.cell(i))
		p.outline(solid(p.theme.ink, 2), p.cell(i))
	} else {
		p.spot = &spot
	}
	return p.finishStudy(r, spot)
}
