package table

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"hearsay/core/base/wording"
	"hearsay/core/model/network"
)

// A row holds its inputs, then its value at this index.
const valueAt = 2

// row is one measurement.
type row struct {
	numbers [3]float64 // x, y and the value
	node    int        // or heldOut
}

const heldOut = -1

// Data is the measurements that a [Choice] takes from a table.
type Data struct {
	Rows    int      `json:"rows"` // usable ones, with those held out
	HeldOut int      `json:"heldOut"`
	Skipped int      `json:"skipped"` // for a missing value
	Nodes   int      `json:"nodes"`
	Notes   []string `json:"notes"`

	choice Choice
	rows   []row     // in the file's order
	labels [3]string // of a row's numbers
	names  []string  // of the nodes, if a column gives them
}

// Select reads the chosen columns, holds some rows out and deals the rest to nodes.
func (t *Table) Select(c Choice) (*Data, error) {
	if err := t.check(c); err != nil {
		return nil, err
	}
	d := &Data{choice: c, Nodes: c.Nodes}
	if err := d.readRows(t); err != nil {
		return nil, err
	}
	if d.Rows = len(d.rows); d.Rows < 2 {
		return nil, refuse(0, "the chosen columns are complete in %s; at least 2 are needed", wording.Count(d.Rows, "row"))
	}
	for i, column := range c.columns() {
		slot := d.slot(i)
		d.labels[slot] = t.Columns[column].Name
		lo, hi := d.extent(slot)
		if lo == hi && slot != valueAt {
			return nil, refuse(0, "%s is the same in every row, so it cannot be an input", t.Columns[column].title())
		}
		if t.Columns[column].isDate() {
			unit, convert := timeScale(lo, hi)
			d.convert(slot, unit, convert)
		}
	}
	d.balanceAxes()
	d.holdOut()
	if err := d.deal(); err != nil {
		return nil, err
	}
	d.Notes = slices.Insert(d.Notes, 0, d.summary(" for "+wording.Count(d.Nodes, "node")))
	return d, nil
}

func (c Column) isDate() bool { return c.dates > c.numbers }

// slot is where a row keeps the i-th of the chosen columns.
func (d *Data) slot(i int) int {
	if i == len(d.choice.Inputs) {
		return valueAt
	}
	return i
}

func (d *Data) readRows(t *Table) error {
	c, nodes := d.choice, map[string]int{}
	columns, needed := c.columns(), min(t.width, slices.Max(t.numeric())+1)
	for r := range t.rows() {
		var measured row
		// A row that is short of a number may have lost any of them, so none can be trusted.
		complete := len(r.cells) >= needed
		for i, column := range columns {
			x, err := t.Columns[column].read(r.cell(column), c)
			if err != nil && complete {
				return refuse(r.line, "%v", err)
			}
			measured.numbers[d.slot(i)], complete = x, complete && !math.IsNaN(x)
		}
		name := r.cell(c.Column)
		if !complete || c.Assign == ByColumn && name == "" {
			d.Skipped++
			continue
		}
		if c.Assign == ByColumn {
			if _, known := nodes[name]; !known {
				if len(nodes) == network.MaxNodes {
					return refuse(r.line, "%s names more than the limit of %d nodes", t.Columns[c.Column].title(), network.MaxNodes)
				}
				nodes[name], d.names = len(nodes), append(d.names, name)
			}
			measured.node = nodes[name]
		}
		d.rows = append(d.rows, measured)
	}
	return nil
}

// read is the number in a cell, or NaN if it is missing.
func (c Column) read(cell string, choice Choice) (float64, error) {
	decimal := c.decimal
	if choice.Decimal != "" {
		decimal = map[string]decimalMark{"point": point, "comma": comma}[choice.Decimal]
	} else if c.Unsure && cell != choice.Missing {
		if mark := map[decimalMark]string{doubtful: "comma", dotted: "point"}[markOf(cell)]; mark != "" {
			return 0, fmt.Errorf("%s has %s, whose %s could mark decimals or thousands; choose the decimal mark", c.title(), quote(cell), mark)
		}
	}
	x, ok := parseNumber(cell, decimal)
	if c.isDate() {
		x, ok = parseDate(cell)
	}
	sentinel, numeric := parseNumber(choice.Missing, decimal)
	switch {
	case cell == choice.Missing, ok && numeric && x == sentinel, !ok && kindOf(cell) == missing:
		return math.NaN(), nil
	case ok:
		return x, nil
	case kindOf(cell) == number && !c.isDate():
		return 0, fmt.Errorf("%s has %s, but is read with a decimal %s; use one decimal mark throughout", c.title(), quote(cell), map[decimalMark]string{point: "point", comma: "comma"}[decimal])
	}
	return 0, fmt.Errorf("%s has %s; %s, or leave the cell empty if it is missing", c.title(), quote(cell), numberAdvice)
}

func (d *Data) extent(slot int) (lo, hi float64) {
	lo, hi = math.Inf(1), math.Inf(-1)
	for _, r := range d.rows {
		lo, hi = min(lo, r.numbers[slot]), max(hi, r.numbers[slot])
	}
	return lo, hi
}

// convert changes the unit of one of the numbers, and says so in its label.
func (d *Data) convert(slot int, unit string, to func(float64) float64) {
	d.labels[slot] += " (" + unit + ")"
	for i := range d.rows {
		d.rows[i].numbers[slot] = to(d.rows[i].numbers[slot])
	}
}

// balanceAxes rescales the longer of two unlike inputs by a power of ten. A kernel has one width,
// and would not see the shorter.
func (d *Data) balanceAxes() {
	if len(d.choice.Inputs) < 2 {
		return
	}
	x0, x1 := d.extent(0)
	y0, y1 := d.extent(1)
	decades, longer := math.Log10(x1-x0)-math.Log10(y1-y0), 0
	if decades < 0 {
		decades, longer = -decades, 1
	}
	if decades > 0.8 {
		unit := math.Pow10(int(min(decades+0.51, 100)))
		d.Notes = append(d.Notes, fmt.Sprintf("%s is in units of %g, so that one kernel width suits both inputs.", quote(d.labels[longer]), unit))
		d.convert(longer, fmt.Sprintf("in units of %g", unit), func(x float64) float64 { return wording.Round(x/unit, 15) })
	}
}

// Subject says what is learned from what.
func (d *Data) Subject() string {
	return d.labels[valueAt] + " against " + strings.Join(d.labels[:len(d.choice.Inputs)], " and ")
}

func (d *Data) summary(recipients string) string {
	parts := []string{wording.Count(d.Rows-d.HeldOut, "row") + recipients}
	if d.HeldOut > 0 {
		parts = append(parts, fmt.Sprintf("%d held out to measure the error", d.HeldOut))
	}
	if d.Skipped > 0 {
		parts = append(parts, fmt.Sprintf("%d skipped for a missing value", d.Skipped))
	}
	return strings.Join(parts, ", ") + "."
}
