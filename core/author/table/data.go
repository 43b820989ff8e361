package table

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"hearsay/core/base/calendar"
	"hearsay/core/base/field"
	"hearsay/core/base/refusal"
	"hearsay/core/base/wording"
)

// A row holds its inputs, and then these.
const (
	valueAt = 2
	timeAt  = 3 // of a station's reading
)

// row is one measurement.
type row struct {
	numbers  [4]float64 // x, y, the value and the time
	node     int        // or heldOut
	line     int
	labelled bool // as a total or a mean
}

const heldOut = -1

// Data is the measurements that a [Choice] takes from a table.
type Data struct {
	Rows    int // usable ones, with those held out
	HeldOut int
	Skipped int // for a missing value
	Nodes   int
	Notes   []string // the first says who sees what
	Doubts  []Doubt

	choice Choice
	axes   int
	rows   []row             // in the file's order
	labels [4]string         // of a row's numbers
	scales [4]calendar.Scale // of those that are times
	names  []string          // of the nodes, if a column gives them
	replay *replay           // for stations
}

// Select reads the chosen columns, holds some rows out and deals the rest to nodes. With an error,
// the data still has the doubts that were raised before it.
func (t *Table) Select(c Choice) (d *Data, err error) {
	defer refusal.Catch(&err)
	d = &Data{choice: c, axes: len(c.Inputs), Nodes: c.Nodes, Doubts: []Doubt{}}
	t.check(c)
	d.readRows(t)
	if d.doubtCodes(); c.Assign != ByStation && len(d.rows) > 0 {
		d.doubtTotals()
	}
	d.doubtFar()
	if d.Rows = len(d.rows); d.Rows < 2 {
		refuse(0, "the chosen columns are complete in %s; at least 2 are needed", wording.Count(d.Rows, "row"))
	}
	for axis := range d.axes {
		if lo, hi := d.extent(axis); lo == hi {
			refuse(0, "column %s is the same in every row, so it cannot be an input", quote(d.labels[axis]))
		} else if hi-lo < 1/field.MaxNumber {
			refuse(0, "column %s varies too little to be an input; write it in a smaller unit", quote(d.labels[axis]))
		}
	}
	d.forgetEmptyNodes()
	d.refuseLookalikes()
	d.scaleTimes()
	if c.Assign == ByStation {
		d.arrangeReplay()
		return d, nil
	}
	d.balanceAxes()
	d.holdOut()
	d.deal()
	d.Notes = slices.Insert(d.Notes, 0, d.summary(" for "+wording.Count(d.Nodes, "node")))
	return d, nil
}

// forgetEmptyNodes takes out the names whose rows have all been skipped.
func (d *Data) forgetEmptyNodes() {
	if d.names == nil {
		return
	}
	old, renumbered := d.names, slices.Repeat([]int{-1}, len(d.names))
	d.names = nil
	for i, r := range d.rows {
		if renumbered[r.node] < 0 {
			renumbered[r.node], d.names = len(d.names), append(d.names, old[r.node])
		}
		d.rows[i].node = renumbered[r.node]
	}
}

func (d *Data) extent(slot int) (lo, hi float64) {
	lo, hi = math.Inf(1), math.Inf(-1)
	for i := range d.rows {
		x := d.rows[i].numbers[slot]
		lo, hi = min(lo, x), max(hi, x)
	}
	return lo, hi
}

func (d *Data) convert(slot int, to func(float64) float64) {
	for i := range d.rows {
		d.rows[i].numbers[slot] = to(d.rows[i].numbers[slot])
	}
}

// scaleTimes turns seconds into the unit that suits their span.
func (d *Data) scaleTimes() {
	for slot, scale := range d.scales {
		if scale.IsTime() {
			if scale.Kind == calendar.TimeOfDay && slot != valueAt {
				d.passMidnight(slot)
			}
			lo, hi := d.extent(slot)
			scale = scaleFor(scale.Kind, lo, hi)
			d.scales[slot] = scale
			d.convert(slot, func(seconds float64) float64 { return onScale(scale, seconds) })
		}
	}
	d.spellOutTime(valueAt)
}

// passMidnight keeps the order of a record that runs overnight: its times of day rise, fall back once,
// and end before they began.
func (d *Data) passMidnight(slot int) {
	morning, falls := 0, 0
	for i := 1; i < len(d.rows); i++ {
		if d.rows[i].numbers[slot] < d.rows[i-1].numbers[slot] {
			morning, falls = i, falls+1
		}
	}
	day := calendar.Day.Seconds()
	if falls != 1 || d.rows[len(d.rows)-1].numbers[slot] >= d.rows[0].numbers[slot] || d.rows[morning-1].numbers[slot]-d.rows[morning].numbers[slot] < day/2 {
		return
	}
	d.Notes = append(d.Notes, fmt.Sprintf("%s passes midnight on line %d, so the rows from there on are of the next day.", quote(d.labels[slot]), d.rows[morning].line))
	for i := range d.rows[morning:] {
		d.rows[morning+i].numbers[slot] += day
	}
}

// spellOutTime makes times plain numbers, and puts their meaning in the label.
func (d *Data) spellOutTime(slot int) {
	switch scale := d.scales[slot]; {
	case scale.Unit == calendar.Year:
		d.labels[slot] += " (year)"
	case scale.IsTime():
		d.labels[slot] += fmt.Sprintf(" (%s since %s)", scale.Unit.Symbol(), scale.Text(0, scale.Unit.Seconds()))
	}
	d.scales[slot] = calendar.Scale{}
}

// balanceAxes rescales one of two unlike inputs by a power of ten: the longer, unless that shows times.
// A kernel has one width, and would not see the shorter.
func (d *Data) balanceAxes() {
	if d.axes < 2 {
		return
	}
	x0, x1 := d.extent(0)
	y0, y1 := d.extent(1)
	decades, axis := math.Log10(x1-x0)-math.Log10(y1-y0), 0
	if decades < 0 {
		decades, axis = -decades, 1
	}
	if decades <= 0.8 {
		return
	}
	unit := math.Pow10(int(min(decades+0.51, 100)))
	if d.scales[axis].IsTime() {
		axis, unit = 1-axis, 1/unit
	}
	d.spellOutTime(axis)
	d.Notes = append(d.Notes, fmt.Sprintf("%s is in units of %g, so that one kernel width suits both inputs.", quote(d.labels[axis]), unit))
	d.labels[axis] += fmt.Sprintf(" (in units of %g)", unit)
	d.convert(axis, func(x float64) float64 { return wording.Round(x/unit, 15) })
}

// Subject says what is learned from what.
func (d *Data) Subject() string {
	if d.replay != nil {
		return d.labels[valueAt] + " at " + wording.Count(len(d.names), "station")
	}
	return d.labels[valueAt] + " against " + strings.Join(d.labels[:d.axes], " and ")
}

// noun is what one measurement is called.
func (d *Data) noun() string {
	if d.choice.Assign == ByStation {
		return "reading"
	}
	return "row"
}

func (d *Data) summary(recipients string) string {
	parts := []string{wording.Count(d.Rows-d.HeldOut, d.noun()) + recipients}
	if d.HeldOut > 0 && d.replay != nil {
		parts = append(parts, wording.Count(len(d.names)-d.Nodes, "station")+" held out to measure the error")
	} else if d.HeldOut > 0 {
		parts = append(parts, fmt.Sprintf("%d held out to measure the error", d.HeldOut))
	}
	if d.Skipped > 0 {
		parts = append(parts, fmt.Sprintf("%d skipped for a missing value", d.Skipped))
	}
	return strings.Join(parts, ", ") + "."
}
