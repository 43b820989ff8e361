package table

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"hearsay/core/base/field"
)

// kind is what a cell holds.
type kind int

const (
	missing kind = iota
	number
	date // or a time of day
	word
	kinds
)

const (
	decimalDigits = "0123456789"
	numberAdvice  = "write a number as -1234.5, and a date as 2024-01-31"
)

// blanks are the words for a missing value, in lower case.
var blanks = map[string]bool{
	"na": true, "n/a": true, "nan": true, "nat": true, "null": true, "none": true, "missing": true, "inf": true, "-inf": true,
	"infinity": true, "-infinity": true, "#n/a": true, "#div/0!": true, "#value!": true, "#num!": true, "#ref!": true, "#name?": true,
}

// isBlank reports whether a cell is empty, a word for a missing value, or a filler such as *** or --.
func isBlank(cell string) bool {
	digits, unit := splitUnit(cell)
	return strings.Trim(digits, "*?.-–—…") == "" && (unit == "" || digits != "") || blanks[strings.ToLower(cell)]
}

func kindOf(cell string) kind {
	if digits, _ := splitUnit(cell); markOf(digits) != noNumber {
		return number
	}
	if _, ok := parseMoment(cell); ok {
		return date
	}
	if isBlank(cell) {
		return missing
	}
	return word
}

// decimalMark is what a number shows of its writer's convention.
type decimalMark int

const (
	noNumber decimalMark = iota
	unmarked             // 12
	point                // 1.5 or 1,234,567
	comma                // 1,5 or 1.234.567
	doubtful             // 1,234
	dotted               // 1.234, which is in doubt only between semicolons
	decimalMarks
)

func markOf(cell string) decimalMark {
	_, withPoint := parseNumber(cell, point)
	if withPoint && !strings.ContainsAny(cell, ",.") {
		return unmarked
	}
	_, withComma := parseNumber(cell, comma)
	switch {
	case !withPoint && !withComma:
		return noNumber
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

// splitUnit takes a percent or currency sign off a number, as in 12%, -$5, 5 € or ($5) for −5.
func splitUnit(cell string) (digits, unit string) {
	at := strings.IndexFunc(cell, func(r rune) bool {
		return r == '%' || r == '$' || r > unicode.MaxASCII && (r == '‰' || unicode.Is(unicode.Sc, r))
	})
	if at < 0 {
		return cell, ""
	}
	_, size := utf8.DecodeRuneInString(cell[at:])
	before, after := strings.TrimSpace(cell[:at]), strings.TrimSpace(cell[at+size:])
	if strings.ContainsAny(before, decimalDigits) && strings.ContainsAny(after, decimalDigits) {
		return cell, ""
	}
	digits = before + after
	if strings.HasPrefix(digits, "(") && strings.HasSuffix(digits, ")") {
		digits = "-" + digits[1:len(digits)-1]
	}
	return digits, cell[at : at+size]
}
