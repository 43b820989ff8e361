package table

import (
	"slices"
	"strings"

	"hearsay/core/model/network"
)

// The ways in which rows reach nodes.
const (
	ByRegion = "region" // each node gets one part of the domain, with equally many rows
	InTurn   = "turn"   // rows are dealt like cards
	ByColumn = "column" // a column names the node of each row
)

// Choice says how to read a table as measurements. Columns count from 0.
type Choice struct {
	Inputs  []int   `json:"inputs"` // one or two
	Value   int     `json:"value"`
	Assign  string  `json:"assign"`
	Column  int     `json:"column"`  // for ByColumn
	Nodes   int     `json:"nodes"`   // for ByRegion and InTurn
	Once    bool    `json:"once"`    // each row is seen once, in order, and not drawn again and again
	HoldOut float64 `json:"holdOut"` // the share of rows kept back to measure the error
	Decimal string  `json:"decimal"` // "point" or "comma"; "" takes it from the file
	Missing string  `json:"missing"` // one more way to write a missing value, such as -99.99
	Seed    int64   `json:"seed"`
}

// Guess is a first choice, and whether the table leaves no doubt about its input and value.
func (t *Table) Guess() (c Choice, sure bool) {
	c = Choice{Assign: ByRegion, Nodes: max(1, min(6, t.Rows/8)), HoldOut: 0.2, Seed: 1}
	c.Column = max(0, slices.IndexFunc(t.Columns, func(c Column) bool { return !c.Numeric }))
	named := func(name string) int {
		return slices.IndexFunc(t.Columns, func(c Column) bool { return c.Numeric && strings.EqualFold(c.Name, name) })
	}
	x, y, value := named("x"), named("y"), max(named("value"), named("z"))
	columns := t.numeric()
	candidates := len(columns)
	if first := t.Columns[columns[0]]; first.counter && first.unnamed && candidates > 2 {
		candidates-- // R and pandas write the rows' numbers so
	}
	if len(columns) > 2 && (t.Columns[columns[0]].counter || sameYear(t.Preview[0][columns[0]], t.Preview[0][columns[1]])) {
		columns = columns[1:]
	}
	switch {
	case x >= 0 && y >= 0 && value >= 0:
		c.Inputs, c.Value = []int{x, y}, value
	case x >= 0 && max(y, value) >= 0:
		c.Inputs, c.Value = []int{x}, max(y, value)
	default:
		c.Inputs, c.Value = columns[:1], columns[1]
		return c, candidates == 2 && t.misfit == ""
	}
	return c, true
}

// sameYear reports whether a date is followed by its decimal year, which is no value to learn.
func sameYear(day, year string) bool {
	return kindOf(day) == date && strings.HasPrefix(year, day[:4]+".")
}

// columns are the inputs, then the value.
func (c Choice) columns() []int { return append(slices.Clone(c.Inputs), c.Value) }

func (t *Table) check(c Choice) error {
	used := c.columns()
	switch {
	case len(c.Inputs) < 1 || len(c.Inputs) > 2:
		return refuse(0, "choose one or two input columns")
	case slices.Min(used) < 0 || c.Column < 0 || max(slices.Max(used), c.Column) >= len(t.Columns):
		return refuse(0, "the table has only %d columns", len(t.Columns))
	case len(slices.Compact(slices.Sorted(slices.Values(used)))) < len(used):
		return refuse(0, "choose a different column for each input and for the value")
	case !slices.Contains([]string{ByRegion, InTurn, ByColumn}, c.Assign):
		return refuse(0, "rows reach nodes by %q, %q or %q, not by %q", ByRegion, InTurn, ByColumn, c.Assign)
	case c.Assign != ByColumn && (c.Nodes < 1 || c.Nodes > network.MaxNodes):
		return refuse(0, "the number of nodes must be from 1 to the limit of %d", network.MaxNodes)
	case !(0 <= c.HoldOut && c.HoldOut <= MaxHoldOut):
		return refuse(0, "the share of rows held out must be from 0 to %g", MaxHoldOut)
	case c.Decimal != "" && c.Decimal != "point" && c.Decimal != "comma":
		return refuse(0, `the decimal mark is "point" or "comma", not %q`, c.Decimal)
	}
	return nil
}
