package table

import (
	"fmt"
	"slices"

	"hearsay/core/base/calendar"
	"hearsay/core/base/wording"
	"hearsay/core/model/network"
)

// readRows takes the measurements from the table: one from each row, or one from each station's column.
func (d *Data) readRows(t *Table) {
	c := &d.choice
	var readers [4]reader
	use := func(slot, column int) {
		r := t.newReader(column, c)
		if readers[slot], d.labels[slot] = r, r.name(); r.isTime() {
			d.scales[slot] = calendar.Scale{Unit: calendar.Second, Kind: r.timeKind()}
		}
		if r.packed {
			d.Notes = append(d.Notes, fmt.Sprintf("The numbers in %s are read as dates.", r.title()))
		}
		for _, day := range t.Columns {
			if r.isTimeOfDay() && slices.Contains(day.parts, column) && !slices.ContainsFunc(c.Inputs, func(i int) bool { return t.Columns[i].Name == day.Name }) {
				d.Notes = append(d.Notes, fmt.Sprintf("%s is the time of day alone; choose %s to join the two.", quote(r.Name), quote(day.Name)))
			}
		}
	}
	for axis, column := range c.Inputs {
		use(axis, column)
	}
	if c.Assign == ByStation {
		use(timeAt, c.Time)
	}
	if c.isWide() {
		d.gatherColumns(t, readers)
	} else {
		use(valueAt, c.Value)
		d.gatherRows(t, readers)
	}
	if d.axes == 0 {
		d.place(t.places)
	}
}

// fill reads m from a row of the file. A row that is short of a number may have lost any of them, so none is trusted.
func (m *row) fill(r record, readers *[4]reader, needed int) (complete bool) {
	if m.line = r.line; len(r.cells) < needed {
		return false
	}
	complete = true
	for slot := range readers {
		if from := &readers[slot]; from.Column != nil {
			x, err := from.read(r)
			if err != nil && !isSummaryLabel(r.cell(from.at)) {
				refuse(r.line, "%v", err)
			}
			m.numbers[slot], complete = x, complete && isKnown(x)
		}
	}
	return complete
}

func (t *Table) neededFields() int { return min(t.width, slices.Max(t.numeric())+1) }

func (d *Data) gatherRows(t *Table, readers [4]reader) {
	c, nodes, needed := d.choice, map[string]int{}, t.neededFields()
	d.rows = make([]row, 0, t.Rows)
	var summaries []int
	for r := range t.rows() {
		m := row{labelled: slices.ContainsFunc(r.cells, isSummaryLabel)}
		complete := m.fill(r, &readers, needed)
		var name string
		switch {
		case c.isNamed():
			name = r.cell(c.Column)
			complete = complete && name != ""
		case c.Assign == ByStation:
			name = wording.Exact(m.numbers[0]) + ", " + wording.Exact(m.numbers[1])
		}
		switch {
		case !complete && m.labelled && slices.ContainsFunc(c.columns(), func(i int) bool { return isSummaryLabel(r.cell(i)) }):
			summaries = append(summaries, r.line)
			continue
		case !complete:
			d.Skipped++
			continue
		case name != "":
			var known bool
			if m.node, known = nodes[name]; !known {
				if len(nodes) == network.MaxNodes {
					refuse(r.line, "this row brings more than the limit of %d nodes", network.MaxNodes)
				}
				m.node, nodes[name], d.names = len(d.names), len(d.names), append(d.names, name)
			}
		}
		d.rows = append(d.rows, m)
	}
	if summaries != nil {
		d.Notes = append(d.Notes, fmt.Sprintf("Skipped %s with a label such as Total in place of a number, first on line %d.",
			wording.Count(len(summaries), "row"), summaries[0]))
	}
}

// gatherColumns reads a table that has a column for each station.
func (d *Data) gatherColumns(t *Table, readers [4]reader) {
	var stations []reader
	taken := append([]int{d.choice.Time}, t.Columns[d.choice.Time].parts...)
	for _, column := range without(t.numeric(), taken...) {
		r := t.newReader(column, &d.choice)
		r.packed, r.rest = false, nil
		if slices.Contains(d.names, r.Name) {
			refuse(0, "two columns are called %s; give each station its own name", quote(r.Name))
		}
		stations, d.names = append(stations, r), append(d.names, r.Name)
	}
	d.labels[valueAt] = "Readings"
	needed := t.neededFields()
	for r := range t.rows() {
		for node := range stations {
			m := row{node: node}
			readers[valueAt] = stations[node]
			switch {
			case !m.fill(r, &readers, needed):
				d.Skipped++
			case len(d.rows) == MaxRows:
				refuse(r.line, "the table has more than the limit of %d readings", MaxRows)
			default:
				d.rows = append(d.rows, m)
			}
		}
	}
}

// place gives each reading the coordinates of its station, and skips those of stations that have none.
func (d *Data) place(p *places) {
	byName, known := p.match(d.names)
	if known == 0 && len(d.names) > 0 {
		refuse(0, "no station has a place: the table of stations does not list %s, or gives it two", quote(d.names[0]))
	}
	d.axes, d.labels[0], d.labels[1] = 2, p.labels[0], p.labels[1]
	var lost []string
	places := make([][2]float64, len(d.names))
	for node, name := range d.names {
		var ok bool
		if places[node], ok = byName[name]; !ok {
			places[node][0], lost = unknown, append(lost, quote(name))
		}
	}
	for i := range d.rows {
		copy(d.rows[i].numbers[:], places[d.rows[i].node][:])
	}
	if lost != nil {
		d.rows = slices.DeleteFunc(d.rows, func(r row) bool { return !isKnown(r.numbers[0]) })
		d.Notes = append(d.Notes, "Left out for want of a place: "+wording.List(lost)+".")
	}
}
