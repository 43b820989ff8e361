package jsonc

import (
	"strings"

	"github.com/tidwall/gjson"
)

const lineWidth = 100

// layOut writes a JSON value as a person would: on one line where it fits after the used columns,
// else an entry a line. The objects of a list always have lines of their own, and numbers share them.
func layOut(value, indent string, used int) string {
	return layOutValue(gjson.Parse(value), indent, used)
}

func layOutValue(value gjson.Result, indent string, used int) string {
	if value.Type != gjson.JSON {
		return strings.TrimRight(value.Raw, blanks)
	}
	inner := indent + "  "
	var entries []string
	value.ForEach(func(key, entry gjson.Result) bool {
		name := ""
		if value.IsObject() {
			name = key.Raw + ": "
		}
		entries = append(entries, name+layOutValue(entry, inner, len(inner)+len(name)))
		return true
	})
	opening, closing, pad := "[", "]", ""
	if value.IsObject() {
		opening, closing, pad = "{", "}", " "
	}
	if len(entries) == 0 {
		return opening + closing
	}
	line := opening + pad + strings.Join(entries, ", ") + pad + closing
	if used+len(line) < lineWidth && !strings.Contains(line, "\n") && !strings.HasPrefix(line, "[{") {
		return line
	}
	var lines strings.Builder
	column := lineWidth
	for i, entry := range entries {
		if i > 0 {
			lines.WriteByte(',')
		}
		if value.IsObject() || entry[0] == '{' || column+len(entry)+3 > lineWidth {
			lines.WriteString("\n" + inner + entry)
			column = len(inner) + len(entry)
		} else {
			lines.WriteString(" " + entry)
			column += len(entry) + 2
		}
	}
	return opening + lines.String() + "\n" + indent + closing
}

// Quote is text as a JSON string.
func Quote(text string) string { return string(gjson.AppendJSONString(nil, text)) }
