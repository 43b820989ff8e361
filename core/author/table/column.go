package table

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hearsay/core/base/calendar"
)

// unknown stands for a missing number.
var unknown = math.NaN()

func isKnown(x float64) bool { return !math.IsNaN(x) }

// Column is one column of a table.
type Column struct {
	Name        string `json:"name"`
	Numeric     bool   `json:"numeric"`     // mostly numbers or times
	Reason      string `json:"reason"`      // why it is not
	Unsure      bool   `json:"unsure"`      // its commas or points could mark decimals or thousands
	UnsureDates bool   `json:"unsureDates"` // its dates could be read in another way

	counts        [kinds]int
	firstWord     string
	firstWordLine int
	unnamed       bool // the header leaves it blank
	counter       bool // it counts the rows

	marks   [decimalMarks]int // the numbers that speak for each decimal mark
	decimal decimalMark
	unit    string // the first percent or currency sign
	packed  int    // the numbers so far, while all are dates such as 20240131
	serials int    // those that could be a spreadsheet's dates, such as 45322

	days, times int    // the moments that have a date, and a time of day
	orders      [2]int // the dates that can be read in just one order
	twofold     bool   // some date can be read in both, as different days
	dotted      int    // the cells that could be times of day such as 18.00.00; 0 once the column is known not to be those
	parts       []int  // the columns that complete its date: a time of day, or a month, day and hour
}

func (c *Column) observe(cell string, row, line int) {
	c.counter = (row == 0 || c.counter) && (cell == strconv.Itoa(row) || cell == strconv.Itoa(row+1))
	digits, unit := splitUnit(cell)
	if mark := markOf(digits); mark != noNumber {
		if c.packed == c.counts[number] {
			if _, ok := parsePacked(cell); ok {
				c.packed++
			}
		}
		if isSerial(cell) {
			c.serials++
		}
		c.counts[number]++
		c.marks[mark]++
		c.unit = cmp.Or(c.unit, unit)
		return
	}
	if isDottedClock(cell) {
		c.dotted++
	}
	if m, ok := parseMoment(cell); ok {
		c.observeMoment(m)
	} else if !isBlank(cell) {
		if c.counts[word]++; c.firstWord == "" {
			c.firstWord, c.firstWordLine = cell, line
		}
	}
}

func (c *Column) observeMoment(m moment) {
	c.counts[date]++
	if m.hasDay {
		c.days++
	}
	if m.hasTime {
		c.times++
	}
	switch {
	case !isKnown(m.seconds[monthFirst]):
		c.orders[dayFirst]++
	case !isKnown(m.seconds[dayFirst]):
		c.orders[monthFirst]++
	case m.seconds[dayFirst] != m.seconds[monthFirst]:
		c.twofold = true
	}
}

// settleDots takes a column of cells such as 10.05.00 for times of day if some are no dates, or if it is
// named so.
func (c *Column) settleDots() {
	cells := c.counts[date] + c.counts[word]
	if c.dotted < cells || c.counts[word] == 0 && !c.isNamed("time") {
		c.dotted = 0
		return
	}
	c.counts[date], c.counts[word], c.days, c.times, c.orders, c.twofold = cells, 0, 0, cells, [2]int{}, false
}

// classify decides what each column holds. It takes a decimal mark from the column's own cells, or
// else from the rest of the file.
func (t *Table) classify() {
	var points, commas int
	for i := range t.Columns {
		c := &t.Columns[i]
		c.settleDots()
		switch c.Numeric = max(c.counts[number], c.counts[date]) > c.counts[word]; {
		case c.Numeric:
			points, commas = points+c.marks[point], commas+c.marks[comma]
		case c.counts[word] > 0:
			c.Reason = fmt.Sprintf("holds text, such as %s on line %d", quote(c.firstWord), c.firstWordLine)
		default:
			c.Reason = "has no values"
		}
		c.UnsureDates = c.isPacked() || c.isOrderOpen()
	}
	for i := range t.Columns {
		switch c := &t.Columns[i]; {
		case c.marks[comma] > c.marks[point]:
			c.decimal = comma
		case c.marks[point] > 0:
			c.decimal = point
		case commas > 0 && points == 0, points == 0 && c.marks[doubtful] > 0 && t.separator == ';':
			c.decimal = comma
		default:
			c.decimal = point
			open, semicolons := points == 0 || commas > 0, t.separator == ';'
			c.Unsure = c.Numeric && (c.marks[doubtful] > 0 && (open || semicolons) || c.marks[dotted] > 0 && open && semicolons)
		}
	}
	t.joinTimes()
}

// joinTimes finds the moments that are spread over columns: a date and a time of day side by side, or
// a year followed by a month, and perhaps by a day, an hour and a minute.
func (t *Table) joinTimes() {
	partNames := [][]string{{"month", "mo", "mm"}, {"day", "dy", "dd"}, {"hour", "hr", "hh"}, {"minute", "mm"}}
	for i := range t.Columns {
		c := &t.Columns[i]
		if c.isNamed("year", "yr", "yy", "yyyy") && !c.isDate() && c.isWhole() {
			for n, next := range t.Columns[i+1 : min(len(t.Columns), i+1+len(partNames))] {
				if !next.isNamed(partNames[n]...) || !next.isWhole() {
					break
				}
				c.parts = append(c.parts, i+1+n)
			}
		}
		for _, j := range []int{i - 1, i + 1} {
			if (c.isDate() && c.times == 0 || c.isPacked()) && 0 <= j && j < len(t.Columns) && t.Columns[j].isTimeOfDay() {
				c.parts = []int{j}
			}
		}
	}
}

func (c *Column) isDate() bool      { return c.Numeric && c.counts[date] > c.counts[number] }
func (c *Column) isTimeOfDay() bool { return c.isDate() && c.days == 0 }

// isPacked reports whether the numbers are dates, in either form.
func (c *Column) isPacked() bool {
	return c.Numeric && !c.isDate() && (c.packed == c.counts[number] || c.isSerial())
}

func (c *Column) isSerial() bool {
	return c.serials == c.counts[number] && c.isNamed("date", "datetime", "datum")
}

func (c *Column) isWhole() bool {
	return c.Numeric && c.marks[unmarked] == c.counts[number] && !c.isDate()
}
func (c *Column) isOrderOpen() bool { return c.isDate() && c.twofold && c.orders == [2]int{} }

// isNamed reports whether the first word of the name is one of these, in any letter case.
func (c *Column) isNamed(names ...string) bool {
	words := wordsOf(c.Name)
	return len(words) > 0 && slices.Contains(names, words[0])
}

func wordsOf(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func (c *Column) title() string {
	if strings.HasPrefix(c.Name, "column ") {
		return c.Name
	}
	return "column " + quote(c.Name)
}

// label is the name, with the unit that the cells have.
func (c *Column) label() string {
	if strings.Contains(c.Name, c.unit) {
		return c.Name
	}
	return c.Name + " (" + c.unit + ")"
}

// timeKind says whether the column has dates or times of day.
func (c *Column) timeKind() calendar.Kind {
	if c.isTimeOfDay() {
		return calendar.TimeOfDay
	}
	return calendar.Date
}
