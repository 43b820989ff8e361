// Package wording writes numbers and lists for people: in messages, labels and scenario files.
package wording

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Round is x to so many significant digits, as the number that those digits would be read as.
func Round(x float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', digits, 64), 64) // what is written can be read
	return rounded
}

// Exact is x with all its digits, and an exponent only if it is very large or small.
func Exact(x float64) string {
	if size := math.Abs(x); size != 0 && (size < 1e-5 || size >= 1e16) {
		return strconv.FormatFloat(x, 'g', -1, 64)
	}
	return strconv.FormatFloat(x+0, 'f', -1, 64) // adding 0 turns −0 into 0
}

// Figure is x to four significant digits, with a true minus sign.
func Figure(x float64) string {
	return strings.ReplaceAll(fmt.Sprintf("%.6g", Round(x, 4)), "-", "−")
}

// Grouped is n ≥ 0 with commas between its thousands.
func Grouped(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Count is "1 noun" or "n nouns".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// List joins words as a sentence does, and counts those past the first few.
func List(words []string) string {
	const most = 5
	switch last := len(words) - 1; {
	case last < 1:
		return strings.Join(words, "")
	case last < most:
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
	return fmt.Sprintf("%s and %d more", strings.Join(words[:most-1], ", "), len(words)-most+1)
}
