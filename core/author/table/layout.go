package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hearsay/core/base/wording"
)

// separators are in order of preference: 1,5;2,5 has numbers between its commas too.
const separators = "\t;|, "

// findLayout finds the separator, the first data row and the header.
func (t *Table) findLayout(text string) {
	checkLines(text)
	var rows []record
	best := 0
	for _, separator := range separators {
		candidate := source{text, separator}
		sample, score := candidate.sample(), 0
		for _, r := range sample {
			if len(r.cells) > 1 {
				score += []int{0, 1, 1000}[min(2, r.count(number, date))]
			}
		}
		// Text can hold spaces and numbers by chance, so spaces must do far better.
		if score > best && (separator != ' ' || best == 0 || score > 3*best && !consistent(rows)) {
			t.source, rows, best = candidate, sample, score
		}
	}
	if best == 0 {
		refuse(0, "the file has no row of numbers: a table needs an input and a value in each row, separated by commas, semicolons or tabs")
	}
	rows, placeRows := cutPlaceRows(rows)
	start := firstDataRow(rows)
	t.firstLine, t.width = rows[start].line, usualWidth(rows[start:])
	if t.nameColumns(rows[:start], rows[start:]); len(t.Columns) > MaxColumns {
		refuse(0, "the table has more than the limit of %d columns", MaxColumns)
	}
	t.locateColumns(placeRows)
}

// checkLines refuses an overlong line before its fields are stored.
func checkLines(text string) {
	const longest = 100 * MaxColumns
	if strings.TrimSpace(text) == "" {
		refuse(0, "the file is empty")
	}
	number := 0
	for line := range strings.Lines(text) {
		if number++; len(line) > longest {
			refuse(number, "the row is too long: the limits are %d columns and %d bytes", MaxColumns, longest)
		}
	}
}

// consistent reports whether most rows are split into the same two or more fields.
func consistent(rows []record) bool {
	width, agreeing := usualWidth(rows), 0
	for _, r := range rows {
		if len(r.cells) == width {
			agreeing++
		}
	}
	return 2*agreeing > len(rows) && slices.ContainsFunc(rows, func(r record) bool { return len(r.cells) == width && r.count(number, date) == 0 })
}

// usualWidth is the commonest number of fields in the rows that have a number.
func usualWidth(rows []record) (width int) {
	counts := map[int]int{}
	for _, r := range rows {
		if n := len(r.cells); n > 1 && r.count(number, date) > 0 {
			if counts[n]++; counts[n] > counts[width] {
				width = n
			}
		}
	}
	return width
}

// firstDataRow is the first row that is not a heading: one with words where the rest have numbers.
func firstDataRow(rows []record) int {
	width := usualWidth(rows)
	balance := make([]int, width) // numbers less words, in each column
	for _, r := range rows {
		if len(r.cells) >= width && r.count(number, date) > 0 {
			for i := range balance {
				balance[i] += map[kind]int{number: 1, date: 1, word: -1}[kindOf(r.cells[i])]
			}
		}
	}
	numeric := 0
	for _, b := range balance {
		numeric += min(max(b, 0), 1)
	}
	start, headed := 0, false
	for at, r := range rows {
		var part record
		for i, b := range balance {
			if b > 0 {
				part.cells = append(part.cells, r.cell(i))
			}
		}
		numbers, words := part.count(number, date), part.count(word)
		switch {
		case at == 0 && len(rows) > 1 && (numbersColumns(r) || r.cells[0] == "" && kindOf(rows[1].cells[0]) == date):
			start, headed = 1, true
		case words == 0 && numbers >= min(2, numeric) && len(r.cells) >= width:
			return start
		case words > 0 && (numbers == 0 || !headed), r.used() < 2 && numbers == 0, len(r.cells) < width && !headed:
			start, headed = at+1, headed || words > 0 && r.used() >= width
		}
	}
	return min(start, len(rows)-1)
}

// numbersColumns reports whether r is the header ",0,1,…" that pandas gives columns with no names.
func numbersColumns(r record) bool {
	for i, cell := range r.cells[1:] {
		if cell != strconv.Itoa(i) {
			return false
		}
	}
	return r.cells[0] == "" && len(r.cells) > 2
}

