// Package table turns a CSV or TSV file of measurements into a scenario.
//
// [Read] finds the table in a file as people save it, [Table.Select] takes the chosen columns and
// deals their rows to nodes, and [Data.Scenario] writes them with defaults fitted to their scale.
package table

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"hearsay/core/base/field"
	"hearsay/core/base/refusal"
	"hearsay/core/base/seq"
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
	Garbled bool       `json:"garbled"` // it is not in UTF-8, so some letters cannot be shown

	source
	firstLine int      // of the data
	width     int      // the fields that most rows have
	header    []string // nil if there is none
	misfit    string   // why the header's names are not used
	rowNames  bool     // the first column has them
	places    *places  // of stations, where the rows do not give them
}

// Resembles reports whether a file is more likely a table or a workbook than JSON.
func Resembles(file []byte) bool {
	text, err := decode(file)
	text = strings.TrimSpace(text)
	return isWorkbook(file) ||
		err == nil && strings.ContainsAny(text, "\r\n") && !strings.ContainsAny(text[:1], "{[/") && !strings.HasPrefix(text, "```json")
}

// isWorkbook knows the containers of .xlsx, .ods and .numbers files, and that of .xls.
func isWorkbook(file []byte) bool {
	return bytes.HasPrefix(file, []byte("PK\x03\x04")) || bytes.HasPrefix(file, []byte("\xd0\xcf\x11\xe0"))
}

// decode reads UTF-8, or UTF-16 with its mark. Other bytes are kept, so that names stay distinct.
func decode(file []byte) (string, error) {
	switch {
	case isWorkbook(file):
		return "", fault(0, "the file is a workbook or an archive; copy its cells and paste them on the page, or save them as CSV")
	case len(file) > field.MaxBytes:
		return "", fault(0, "the file is larger than the limit of %d MB", field.MaxBytes>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return "", fault(0, "the file is not text: it may be a picture or another binary file, or need saving as UTF-8")
	}
	return string(text), nil
}

// Read finds the separator, header and data rows of a file. The error is a [*field.Error].
func Read(file []byte) (_ *Table, err error) {
	defer refusal.Catch(&err)
	text, err := decode(file)
	if err != nil {
		return nil, err
	}
	t := &Table{Notes: []string{}, Garbled: !utf8.ValidString(text)}
	t.findLayout(strings.ReplaceAll(strings.ReplaceAll(norm.NFC.String(text), "\r\n", "\n"), "\r", "\n"))
	t.countCells()
	t.classify()
	if t.Garbled { // its numbers may yet appear, once the encoding is named
		t.notef("The file is not in UTF-8, so some letters show as \ufffd. Name its encoding to read them; Excel's plain CSV is often windows-1252.")
	} else {
		t.requireTwoNumeric()
	}
	return t, nil
}

// countCells counts the rows, and what each column holds.
func (t *Table) countCells() {
	const previewRows = 6
	var skipped []int
	for r, err := range t.records() {
		switch {
		case err != nil:
			refusal.Raise(err)
		case r.line < t.firstLine:
			continue
		case t.isRemark(r):
			skipped = append(skipped, r.line)
			continue
		case r.used() > len(t.Columns):
			refuse(r.line, "this row has %d fields where the others have %d; put quotes around a cell that holds %q, such as a number with a decimal comma",
				r.used(), t.width, string(t.separator))
		case t.Rows == MaxRows:
			refuse(r.line, "the table has more than the limit of %d rows", MaxRows)
		}
		for i := range t.Columns {
			t.Columns[i].observe(r.cell(i), t.Rows, r.line)
		}
		if t.Rows++; t.Rows <= previewRows {
			t.Preview = append(t.Preview, r.excerpt(len(t.Columns)))
		}
	}
	if len(skipped) > 0 {
		t.notef("Skipped %s of text among the data, first on line %d.", wording.Count(len(skipped), "line"), skipped[0])
	}
}

// isRemark reports whether r is a comment, a footnote or the header again.
func (t *Table) isRemark(r record) bool {
	if r.used() > 1 && !strings.HasPrefix(r.cells[0], "# ") {
		return slices.Equal(r.cells, t.header)
	}
	return kindOf(r.cells[0]) == word
}

func (t *Table) requireTwoNumeric() {
	if len(t.numeric()) >= 2 {
		return
	}
	const need = "a table needs two columns of numbers, an input and a value"
	for _, c := range t.Columns {
		if !c.Numeric && c.counts[word] > 0 {
			refuse(c.firstWordLine, "%s, but %s has %s; %s", need, c.title(), quote(c.firstWord), numberAdvice)
		}
	}
	refuse(0, "%s, but this one has %d", need, len(t.numeric()))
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

func (t *Table) names() []string { return seq.Map(t.Columns, func(c Column) string { return c.Name }) }

// Find is the column with a name, in any letter case, or with a number from 1.
func (t *Table) Find(name string) (int, error) {
	name = norm.NFC.String(strings.TrimSpace(name))
	var found []int
	for i, c := range t.Columns {
		if strings.EqualFold(c.Name, name) {
			found = append(found, i)
		}
	}
	number, err := strconv.Atoi(name)
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return 0, fault(0, "columns %d and %d are both called %q; choose one by its number", found[0]+1, found[1]+1, name)
	case err == nil && 1 <= number && number <= len(t.Columns):
		return number - 1, nil
	case t.misfit != "":
		return 0, fault(0, "%q cannot be found by name. %s", name, t.misfit)
	}
	return 0, fault(0, "there is no column %q; %s, or a number from 1 to %d", name, field.Suggest(name, t.names()), len(t.Columns))
}

func (t *Table) notef(format string, args ...any) {
	t.Notes = append(t.Notes, fmt.Sprintf(format, args...))
}

// fault blames a line of the file, or with line 0 all of it.
func fault(line int, format string, args ...any) error {
	message := fmt.Sprintf(format, args...)
	if line > 0 {
		message = fmt.Sprintf("line %d: %s", line, message)
	}
	return &field.Error{Message: message}
}

// refuse raises a [fault]. It does not return.
func refuse(line int, format string, args ...any) { refusal.Raise(fault(line, format, args...)) }

func quote(cell string) string { return fmt.Sprintf("%.40q", cell) }
