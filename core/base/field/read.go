// Package field reads JSON strictly, and says where and why it refuses a value.
//
// A reader asks a [Value] for the type and range that it needs. A value that does not fit ends
// the enclosing [Read] with an [*Error], so readers hold no error handling of their own.
package field

import (
	"bytes"
	"fmt"
	"iter"
	"strings"
	"unicode/utf8"

	"hearsay/core/base/refusal"

	"github.com/tidwall/pretty"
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
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil || !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 { // UTF-16 without its mark passes for UTF-8 with NULs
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
func outsideQuotes(json []byte) iter.Seq[int] {
	return func(yield func(int) bool) {
		var state uint8
		for i := range json {
			if state == outside && !yield(i) {
				return
			}
			state = moves[state][json[i]].next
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
	doc, fault := parse(text)
	if fault != nil {
		return result, fault
	}
	defer refusal.Catch(&err)
	return read(Value{doc: doc, json: doc.root}), nil
}
