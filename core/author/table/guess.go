package table

import (
	"slices"
	"strings"

	"hearsay/core/model/network"
)

// Guess is a first choice, and whether the table leaves no doubt about its inputs and value.
func (t *Table) Guess() (c Choice, sure bool) {
	c = Choice{Assign: ByRegion, Time: t.timeColumn(), Nodes: max(1, min(6, t.Rows/8)), HoldOut: 0.2, Seed: 1, Skip: map[string]bool{}}
	c.Column = max(0, slices.IndexFunc(t.Columns, func(c Column) bool { return c.counts[word] > 0 && !c.Numeric }))
	free := t.candidates()
	if t.places != nil {
		c.Assign, c.Inputs, c.Time, c.Column = ByStation, []int{}, max(c.Time, 0), t.stationColumn()
		if c.Column == NoColumn {
			c.Value = NoColumn
			return c, true
		}
		return t.guessValue(c, without(free, c.Time, c.Column))
	}
	x, y, isMap := t.coordinates()
	switch value := t.named("value", "z"); {
	case x != NoColumn && y != NoColumn && len(without(free, x, y)) > 0:
		c.Inputs = []int{x, y}
		if stations, fixed, ok := t.AsStations(c); ok {
			return t.guessValue(stations, without(free, append(fixed, c.Time)...))
		}
		c, sure = t.guessValue(c, without(free, x, y))
		return c, sure && (isMap || value != NoColumn) // y may be the value itself
	case t.named("x") != NoColumn && max(t.named("y"), value) != NoColumn:
		c.Inputs, c.Value = []int{t.named("x")}, max(t.named("y"), value)
		return c, true
	case len(free) < 2:
		free = append(t.numeric(), 0, 0)
		c.Inputs, c.Value = free[:1], free[1]
		return c, false
	}
	sure = len(free) == 2 && t.misfit == ""
	if len(free) > 2 && (t.Columns[free[0]].counter || t.isDecimalYear(free[1], free[0])) {
		free = free[1:]
	}
	if c.Inputs, c.Value = free[:1], free[1]; t.Columns[c.Value].isDate() && !t.Columns[free[0]].isDate() {
		c.Inputs, c.Value = free[1:2], free[0]
	}
	return c, sure
}

// guessValue takes the column that is called the value, or else the first of those left.
func (t *Table) guessValue(c Choice, left []int) (_ Choice, sure bool) {
	if c.Value = t.named("value", "z"); slices.Contains(left, c.Value) {
		return c, true
	}
	if len(left) == 0 {
		c.Value = len(t.Columns) - 1
		return c, false
	}
	c.Value = left[max(0, slices.IndexFunc(left, func(i int) bool { return !t.Columns[i].isDate() && !t.Columns[i].counter }))]
	return c, len(left) == 1
}

// candidates are the columns of numbers, less the parts of another's date and the row numbers that
// R and pandas write.
func (t *Table) candidates() []int {
	columns := t.numeric()
	for _, c := range t.Columns {
		columns = without(columns, c.parts...)
	}
	if first := t.Columns[0]; len(columns) > 2 && (t.rowNames || first.counter && (first.unnamed || first.Name == "rownames")) {
		return without(columns, 0)
	}
	return columns
}

func without(columns []int, taken ...int) []int {
	return slices.DeleteFunc(slices.Clone(columns), func(i int) bool { return slices.Contains(taken, i) })
}

// named is the first column of numbers with one of these names.
func (t *Table) named(names ...string) int {
	return slices.IndexFunc(t.Columns, func(c Column) bool { return c.Numeric && slices.Contains(names, strings.ToLower(c.Name)) })
}

// isDecimalYear reports whether a column repeats the date of another, and so is no value to learn.
func (t *Table) isDecimalYear(column, dates int) bool {
	day := t.Preview[0][dates]
	return t.Columns[dates].isDate() && len(day) > 4 && strings.HasPrefix(t.Preview[0][column], day[:4]+".")
}

// timeColumn is the first column of dates, or else of times of day, or else one named as a time.
func (t *Table) timeColumn() int {
	for _, isTime := range []func(Column) bool{
		func(c Column) bool { return c.isDate() && c.days > 0 || c.parts != nil },
		func(c Column) bool { return c.isDate() || c.isPacked() },
		func(c Column) bool {
			return c.Numeric && c.isNamed("t", "time", "timestamp", "date", "year", "month", "week", "day", "hour", "minute", "second", "step", "epoch")
		},
	} {
		if column := slices.IndexFunc(t.Columns, isTime); column >= 0 {
			return column
		}
	}
	return NoColumn
}

// AsStations is c for a sensor network, if the table has a time that c does not use and its two
// inputs keep returning to the same places. Fixed are the columns that never change at one place.
func (t *Table) AsStations(c Choice) (stations Choice, fixed []int, ok bool) {
	c.Column = NoColumn
	if len(c.Inputs) != 2 || c.Time == NoColumn || slices.Contains(c.Inputs, c.Time) {
		return c, nil, false
	}
	for column := range t.Columns {
		fixed = append(fixed, column)
	}
	firsts := map[[2]string]record{}
	for r := range t.rows() {
		place := [2]string{r.cell(c.Inputs[0]), r.cell(c.Inputs[1])}
		if first, seen := firsts[place]; seen {
			fixed = slices.DeleteFunc(fixed, func(i int) bool { return r.cell(i) != first.cell(i) })
		} else if len(firsts) == min(network.MaxNodes, t.Rows/2) {
			return c, nil, false
		} else if place[0] != "" && place[1] != "" {
			firsts[place] = r
		}
	}
	names := slices.IndexFunc(fixed, func(i int) bool {
		seen := map[string]bool{}
		for _, r := range firsts {
			seen[r.cell(i)] = true
		}
		return len(seen) == len(firsts) && t.Columns[i].couldName()
	})
	if c.Assign = ByStation; names >= 0 {
		c.Column = fixed[names]
	}
	return c, fixed, !slices.Contains(fixed, c.Time)
}

// couldName reports whether a column holds words, or numbers that it calls names.
func (c *Column) couldName() bool {
	return !c.Numeric || slices.ContainsFunc(wordsOf(c.Name), func(word string) bool {
		return strings.HasSuffix(word, "id") || slices.Contains([]string{"station", "site", "sensor", "node", "code"}, word)
	})
}
