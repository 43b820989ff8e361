package table

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"hearsay/core/base/calendar"
)

// order says which of day and month comes first in a date such as 01/02/2024.
type order int

const (
	dayFirst order = iota
	monthFirst
)

// moment is a date, a time of day, or both.
type moment struct {
	seconds [2]float64 // since 1970 or since midnight, in each order; NaN in one that gives no date
	hasDay  bool
	hasTime bool
}

// parseMoment reads a cell as spreadsheets and loggers write times. One with a zone is put in UTC.
func parseMoment(cell string) (m moment, ok bool) {
	if space := strings.LastIndexByte(cell, ' '); space > 0 && isDottedClock(cell[space+1:]) && strings.ContainsAny(cell[:space], "/-.") {
		cell = cell[:space] + withColons(cell[space:])
	}
	day, clock := cell, 0.0
	if colon := strings.IndexByte(cell, ':'); colon > 0 {
		day, m.hasTime = strings.TrimRight(cell[:colon], decimalDigits), true
		if clock, ok = parseClock(cell[len(day):]); !ok {
			return m, false
		}
		day = strings.TrimRight(day, "T_ ,")
	}
	if m.hasDay = day != ""; m.hasDay {
		m.seconds, ok = parseDay(day)
	}
	m.seconds[dayFirst] += clock
	m.seconds[monthFirst] += clock
	return m, ok
}

// isDottedClock reports whether text may be a time of day such as 18.00.00. Some of those are dates too.
func isDottedClock(text string) bool {
	if n := len(text); n < 7 || n > 8 || text[n-3] != '.' || text[n-6] != '.' {
		return false
	}
	_, ok := parseClock(withColons(text))
	return ok
}

func withColons(clock string) string { return strings.ReplaceAll(clock, ".", ":") }

// clockLayouts are tried on text without spaces. The last is a spreadsheet's minutes and seconds.
var clockLayouts = []string{"15:04:05", "15:04", "15:04:05Z07:00", "3:04:05PM", "3:04PM", "15:04:05Z0700", "15:04:05Z07", "15:04Z07:00", "4:05.0"}

// parseClock is the seconds since midnight.
func parseClock(text string) (seconds float64, ok bool) {
	text = strings.ToUpper(strings.ReplaceAll(strings.ReplaceAll(text, " ", ""), "\u202f", ""))
	text = strings.TrimSuffix(strings.TrimSuffix(text, "UTC"), "GMT")
	if text == "24:00" || text == "24:00:00" {
		return calendar.Day.Seconds(), true
	}
	midnight := time.Date(0, 1, 1, 0, 0, 0, 0, time.UTC)
	for _, layout := range clockLayouts {
		if strings.Count(text, ":") != strings.Count(layout, ":") && !strings.HasSuffix(text, "Z") {
			continue // a failed parse is slow
		}
		if at, err := time.ParseInLocation(layout, text, time.UTC); err == nil {
			return at.Sub(midnight).Seconds(), true
		}
	}
	return 0, false
}

// dayForms map the shape of a date to the meaning of its parts, in each order. In a shape, Y is four
// digits, n one or two, M a month's name and Q that letter.
var dayForms = map[string][2]string{
	"Ynn": {"ymd", "ymd"}, "YMn": {"ymd", "ymd"}, "Yn": {"ym", "ym"}, "YM": {"ym", "ym"}, "YQn": {"y-q", "y-q"},
	"nMY": {"dmy", "dmy"}, "nMn": {"dmy", "dmy"}, "MnY": {"mdy", "mdy"}, "Mnn": {"mdy", "mdy"},
	"nY": {"my", "my"}, "MY": {"my", "my"}, "Mn": {"my", "my"}, "QnY": {"-qy", "-qy"},
	"nnY": {"dmy", "mdy"}, "nnn": {"dmy", "mdy"},
}

