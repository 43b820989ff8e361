package study

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hearsay/core/author/export"
	"hearsay/core/base/seq"
)

// columns are numbers under headings, with a row for each step.
type columns struct {
	head   []string
	values [][]float64
}

func (t *columns) add(name string, values []float64) {
	t.head, t.values = append(t.head, name), append(t.values, values)
}

func (t *columns) addStatistics(prefix string, c *Curve) {
	t.add(prefix+"mean square", c.MeanSquare)
	t.add(prefix+"standard error", c.StandardError)
	t.add(prefix+"10th percentile", c.Lower)
	t.add(prefix+"90th percentile", c.Upper)
}

func (t *columns) addBitsAndForecast(prefix string, c *Curve) {
	t.add(prefix+"bits sent", c.Bits)
	t.add(prefix+"forecast", c.Forecast)
}

// rows each start with the given cells and the step.
func (t *columns) rows(steps []int, start ...string) (rows [][]string) {
	for i, k := range steps {
		row := append(slices.Clone(start), strconv.Itoa(k))
		for _, column := range t.values {
			if i < len(column) {
				row = append(row, export.Number(column[i]))
			} else {
				row = append(row, "")
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// CSV has a row for each step, and a column for each statistic and run, and then those of the comparisons.
func (e *Ensemble) CSV() []byte {
	var t columns
	t.addStatistics("", &e.Curve)
	for _, path := range e.Paths {
		t.add(fmt.Sprint("seed ", path.Seed), path.Squares)
	}
	t.addBitsAndForecast("", &e.Curve)
	for _, other := range e.Comparisons {
		t.addStatistics(other.Name+": ", &other.Curve)
		t.addBitsAndForecast(other.Name+": ", &other.Curve)
	}
	return export.Table(append([]string{"step"}, t.head...), t.rows(e.Steps))
}

// CSV has a row for each cell that is done.
func (s *Sweep) CSV() []byte {
	head, hasNotices := append(s.paths(), s.ErrorName, "runs diverged", "theorem", "refused"), s.Notices() != nil
	if hasNotices {
		head = append(head, "notices")
	}
	head = append(head, "standard error", "slope", "lambda2", "a scale", "a offset", "a power", "b scale", "b offset", "b power")
	var rows [][]string
	for _, cell := range s.Cells {
		if cell.Pending {
			continue
		}
		row := append(cell.settings(), optional(cell.Error), strconv.Itoa(cell.Diverged), string(cell.Verdict), export.Texts(cell.Refused)[0])
		if hasNotices {
			row = append(row, export.Texts(strings.Join(cell.Notices, " "))...)
		}
		slope, _ := cell.Slope()
		row = append(row, optional(cell.StandardError), optional(slope))
		if cell.Facts != nil {
			a, b := cell.Gains.A, cell.Gains.B
			row = append(row, seq.Map([]float64{cell.Lambda2, a.Scale, a.Offset, a.Power, b.Scale, b.Offset, b.Power}, export.Number)...)
		}
		rows = append(rows, append(row, make([]string, len(head)-len(row))...))
	}
	return export.Table(head, rows)
}

// CurvesCSV has a row for each step of each cell that is done.
func (s *Sweep) CurvesCSV() []byte {
	columnsOf := func(c *Curve) (t columns) {
		t.addStatistics("", c)
		t.addBitsAndForecast("", c)
		return t
	}
	var rows [][]string
	for _, cell := range s.Cells {
		if cell.Curve != nil {
			t := columnsOf(cell.Curve)
			rows = append(rows, t.rows(cell.Curve.Steps, cell.settings()...)...)
		}
	}
	return export.Table(append(append(s.paths(), "step"), columnsOf(&Curve{}).head...), rows)
}

func (s *Sweep) paths() []string { return seq.Map(s.Axes, func(a Axis) string { return a.Path }) }

func (c *Cell) settings() (texts []string) {
	for _, value := range c.Values {
		text := label(value)
		if _, ok := readNumber(text); !ok {
			text = export.Texts(text)[0]
		}
		texts = append(texts, text)
	}
	return texts
}

func optional(number *float64) string {
	if number == nil {
		return ""
	}
	return export.Number(*number)
}
