package edit

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"hearsay/core/base/jsonc"
	"hearsay/core/base/seq"
	"hearsay/core/base/wording"
)

// depth is the number of lists around the numbers or text of a value, which may be absent.
// It is −1 for a value that holds objects.
func depth(r rule, value gjson.Result) int {
	switch form := r.form(value); {
	case r["x-show"].Str == "rows":
		return 2
	case form.allows("object"):
		return -1
	case !form.allows("array") && value.Exists() && value.Type == gjson.Null:
		return depth(r, gjson.Result{})
	case !form.allows("array"):
		return 0
	case form.child("0")["oneOf"].Exists():
		return -1
	default:
		inner := depth(form.child("0"), firstOf(value))
		if inner < 0 {
			return -1
		}
		return inner + 1
	}
}

// formatTyped writes a list's entries between commas, and a list of lists a row on each line.
func formatTyped(value gjson.Result) string {
	switch {
	case value.Type == gjson.Number:
		return wording.Exact(value.Num)
	case !value.IsArray():
		return value.String()
	}
	entries := seq.Map(value.Array(), formatTyped)
	if firstOf(value).IsArray() {
		return strings.Join(entries, "\n")
	}
	return strings.Join(entries, ", ")
}

// parseTyped is the JSON for what was typed in place of old. What is not understood becomes a
// string, which the scenario's reader refuses with its reason.
func parseTyped(r rule, old gjson.Result, typed string) string {
	typed = strings.TrimSpace(typed)
	lines := strings.FieldsFunc(typed, func(r rune) bool { return r == '\n' || r == ';' })
	switch form, lists := r.form(old), depth(r, old); {
	case lists == 2, lists == 1 && len(lines) > 1 && r["anyOf"].Exists():
		return listOf(lines, parseRow)
	case lists == 1:
		return parseRow(strings.Join(lines, ","))
	case form.allows("boolean") && (typed == "true" || typed == "false"):
		return typed
	case form.allows("string") && !form.allows("number"):
		return jsonc.Quote(typed)
	case thousands.MatchString(typed) && (form.allows("integer") || r["x-slider"].Get("max").Num >= 1000): // elsewhere 1,500 may mean 1.5
		return parseTerm(strings.NewReplacer(",", "", " ", "").Replace(typed))
	}
	return parseTerm(typed)
}

var thousands = regexp.MustCompile(`^-?[1-9]\d{0,2}([, ]\d{3})+$`)

// parseRow splits at the commas outside brackets, and at spaces between plain numbers.
func parseRow(line string) string {
	var cells []string
	for _, piece := range strings.Split(line, ",") {
		if last := len(cells) - 1; last >= 0 && strings.Count(cells[last], "(") > strings.Count(cells[last], ")") {
			cells[last] += "," + piece
		} else {
			cells = append(cells, piece)
		}
	}
	var terms []string
	for _, cell := range cells {
		words := strings.Fields(cell)
		if strings.Contains(listOf(words, parseTerm), `"`) {
			words = []string{strings.TrimSpace(cell)}
		}
		terms = append(terms, words...)
	}
	return listOf(terms, parseTerm)
}

func parseTerm(typed string) string {
	plain := strings.ReplaceAll(typed, "−", "-")
	if x, err := strconv.ParseFloat(plain, 64); err == nil && strings.Trim(plain, "0123456789+-.eE") == "" {
		return wording.Exact(x)
	}
	return jsonc.Quote(typed)
}

func numbers(xs ...float64) string { return listOf(xs, wording.Exact) }

func list(entries []string) string { return "[" + strings.Join(entries, ", ") + "]" }

func listOf[T any](items []T, write func(T) string) string { return list(seq.Map(items, write)) }
