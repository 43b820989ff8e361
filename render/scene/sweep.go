package scene

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"hearsay/core/base/wording"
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
	columns, rows int
	xs            []float64 // of the columns, on the x axis
	errors        axis
}

// drawSweep draws the final error as a curve over one setting or a heat map over two, and
// outlines where the theorem applies.
func drawSweep(c *canvas, s *study.Sweep, cursor *Cursor) (*shape.Scene, Reading) {
	p := &sweepPicture{plot: &plot{canvas: c}, Sweep: s, columns: len(s.Axes[0].Values)}
	p.rows, p.errors = len(s.Cells)/p.columns, finalErrorAxis(s)
	if c.scene.Title = "Final error"; s.Runs > 1 {
		c.scene.Title += ", over " + runsWord(s.Runs) + " each"
	}
	area := c.header(c.studyArea(), c.scene.Title, p.keys()...)
	if len(s.Axes) == 1 {
		p.drawCurve(area)
	} else {
		p.drawMap(area)
	}
	for i, cell := range s.Cells {
		if cell.Diverged > 0 {
			p.cross(p.place(i))
		} else if cell.Refused != "" {
			p.rings(solid(p.theme.muted, 1.3), 3.4*p.unit, p.place(i))
		}
	}
	return p.read(cursor)
}

func finalErrorAxis(s *study.Sweep) axis {
	var errors []float64
	start := 0.0
	for _, cell := range s.Cells {
		if start = max(start, cell.Start); cell.Error != nil {
			errors = append(errors, *cell.Error)
		}
	}
	if all := nothing.with(errors...); !all.empty() && all.hi < 10*all.lo { // a log axis would have no ticks between
		return linearAxis(s.ErrorName, span{0, all.with(0).rounded().hi})
	}
	return decadeAxis(s.ErrorName, errors, 2*start)
}

func (p *sweepPicture) some(test func(study.Cell) bool) bool {
	return slices.ContainsFunc(p.Cells, test)
}

// verdictPen outlines the cells that are covered, or with dashes those that may be.
func (p *sweepPicture) verdictPen(verdict theory.Status) pen {
	if verdict == theory.Holds {
		return solid(p.theme.consensus, 2.6)
	}
	return pen{p.theme.consensus, 2.6, 6, 4}
}

var verdictWords = map[theory.Status]string{
	theory.Holds: "covered by the theorem", theory.Unknown: "no condition of the theorem fails", theory.Fails: "not covered by the theorem",
}

