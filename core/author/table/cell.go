package table

import (
	"math"
	"strconv"
	"strings"
	"time"

	"hearsay/core/base/field"
)

// kind is what a cell holds.
type kind int

const (
	missing kind = iota
	number
	date
	word
)

const numberAdvice = "write a number as -1234.5 with no unit, and a date as 2024-01-31"

// blanks are the ways to write a missing value, in lower case.
var blanks = map[string]bool{
	"": true, "na": true, "n/a": true, "nan": true, "null": true, "none": true, "missing": true, "?": true, ".": true,
	"-": true, "--": true, "–": true, "—": true, "inf": true, "-inf": true, "infinity": true, "-infinity": true,
	"#n/a": true, "#div/0!": true, "#value!": true, "#num!": true, "#ref!": true, "#name?": true,
}

func kindOf(cell string) kind {
	if _, ok := parseNumber(cell, point); ok {
		return number
	}
	if _, ok := parseNumber(cell, comma); ok {
		return number
	}
	if _, ok := parseDate(cell); ok {
		return date
	}
	if blanks[strings.ToLower(cell)] {
		return missing
	}
	return word
}

// decimalMark is what a number shows of its writer's convention.
type decimalMark int

const (
	unmarked decimalMark = iota // 12
	point                       // 1.5 or 1,234,567
	comma                       // 1,5 or 1.234.567
	doubtful                    // 1,234
	dotted                      // 1.234, which is in doubt only between semicolons
	decimalMarks
)

func markOf(cell string) decimalMark {
	if !strings.ContainsAny(cell, ",.") {
		return unmarked
	}
	_, withPoint := parseNumber(cell, point)
	_, withComma := parseNumber(cell, comma)
	switch {
	case !withComma:
		return point
	case !withPoint:
		return comma
	case strings.Contains(cell, ","):
		return doubtful
	}
	return dotted
}

// parseNumber reads a number with a decimal mark. The other mark, spaces or apostrophes may
// separate thousands.
func parseNumber(cell string, decimal decimalMark) (float64, bool) {
	mark := '.'
	if decimal == comma {
		mark = ','
	}
	plain := make([]byte, 0, 32)
	run, grouped, whole := 0, false, true // run counts the digits since the last separator
	for _, r := range cell {
		switch {
		case '0' <= r && r <= '9':
			run++
		case grouped && whole && run != 3:
			return 0, false
		case r == mark:
			r, whole = '.', false
		case r == 'e' || r == 'E':
			whole = false
		case r == '−':
			r = '-'
		case r == '-' || r == '+':
		case strings.ContainsRune(".,' \u00a0\u202f’", r) && whole && 0 < run && run <= 3 && (grouped || plain[len(plain)-run] != '0'):
			run, grouped = 0, true
			continue
		default:
			return 0, false
		}
		plain = append(plain, byte(r))
	}
	if len(plain) == 0 || grouped && whole && run != 3 {
		return 0, false
	}
	x, err := strconv.ParseFloat(string(plain), 64)
	return x, err == nil && math.Abs(x) <= field.MaxNumber
}

// dateLayouts start with the year, so that day and month cannot be confused.
var dateLayouts = []string{time.DateOnly, time.DateTime, "2006-01-02 15:04:05Z07:00", "2006-01-02 15:04", "2006-01", "2006-1-2"}

// parseDate is the seconds since 1970 of a date, in UTC unless it has a zone.
func parseDate(cell string) (float64, bool) {
	if len(cell) < 7 || cell[4] != '-' && cell[4] != '/' {
		return 0, false
	}
	cell = strings.Replace(strings.Replace(cell, "/", "-", 2), "T", " ", 1)
	for _, layout := range dateLayouts {
		if at, err := time.ParseInLocation(layout, cell, time.UTC); err == nil {
			return float64(at.Unix()) + float64(at.Nanosecond())/1e9, true
		}
	}
	return 0, false
}

// timeScale is a readable axis for the times from lo to hi, in seconds since 1970.
func timeScale(lo, hi float64) (unit string, convert func(seconds float64) float64) {
	const day, year = 86400, 365.2425 * 86400
	origin, name, length := math.Floor(lo/day)*day, "days", float64(day)
	switch {
	case hi-lo > 3*year:
		return "year", func(seconds float64) float64 { return math.Round((1970+seconds/year)*1e8) / 1e8 }
	case hi-lo < 3*day:
		name, length = "hours", 3600
	}
	unit = name + " since " + time.Unix(int64(origin), 0).UTC().Format(time.DateOnly)
	return unit, func(seconds float64) float64 { return (seconds - origin) / length }
}