// nameColumns takes names from the fuller of two rows above the data, unless they cannot be matched to the fields.
func (t *Table) nameColumns(above, data []record) {
	var header record
	for _, r := range above {
		if r.used() > 1 && (r.line > header.line+1 || fullness(r, t.width) >= fullness(header, t.width)) {
			header = r
		}
	}
	t.header = header.cells
	names := slices.Clone(header.cells)
	if len(names) > 0 && strings.HasPrefix(names[0], "#") { // NumPy writes its header as a comment
		if names[0] = strings.TrimSpace(names[0][1:]); names[0] == "" && t.separator == ' ' {
			names = names[1:]
		}
	}
	if names != nil && numbersColumns(header) {
		clear(names) // they would be confused with the numbers from 1
	}
	if t.rowNames = len(names) == t.width-1 && t.hasRowNames(data); t.rowNames {
		names = slices.Insert(names, 0, "")
	}
	named, fields, filled := record{cells: names}.used(), 0, 0
	for _, r := range data {
		fields, filled = max(fields, len(r.cells)), max(filled, min(r.used(), t.width))
	}
	switch {
	case names == nil:
		t.notef("The table has no header, so its columns are numbered.")
	case len(names) < filled || named > fields:
		t.misfit = fmt.Sprintf("The header on line %d has %d names (%.200s), but the rows have %d fields. Which name belongs to which is unknown, so the columns are numbered; choose them by their values.",
			header.line, named, strings.Join(names[:named], ", "), t.width)
		if t.separator == ',' && named < t.width && !slices.ContainsFunc(data, hasPoint) {
			t.misfit += " If the numbers have decimal commas, save the table with semicolons between its cells."
		}
		t.notef("%s", t.misfit)
		names, named = nil, 0
	}
	if skipped := len(above) - min(1, len(t.header)); skipped > 0 {
		t.notef("Skipped %s above the data, which start on line %d.", wording.Count(skipped, "line"), t.firstLine)
	}
	t.Columns = make([]Column, max(t.width, named))
	for i := range t.Columns {
		if t.Columns[i].Name = (record{cells: names}).cell(i); t.Columns[i].Name == "" {
			t.Columns[i].Name, t.Columns[i].unnamed = fmt.Sprintf("column %d", i+1), names != nil
		}
	}
}

// hasRowNames reports whether rows start with the names that R's write.table gives them, and leaves
// out of the header: in quotes, or counting from 1 where no decimal comma could explain the extra field.
func (t *Table) hasRowNames(data []record) bool {
	seen := map[string]bool{}
	for i, r := range data {
		if name := r.cells[0]; seen[name] || !r.quoted && (t.separator == ',' || name != strconv.Itoa(i+1)) {
			return false
		}
		seen[r.cells[0]] = true
	}
	return true
}

func hasPoint(r record) bool {
	return slices.ContainsFunc(r.cells, func(cell string) bool { return strings.Contains(cell, ".") })
}

// units are those that may be longer than the names above them, as in x,y over mm,kg.
const units = " - % s ms µs us ns sec min h m km cm mm µm um nm g kg mg K °C °F V mV A mA W kW N kN Pa hPa kPa bar Hz kHz dB deg rad ppm m/s "

// fullness ranks a row as a header: by fitting the width, then by its distinct names, then by
// their length, since a row of units is shorter and a row of groups repeats itself.
func fullness(r record, width int) (score int) {
	if len(r.cells) >= width && r.used() <= width {
		score = 1 << 30
	}
	if !slices.ContainsFunc(r.cells, func(cell string) bool { return !strings.Contains(units, " "+cell+" ") && cell != "" }) {
		return score
	}
	for _, cell := range slices.Compact(slices.Sorted(slices.Values(r.cells))) {
		if kindOf(cell) == word && !strings.ContainsAny(cell[:1], "([") {
			score += 1<<16 + min(len(cell), 40)
		}
	}
	return score
}