func (p *sweepPicture) keys() (keys []key) {
	for _, verdict := range []theory.Status{theory.Holds, theory.Unknown} {
		if p.some(func(cell study.Cell) bool { return cell.Verdict == verdict }) {
			keys = append(keys, lineKey(verdictWords[verdict], p.verdictPen(verdict)))
		}
	}
	if keys == nil && !p.some(func(cell study.Cell) bool { return cell.Pending }) {
		keys = append(keys, key{text: "the theorem covers none of these"})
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
		names[i], places = setting.Label(i), append(places, float64(i))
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
	return namedAxis(setting.Name(), names), places
}

// trueAxis sets rising numbers at their own places, and is otherwise evenAxis.
func trueAxis(setting study.Axis) (a axis, places []float64) {
	xs := setting.Numbers()
	if len(xs) < 2 || !slices.IsSorted(xs) || len(slices.Compact(slices.Clone(xs))) < len(xs) {
		return evenAxis(setting)
	}
	first, last, n := xs[0], xs[len(xs)-1], len(xs)
	if first > 0 && last >= 30*first {
		return logAxis(setting.Name(), span{first * math.Sqrt(first/xs[1]), last * math.Sqrt(last/xs[n-2])}), xs
	}
	return linearAxis(setting.Name(), span{first - (xs[1]-first)/2, last + (last-xs[n-2])/2}), xs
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

// place is where a cell's mark goes: on a curve at its error, or at the top if it has none.
func (p *sweepPicture) place(i int) point {
	if len(p.Axes) == 2 {
		return p.cell(i).centre()
	}
	if e := p.Cells[i].Error; e != nil {
		return p.within(p.xs[i], *e)
	}
	return point{p.px(p.xs[i]), p.area.y + 0.8*p.em}
}

func (p *sweepPicture) drawCurve(area box) {
	var x axis
	x, p.xs = trueAxis(p.Axes[0])
	p.plot = p.axes(area, x, p.errors)
	for i, cell := range p.Cells {
		if cell.Verdict == theory.Holds || cell.Verdict == theory.Unknown {
			p.rect(p.theme.consensus.Fade(0.08), p.cell(i), 0)
		}
	}
	p.outlineVerdicts()
	for i := 1; i < p.columns && p.Axes[0].Numbers() != nil; i++ {
		if a, b := p.Cells[i-1].Error, p.Cells[i].Error; a != nil && b != nil {
			p.curve(solid(p.theme.ink, 2.2), p.xs[i-1:i+1], []float64{*a, *b})
		}
	}
	for i, cell := range p.Cells {
		switch at := p.place(i); {
		case cell.Error == nil:
		case *cell.Error > p.errors.hi:
			p.arrow(solid(p.theme.ink, 1.7), at.plus(0, 1.3*p.em), at.plus(0, 0.2*p.em))
		default:
			p.dot(p.theme.ink, 4*p.unit, at)
		}
	}
}

func (p *sweepPicture) drawMap(area box) {
	var x axis
	x, p.xs = evenAxis(p.Axes[0])
	y, _ := evenAxis(p.Axes[1])
	room := p.colorBarWidth(p.errors) + 0.4*p.em
	p.plot = p.bare(p.insideAxes(area.inset(0, room, 0, 0), y), x, y)
	p.leftAxis(area.x, false)
	p.bottomAxis(false)
	p.colorBar(box{p.area.right() + p.em, p.area.y, room, p.area.h}, &errorRamp, p.errors)
	for i, cell := range p.Cells {
		color := p.theme.grid
		if cell.Error != nil {
			color = errorRamp.at(p.errors.fraction(*cell.Error))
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
		if len(p.Axes) == 1 {
			stroke.width = 1.4
		} else {
			p.segments(p.theme.background, 2*stroke.width, ends...)
		}
		for side := range slices.Chunk(ends, 2) {
			p.line(stroke, side...)
		}
	}
}

func (p *sweepPicture) read(cursor *Cursor) (*shape.Scene, Reading) {
	if at, ok := p.pointed(); ok {
		cursor = &Cursor{
			nearest(p.columns, func(column int) float64 { return p.px(p.xs[column]) }, at.x),
			nearest(p.rows, func(row int) float64 { return p.cell(row * p.columns).centre().y }, at.y),
		}
	} else if p.view.Pointer != nil || cursor == nil {
		return p.scene, Reading{Job: -1}
	}
	cursor = cursor.within(p.columns, p.rows)
	i := cursor[1]*p.columns + cursor[0]
	cell, spot := p.Cells[i], p.place(i)
	r := Reading{Cursor: cursor, Job: cell.Job}
	var text []string
	for axis, setting := range p.Axes {
		text = append(text, setting.Describe(cursor[axis]))
	}
	switch {
	case cell.Refused != "":
		_, why, _ := strings.Cut(cell.Refused, ": ") // it starts with the settings
		text, r.Job = append(text, "refused: "+why), -1
	case cell.Diverged > 0:
		text = append(text, wording.Grouped(cell.Diverged)+" of "+runsWord(p.Runs)+" diverged")
	case cell.Pending:
		text = append(text, "not run yet")
	default:
		text = append(text, p.ErrorName+" "+exact(*cell.Error))
	}
	text = append(text, cmp.Or(strings.ToLower(cell.Headline), verdictWords[cell.Verdict]))
	for _, title := range cell.Because {
		text = append(text, string(cell.Verdict)+": "+title)
	}
	r.Text = lines(text...)
	if len(p.Axes) == 2 {
		p.outline(solid(p.theme.background, 4), p.cell(i))
		p.outline(solid(p.theme.ink, 2), p.cell(i))
	} else {
		p.spot = &spot
	}
	return p.finishStudy(r, spot)
}
