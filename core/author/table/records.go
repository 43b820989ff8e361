package table

import (
	"encoding/csv"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// source is delimited text. It is parsed again for each pass, since its cells as strings could
// take many times its size.
type source struct {
	text      string
	separator rune
}

// record is one row of the file that is not blank.
type record struct {
	line   int
	cells  []string
	quoted bool // its first cell is
}

func (r record) cell(column int) string {
	if column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// used is the number of cells without the empty ones at the end.
func (r record) used() int {
	n := len(r.cells)
	for n > 0 && r.cells[n-1] == "" {
		n--
	}
	return n
}

func (r record) excerpt(columns int) []string {
	cells := make([]string, columns)
	for i := range cells {
		cells[i] = fmt.Sprintf("%.40s", r.cell(i))
	}
	return cells
}

func (s source) reader(text string, lazy bool) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = s.separator, -1, lazy
	reader.TrimLeadingSpace = s.separator != '\t' // it would swallow empty cells between tabs
	return reader
}

// records yields the rows with their cells trimmed. A stray quote, as in 5" pipe, is text.
func (s source) records() iter.Seq2[record, error] {
	return func(yield func(record, error) bool) {
		reader := s.reader(s.text, true)
		for {
			start := reader.InputOffset()
			cells, err := reader.Read()
			if err != nil {
				return // with lazy quotes, only the end of the text
			}
			r := record{cells: cells}
			r.line, _ = reader.FieldPos(0)
			raw := strings.Trim(s.text[start:reader.InputOffset()], "\n")
			if r.quoted = strings.HasPrefix(raw, `"`); strings.Contains(raw, "\n") {
				if _, broken := s.reader(raw, false).Read(); broken != nil {
					err = fault(r.line, `a quote (") opens in this row and is not closed`)
				}
			}
			for i, cell := range cells {
				cells[i] = strings.TrimSpace(cell)
			}
			if s.separator == ' ' {
				r.cells = cells[:r.used()]
			}
			if r.used() > 0 && !yield(r, err) {
				return
			}
		}
	}
}

// rows yields the data rows of a table that has been surveyed.
func (t *Table) rows() iter.Seq[record] {
	return func(yield func(record) bool) {
		for r := range t.records() {
			if t.firstLine <= r.line && !t.isRemark(r) && !yield(r) {
				return
			}
		}
	}
}

// sample is the first rows, in which the layout is looked for.
func (s source) sample() (rows []record) {
	const mostRows, mostCells = 400, 50 * MaxColumns
	cells := 0
	for r := range s.records() {
		if rows, cells = append(rows, r), cells+len(r.cells); len(rows) == mostRows || cells > mostCells {
			break
		}
	}
	return rows
}

// count is the number of cells of the given kinds.
func (r record) count(wanted ...kind) (total int) {
	for _, cell := range r.cells {
		if slices.Contains(wanted, kindOf(cell)) {
			total++
		}
	}
	return total
}
