// Package table turns a CSV or TSV file of measurements into a scenario.
//
// [Read] finds the table in a file as people save it, [Table.Select] takes the chosen columns and
// deals their rows to nodes, and [Data.Scenario] writes them with defaults fitted to their scale.
package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hearsay/core/base/field"
	"hearsay/core/base/wording"
)

// Limits on a table.
const (
	MaxRows    = 500_000
	MaxColumns = 1000
	MaxHoldOut = 0.5 // as a share of the rows
)

// Table is the data rows of a file.
type Table struct {
	Columns []Column   `json:"columns"`
	Rows    int        `json:"rows"`
	Preview [][]string `json:"preview"` // the first rows
	Notes   []string   `json:"notes"`   // what was passed over or is in doubt

	source
	firstLine int      // of the data
	totals    []int    // the lines among the data that summarise it, in order
	width     int      // the fields that most rows have
	header    []string // nil if there is none
	misfit    string   // why the header's names are not used
}

// Column is one column of a table.
type Column struct {
	Name    string `json:"name"`
	Numeric bool   `json:"numeric"` // mostly numbers or dates
	Unsure  bool   `json:"unsure"`  // its commas or points could mark decimals or thousands

	numbers, dates, words int
	marks                 [decimalMarks]int     // the cells that speak for each decimal mark
	sums                  [decimalMarks]float64 // of the cells, as read with each
	decimal               decimalMark
	unnamed               bool // the header leaves it blank
	counter               bool // it counts the rows
}

// Resembles reports whether a file is more likely a table than JSON.
func Resembles(file []byte) bool {
	text, err := field.Text(file)
	text = strings.TrimSpace(text)
	return err == nil && strings.ContainsAny(text, "\r\n") && !strings.ContainsAny(text[:1], "{[/") && !strings.HasPrefix(text, "```json")
}

// Read finds the separator, header and data rows of a file. The error is a [*field.Error].
func Read(file []byte) (*Table, error) {
	text, err := field.Text(file)
	if err != nil {
		return nil, err
	}
	t := &Table{Notes: []string{}}
	if err := t.findLayout(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)); err != nil {
		return nil, err
	}
	if err := t.survey(); err != nil {
		return nil, err
	}
	return t, t.requireTwoNumeric()
}

// survey counts the rows, and decides what each column holds.
func (t *Table) survey() error {
	const previewRows = 6
	var last record
	var skipped []int
	var labelled summaries
	for r, err := range t.records() {
		switch {
		case err != nil:
			return err
		case r.line < t.firstLine:
			continue
		case t.isRemark(r):
			skipped = append(skipped, r.line)
			continue
		case r.used() > len(t.Columns):
			return refuse(r.line, "this row has %d fields where the others have %d; put quotes around a cell that holds %q, such as a number with a decimal comma",
				r.used(), t.width, string(t.separator))
		case t.Rows == MaxRows:
			return refuse(r.line, "the table has more than the limit of %d rows", MaxRows)
		}
		labelled.observe(r)
		for i := range t.Columns {
			t.Columns[i].observe(r.cell(i), t.Rows)
		}
		t.Rows, last = t.Rows+1, r
	}
	t.classify()
	t.skipTotals(labelled, last)
	for r := range t.rows() {
		if t.Preview = append(t.Preview, r.excerpt(len(t.Columns))); len(t.Preview) == previewRows {
			break
		}
	}
	if len(skipped) > 0 {
		t.notef("Skipped %s of text among the data, first on line %d.", wording.Count(len(skipped), "line"), skipped[0])
	}
	return nil
}

// isRemark reports whether r is a comment, a footnote or the header again.
func (t *Table) isRemark(r record) bool {
	if r.used() > 1 && !strings.HasPrefix(r.cells[0], "# ") {
		return slices.Equal(r.cells, t.header)
	}
	return kindOf(r.cells[0]) == word
}

func (c *Column) observe(cell string, row int) {
	switch kindOf(cell) {
	case number:
		c.numbers++
		c.marks[markOf(cell)]++
		for _, decimal := range []decimalMark{point, comma} {
			if x, ok := parseNumber(cell, decimal); ok {
				c.sums[decimal] += x
			}
		}
	case date:
		c.dates++
	case word:
		c.words++
	}
	c.counter = (row == 0 || c.counter) && (cell == strconv.Itoa(row) || cell == strconv.Itoa(row+1))
}

// classify takes each column's decimal mark from its own cells, or else from the rest of the file.
func (t *Table) classify() {
	var points, commas int
	for i := range t.Columns {
		c := &t.Columns[i]
		if c.Numeric = max(c.numbers, c.dates) > c.words; c.Numeric {
			points, commas = points+c.marks[point], commas+c.marks[comma]
		}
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
}

func (t *Table) requireTwoNumeric() error {
	if len(t.numeric()) >= 2 {
		return nil
	}
	const need = "a table needs two columns of numbers, an input and a value"
	for r := range t.rows() {
		for i, c := range t.Columns {
			if !c.Numeric && kindOf(r.cell(i)) == word {
				return refuse(r.line, "%s, but %s has %s; %s", need, c.title(), quote(r.cell(i)), numberAdvice)
			}
		}
	}
	return refuse(0, "%s, but this one has %d", need, len(t.numeric()))
}

// numeric lists the columns of numbers or dates.
func (t *Table) numeric() (columns []int) {
	for i, c := range t.Columns {
		if c.Numeric {
			columns = append(columns, i)
		}
	}
	return columns
}

// Find is the column with a name, in any letter case, or with a number from 1.
func (t *Table) Find(name string) (int, error) {
	name = strings.TrimSpace(name)
	var names []string
	var found []int
	for i, c := range t.Columns {
		if names = append(names, c.Name); strings.EqualFold(c.Name, name) {
			found = append(found, i)
		}
	}
	number, err := strconv.Atoi(name)
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return 0, refuse(0, "columns %d and %d are both called %q; choose one by its number", found[0]+1, found[1]+1, name)
	case err == nil && 1 <= number && number <= len(t.Columns):
		return number - 1, nil
	case t.misfit != "":
		return 0, refuse(0, "%q cannot be found by name. %s", name, t.misfit)
	}
	return 0, refuse(0, "there is no column %q; %s, or a number from 1 to %d", name, field.Suggest(name, names), len(names))
}

func (c Column) title() string {
	if strings.HasPrefix(c.Name, "column ") {
		return c.Name
	}
	return "column " + quote(c.Name)
}

func (t *Table) notef(format string, args ...any) {
	t.Notes = append(t.Notes, fmt.Sprintf(format, args...))
}

// refuse blames a line of the file, or with line 0 all of it.
func refuse(line int, format string, args ...any) error {
	message := fmt.Sprintf(format, args...)
	if line > 0 {
		message = fmt.Sprintf("line %d: %s", line, message)
	}
	return &field.Error{Message: message}
}

func quote(cell string) string { return fmt.Sprintf("%.40q", cell) }
