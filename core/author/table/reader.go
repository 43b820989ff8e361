package table

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"hearsay/core/base/calendar"
	"hearsay/core/base/wording"
)

// reader takes the numbers of one column from its rows, under a choice.
type reader struct {
	*Column
	at       int
	choice   *Choice
	mark     decimalMark
	sentinel float64  // the number that stands for a missing one, or NaN
	packed   bool     // its numbers are dates
	rest     []reader // of the columns that complete its date
}

func (t *Table) newReader(column int, choice *Choice) reader {
	c := &t.Columns[column]
	r := reader{Column: c, at: column, choice: choice, mark: c.decimal, sentinel: unknown}
	if choice.Decimal != "" {
		r.mark = map[string]decimalMark{"point": point, "comma": comma}[choice.Decimal]
	}
	for _, mark := range []decimalMark{point, r.mark} {
		if x, ok := parseNumber(choice.Missing, mark); ok {
			r.sentinel = x
		}
	}
	if column == choice.Value {
		return r
	}
	r.packed = c.isPacked() && choice.Dates != AsNumbers
	for _, part := range c.parts {
		if slices.Contains(choice.columns(), part) || choice.Dates == AsNumbers && !c.isDate() {
			break
		}
		r.rest = append(r.rest, t.newReader(part, choice))
	}
	return r
}

// isTime reports whether the numbers that r gives are seconds since 1970 or midnight.
func (r reader) isTime() bool { return r.isDate() || r.packed || r.rest != nil }

// name is the label of the numbers that r gives.
func (r reader) name() string {
	names := []string{r.label()}
	for _, part := range r.rest {
		names = append(names, part.Name)
	}
	return wording.List(names)
}

// read is the number in a row, or NaN if it is missing.
func (r reader) read(row record) (float64, error) {
	x, err := r.readCell(row.cell(r.at))
	if r.rest == nil || err != nil {
		return x, err
	}
	parts := [...]float64{1, 1, 0, 0}
	for i, part := range r.rest {
		if parts[i], err = part.readCell(row.cell(part.at)); !isKnown(parts[i] + x) {
			return unknown, err
		}
	}
	if r.rest[0].isTimeOfDay() {
		return x + parts[0], nil
	}
	day := startOf(fullYear(int(x)), int(parts[0]), int(parts[1]))
	if !isKnown(day) {
		return day, fmt.Errorf("%s give no date; to use %s alone, read dates as numbers", r.name(), r.title())
	}
	return day + 3600*parts[2] + 60*parts[3], nil
}

func (r reader) readCell(cell string) (x float64, err error) {
	switch {
	case cell == r.choice.Missing:
		return unknown, nil
	case r.isDate():
		x, err = r.readMoment(cell)
	case r.packed && r.isSerial():
		x, err = r.readNumber(cell)
		x = math.Round((x - serialEpoch) * calendar.Day.Seconds())
	case r.packed:
		if seconds, ok := parsePacked(cell); ok {
			return seconds, nil
		}
		x = unknown
	default:
		if x, err = r.readNumber(cell); x == r.sentinel {
			return unknown, nil
		}
	}
	if err == nil && !isKnown(x) && !isBlank(cell) {
		err = fmt.Errorf("%s has %s; %s, or leave the cell empty if it is missing", r.title(), quote(cell), numberAdvice)
	}
	return x, err
}

func (r reader) readNumber(cell string) (float64, error) {
	digits, unit := splitUnit(cell)
	if r.Unsure && r.choice.Decimal == "" {
		if mark := map[decimalMark]string{doubtful: "comma", dotted: "point"}[markOf(digits)]; mark != "" {
			return unknown, fmt.Errorf("%s has %s, whose %s could mark decimals or thousands; choose the decimal mark", r.title(), quote(cell), mark)
		}
	}
	x, ok := parseNumber(digits, r.mark)
	switch {
	case !ok && markOf(digits) != noNumber:
		return unknown, fmt.Errorf("%s has %s, but is read with a decimal %s; use one decimal mark throughout",
			r.title(), quote(cell), map[decimalMark]string{point: "point", comma: "comma"}[r.mark])
	case !ok:
		return unknown, nil
	case unit != r.unit && x != 0 && x != r.sentinel && (unit != "" || strings.ContainsAny(r.unit, "%‰")): // 0.5 may mean 50%
		return unknown, fmt.Errorf("%s has %s among numbers in %s; use one unit throughout", r.title(), quote(cell), r.unit)
	}
	return x, nil
}

func (r reader) readMoment(cell string) (float64, error) {
	if r.dotted > 0 {
		cell = withColons(cell)
	}
	m, ok := parseMoment(cell)
	if !ok || m.hasDay == r.isTimeOfDay() {
		return unknown, nil
	}
	o, first := dayFirst, "day"
	switch named := r.choice.Dates == DayFirst || r.choice.Dates == MonthFirst; {
	case r.choice.Dates == MonthFirst, !named && r.orders[monthFirst] > r.orders[dayFirst]:
		o, first = monthFirst, "month"
	case !named && r.isOrderOpen() && m.seconds[dayFirst] != m.seconds[monthFirst]:
		return unknown, fmt.Errorf("%s has %s, which could have the day or the month first; choose the order of dates", r.title(), quote(cell))
	}
	if !isKnown(m.seconds[o]) {
		return unknown, fmt.Errorf("%s has %s, but is read with the %s first; use one order throughout", r.title(), quote(cell), first)
	}
	return m.seconds[o], nil
}