// parseDay is the start of a day, month or quarter, in each order.
func parseDay(text string) (seconds [2]float64, ok bool) {
	const separators = "-/., "
	if strings.HasPrefix(text, "-") {
		return seconds, false
	}
	shape, numbers := make([]byte, 0, 4), make([]int, 0, 4)
	var last string
	for rest := text; rest != ""; rest = strings.TrimLeft(rest, separators) {
		end := 1
		for end < len(rest) && isDigit(rest[end]) == isDigit(rest[0]) && strings.IndexByte(separators, rest[end]) < 0 {
			end++
		}
		switch letter, n := parseDayPart(rest[:end]); {
		case letter == '?' || len(shape) > 3:
			return seconds, false
		case letter != ' ':
			shape, numbers, last = append(shape, letter), append(numbers, n), rest[:end]
		}
		rest = rest[end:]
	}
	forms, known := dayForms[string(shape)]
	if !known || shape[0] != 'Y' && len(last) < 2 || string(shape) == "Mn" && !strings.Contains(text, "-") {
		return seconds, false // 1.2.3 and May 12 have no year
	}
	if strings.Contains(text, ".") {
		forms[monthFirst] = forms[dayFirst] // those who write dots put the day first
	}
	for o, form := range forms {
		part := func(meaning byte, otherwise int) int {
			if at := strings.IndexByte(form, meaning); at >= 0 {
				return numbers[at]
			}
			return otherwise
		}
		seconds[o] = startOf(fullYear(part('y', 0)), part('m', 3*part('q', 0)-2), part('d', 1))
		ok = ok || isKnown(seconds[o])
	}
	return seconds, ok
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// parseDayPart gives a part's letter in a shape, and its number. The letter is a space for what adds
// nothing, such as a weekday or the th of 5th, and ? for other text.
func parseDayPart(part string) (letter byte, number int) {
	switch {
	case isDigit(part[0]) && len(part) <= 4:
		number, _ = strconv.Atoi(part) // it is all digits
		return "nn?Y"[len(part)-1], number
	case part == "Q":
		return 'Q', 0
	case slices.Contains([]string{"st", "nd", "rd", "th", "M"}, part):
		return ' ', 0
	}
	shortens := func(name string) bool {
		return 3 <= len(part) && len(part) <= len(name) && strings.EqualFold(part, name[:len(part)])
	}
	for month := time.January; month <= time.December; month++ {
		if shortens(month.String()) {
			return 'M', int(month)
		}
	}
	for day := range time.Saturday + 1 {
		if shortens(day.String()) {
			return ' ', 0
		}
	}
	return '?', 0
}

// fullYear puts a year of two digits between 1950 and 2049, as Windows does.
func fullYear(year int) int {
	if year < 100 {
		return 1950 + (year+50)%100
	}
	return year
}

// startOf is the seconds since 1970 of a day, or NaN if the calendar has no such day.
func startOf(year, month, day int) float64 {
	at := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if _, m, d := at.Date(); int(m) != month || d != day {
		return unknown
	}
	return float64(at.Unix())
}

// parsePacked reads yyyymm, with any of dd, hh, mm and ss after it, in the years 1800 to 2199.
func parsePacked(cell string) (seconds float64, ok bool) {
	const layout = "20060102150405"
	if len(cell) < 6 || len(cell) > len(layout) || len(cell)%2 != 0 || cell < "18" || cell >= "22" {
		return 0, false
	}
	at, err := time.Parse(layout[:len(cell)], cell)
	return float64(at.Unix()), err == nil
}

// serialEpoch is the number that a spreadsheet gives to the first day of 1970.
const serialEpoch = 25569

// isSerial reports whether a number could be a spreadsheet's for a day from 1970 to 2040. Those past
// that are more often Modified Julian Dates.
func isSerial(number string) bool {
	rest := strings.TrimLeft(number, decimalDigits)
	return len(number)-len(rest) == 5 && number >= "25569" && number < "51502" && (rest == "" || rest[0] == '.' || rest[0] == ',')
}

// scaleFor suits the times from lo to hi, in seconds since 1970 or since midnight.
func scaleFor(kind calendar.Kind, lo, hi float64) calendar.Scale {
	s := calendar.Scale{Unit: calendar.UnitFor(hi - lo), Kind: kind}
	switch first := instant(lo); s.Unit {
	case calendar.Year:
		s.Origin = time.Date(0, 1, 1, 0, 0, 0, 0, time.UTC)
	case calendar.Day, calendar.Hour:
		s.Origin = first.Truncate(24 * time.Hour)
	default:
		s.Origin = first.Truncate(time.Duration(s.Unit.Seconds()) * time.Second)
	}
	return s
}

func instant(seconds float64) time.Time {
	return time.UnixMicro(int64(math.Round(seconds * 1e6))).UTC()
}

// onScale is the number of a moment, without the digits that only rounding has made.
func onScale(s calendar.Scale, seconds float64) float64 {
	return math.Round(s.Number(instant(seconds))*1e9) / 1e9
}
