package table

import (
	"fmt"
	"slices"
	"strings"

	"hearsay/core/base/seq"
)

// places say where stations stand, by name.
type places struct {
	labels [2]string
	byName []map[string][2]float64 // one for each column that could hold the names
}

// axisOf is 0 for the name of an x coordinate, 1 for a y, and else −1. On a map, it cannot be a value.
func axisOf(name string) (axis int, isMap bool) {
	words := wordsOf(name)
	for axis, names := range [][]string{{"lon", "long", "lng", "longitude", "easting"}, {"lat", "latitude", "northing"}} {
		if slices.ContainsFunc(words, func(word string) bool { return slices.Contains(names, word) }) {
			return axis, true
		}
	}
	if len(words) == 0 {
		return -1, false
	}
	return slices.Index([]string{"x", "y"}, words[0]), false
}

// coordinates are the first columns that are named as such, or NoColumn.
func (t *Table) coordinates() (x, y int, isMap bool) {
	for _, isMap = range []bool{true, false} {
		find := func(wanted int) int {
			return slices.IndexFunc(t.Columns, func(c Column) bool {
				axis, onMap := axisOf(c.Name)
				return c.Numeric && axis == wanted && onMap == isMap
			})
		}
		if x, y = find(0), find(1); x != NoColumn && y != NoColumn {
			break
		}
	}
	return x, y, isMap
}

// Locate takes the places of stations from a second table, with a row for each.
func (t *Table) Locate(file []byte) error {
	list, err := Read(file)
	if err != nil {
		return fmt.Errorf("in the table of stations, %w", err)
	}
	x, y, _ := list.coordinates()
	if list.header == nil && len(list.Columns) == 3 {
		x, y, list.Columns[1].Name, list.Columns[2].Name = 1, 2, "x", "y"
	}
	if x == NoColumn || y == NoColumn {
		return fault(0, "the table of stations needs a column of names, and two called x and y, or longitude and latitude")
	}
	p := &places{labels: [2]string{list.Columns[x].Name, list.Columns[y].Name}, byName: make([]map[string][2]float64, len(list.Columns))}
	for i := range p.byName {
		if i != x && i != y {
			p.byName[i] = map[string][2]float64{}
		}
	}
	choice := &Choice{Dates: AsNumbers}
	readers := [2]reader{list.newReader(x, choice), list.newReader(y, choice)}
	for r := range list.rows() {
		var place [2]float64
		for axis := range place {
			if place[axis], err = readers[axis].read(r); err != nil {
				return fault(0, "in the table of stations, line %d: %v", r.line, err)
			}
		}
		for i, column := range p.byName {
			if other, seen := column[r.cell(i)]; seen && other != place && isKnown(place[0]+place[1]) {
				p.byName[i] = nil // a name has one place
			} else if column != nil && r.cell(i) != "" && isKnown(place[0]+place[1]) {
				column[r.cell(i)] = place
			}
		}
	}
	t.places = p
	return nil
}

// match is the places by the column of names that knows most of these, and how many it knows.
func (p *places) match(names []string) (best map[string][2]float64, most int) {
	for _, column := range p.byName {
		known := 0
		for _, name := range names {
			if _, ok := column[name]; ok {
				known++
			}
		}
		if known > most {
			best, most = column, known
		}
	}
	return best, most
}

// stationColumn is the column that best names the placed stations, or NoColumn if the header names them.
func (t *Table) stationColumn() int {
	if _, known := t.places.match(t.names()); known > 1 {
		return NoColumn
	}
	sample, best, most := t.sample(), 0, 0
	for column := range t.Columns {
		cells := seq.Map(sample, func(r record) string { return r.cell(column) })
		_, known := t.places.match(cells)
		if t.Columns[column].couldName() {
			known *= 2
		}
		if known > most {
			best, most = column, known
		}
	}
	return best
}

// cutPlaceRows takes out the rows under a header that describe each column's station, if they hold its
// two coordinates.
func cutPlaceRows(rows []record) (rest, cut []record) {
	var found [2]bool
	for at, r := range rows {
		if kindOf(r.cells[0]) != word {
			if found[0] && found[1] {
				return slices.Delete(rows, at-len(cut), at), cut
			}
			break
		}
		if axis, _ := axisOf(r.cells[0]); axis >= 0 && at > 0 && r.count(number) > 1 {
			found[axis] = true
		}
		if found[0] || found[1] {
			cut = append(cut, r)
		}
	}
	return rows, nil
}

// locateColumns takes the place of each column's station from rows that cutPlaceRows has found.
func (t *Table) locateColumns(rows []record) {
	if rows == nil {
		return
	}
	byName := map[string][2]float64{}
	t.places = &places{byName: []map[string][2]float64{byName}}
	for column, c := range t.Columns {
		place := [2]float64{unknown, unknown}
		for _, r := range rows {
			axis, _ := axisOf(r.cells[0])
			if x, ok := parseNumber(strings.Replace(r.cell(column), ",", ".", 1), point); ok && axis >= 0 {
				place[axis], t.places.labels[axis] = x, r.cells[0]
			}
		}
		if isKnown(place[0] + place[1]) {
			byName[c.Name] = place
		}
	}
}
