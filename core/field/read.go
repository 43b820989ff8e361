// Package field reads JSON strictly, and says where and why it refuses a value.
//
// A reader asks a [Value] for the type and range that it needs. A value that does not fit ends
// the enclosing [Read] with an [*Error], so readers hold no error handling of their own.
package field

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/pretty"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits on a file.
const (
	MaxBytes = 32 << 20
	MaxDepth = 64
)

// Text decodes a file saved as UTF-8, or as UTF-16 with its byte-order mark.
func Text(file []byte) (string, error) {
	if len(file) > MaxBytes {
		return "", &Error{Message: fmt.Sprintf("the file is larger than the limit of %d MB", MaxBytes>>20)}
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), file)
	if err != nil || bytes.IndexByte(text, 0) >= 0 { // UTF-16 without its mark passes for UTF-8 with NULs
		return "", &Error{Message: "the file is not text in UTF-8 or UTF-16: it may be a picture or another binary file, or need saving as UTF-8"}
	}
	return string(text), nil
}

// Plain is text as plain JSON, with every value at the same offset: comments, trailing commas and
// no-break spaces are blanked, and the typeset minus in a number becomes a hyphen.
func Plain(text string) string {
	json := pretty.SpecInPlace([]byte(text))
	if !strings.Contains(text, "−") && !strings.Contains(text, "\u00a0") {
		return string(json)
	}
	for i := range outsideQuotes(json) {
		switch rest := json[i:]; {
		case bytes.HasPrefix(rest, []byte("\u00a0")):
			copy(rest, "  ")
		case bytes.HasPrefix(rest, []byte("−")):
			end := len(rest) - len(bytes.TrimLeft(rest, "−0123456789.eE+-"))
			number := bytes.ReplaceAll(rest[:end], []byte("−"), []byte("-"))
			copy(rest, append(number, bytes.Repeat([]byte(" "), end-len(number))...))
		}
	}
	return string(json)
}

// outsideQuotes yields the offsets in json that are not part of a string.
func outsideQuotes[T string | []byte](json T) iter.Seq[int] {
	return func(yield func(int) bool) {
		quoted := false
		for i := 0; i < len(json); i++ {
			switch {
			case json[i] == '"':
				quoted = !quoted
			case quoted && json[i] == '\\':
				i++
			case !quoted && !yield(i):
				return
			}
		}
	}
}

// Read parses file, which may have comments and trailing commas, and gives its root to read.
// The error, if any, is an [*Error].
func Read[T any](file []byte, read func(root Value) T) (result T, err error) {
	text, err := Text(file)
	if err != nil {
		return result, err
	}
	doc := &document{text: text, json: Plain(text)}
	start := len(doc.json) - len(strings.TrimLeft(doc.json, " \t\r\n"))
	if start == len(doc.json) {
		return result, &Error{Message: "the file is empty"}
	}
	if refusal := doc.checkSyntax(); refusal != nil {
		return result, refusal
	}
	defer func() {
		if cause := recover(); cause != nil {
			var refusal *Error
			if err, _ = cause.(error); !errors.As(err, &refusal) {
				panic(cause)
			}
		}
	}()
	root := gjson.Parse(doc.json)
	root.Index = start
	return read(Value{doc: doc, json: root}), nil
}

// document holds a file as written, and as plain JSON with every value at the same offset.
type document struct{ text, json string }

// pathTo names the value that starts at offset. Only refusals need a path, so values carry none.
func (d *document) pathTo(offset int) string {
	var path strings.Builder
	for at := gjson.Parse(d.json); at.Type == gjson.JSON; {
		parent := at
		at = gjson.Result{}
		parent.ForEach(func(key, child gjson.Result) bool {
			if offset >= child.Index+len(child.Raw) {
				return true
			}
			if offset < child.Index {
				return false
			}
			if parent.IsArray() {
				fmt.Fprintf(&path, "[%d]", key.Int())
			} else {
				path.WriteString("." + excerpt(key.Str))
			}
			at = child
			return false
		})
	}
	return strings.TrimPrefix(path.String(), ".")
}
