package table

import (
	"slices"

	"hearsay/core/model/network"
)

// The ways in which rows reach nodes.
const (
	ByRegion  = "region"  // each node gets one part of the domain, with equally many rows
	InTurn    = "turn"    // rows are dealt like cards
	ByColumn  = "column"  // a column names the node of each row
	ByStation = "station" // each node stands at one place, and replays its readings in time order
)

// The ways to read dates.
const (
	DayFirst   = "day-first"
	MonthFirst = "month-first"
	AsNumbers  = "numbers" // 20240131 is a number, and so is a year beside a month
)

// NoColumn leaves a part of a [Choice] open.
const NoColumn = -1

// Choice says how to read a table as measurements. Columns count from 0.
type Choice struct {
	Inputs  []int           `json:"inputs"` // one or two; none for stations that [Table.Locate] or the header has placed
	Value   int             `json:"value"`  // NoColumn where each station has a column of its own
	Assign  string          `json:"assign"`
	Column  int             `json:"column"`  // for ByColumn and ByStation; with NoColumn, each place is a station
	Time    int             `json:"time"`    // for ByStation
	Nodes   int             `json:"nodes"`   // for ByRegion and InTurn
	Once    bool            `json:"once"`    // each row is seen once, in order, and not drawn again and again
	HoldOut float64         `json:"holdOut"` // the share of rows, or of stations, kept back to measure the error
	Decimal string          `json:"decimal"` // "point" or "comma"; "" takes it from the file
	Dates   string          `json:"dates"`   // a way to read dates; "" takes it from the file
	Missing string          `json:"missing"` // one more way to write a missing value
	Skip    map[string]bool `json:"skip"`    // answers each kind of [Doubt]; without one, its proposal stands
	Seed    int64           `json:"seed"`
}

// columns are those whose numbers are read.
func (c Choice) columns() []int {
	columns := slices.Clone(c.Inputs)
	if c.Assign == ByStation {
		columns = append(columns, c.Time)
	}
	if !c.isWide() {
		columns = append(columns, c.Value)
	}
	return columns
}

func (c Choice) isWide() bool { return c.Assign == ByStation && c.Value == NoColumn }

// isNamed reports whether a column names the node of each row.
func (c Choice) isNamed() bool {
	return c.Assign == ByColumn || c.Assign == ByStation && c.Column != NoColumn && !c.isWide()
}

func (t *Table) check(c Choice) {
	t.requireTwoNumeric()
	used, placed := c.columns(), c.Assign == ByStation && t.places != nil && len(c.Inputs) == 0
	switch {
	case c.Assign == ByStation && !placed && (len(c.Inputs) != 2 || c.isWide()):
		refuse(0, "stations need places: choose their two coordinates as the inputs, or give a table of the stations")
	case placed && !c.isWide() && !c.isNamed():
		refuse(0, "choose the column that names the stations")
	case !placed && (len(c.Inputs) < 1 || len(c.Inputs) > 2):
		refuse(0, "choose one or two input columns")
	case slices.Min(used) < 0 || c.isNamed() && c.Column < 0:
		refuse(0, "choose a column for each part")
	case max(slices.Max(used), c.Column) >= len(t.Columns):
		refuse(0, "the table has only %d columns", len(t.Columns))
	case len(slices.Compact(slices.Sorted(slices.Values(used)))) < len(used):
		refuse(0, "choose a different column for each input and for the value")
	case !slices.Contains([]string{ByRegion, InTurn, ByColumn, ByStation}, c.Assign):
		refuse(0, "rows reach nodes by %q, %q, %q or %q, not by %q", ByRegion, InTurn, ByColumn, ByStation, c.Assign)
	case (c.Assign == ByRegion || c.Assign == InTurn) && (c.Nodes < 1 || c.Nodes > network.MaxNodes):
		refuse(0, "the number of nodes must be from 1 to the limit of %d", network.MaxNodes)
	case !(0 <= c.HoldOut && c.HoldOut <= MaxHoldOut):
		refuse(0, "the share held out must be from 0 to %g", MaxHoldOut)
	case c.Decimal != "" && c.Decimal != "point" && c.Decimal != "comma":
		refuse(0, `the decimal mark is "point" or "comma", not %q`, c.Decimal)
	case !slices.Contains([]string{"", DayFirst, MonthFirst, AsNumbers}, c.Dates):
		refuse(0, "dates are read as %q, %q or %q, not as %q", DayFirst, MonthFirst, AsNumbers, c.Dates)
	}
}
