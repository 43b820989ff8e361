package field

import (
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
)

// document is a file as written, and its root in plain JSON with every value at the same offset.
type document struct {
	text string
	root gjson.Result

	// What is known of large values, by offset. Going through one passes over all its text, and the
	// sections that hold a file's data are gone through several times.
	entries map[int][][2]gjson.Result
	lengths map[int]int
}

// large is a size of value that no fallback of [Value.Or], which borrows its offset, reaches.
const large = 1 << 16

// parse refuses text unless it is JSON, or is made so by [Plain].
func parse(text string) (*document, *Error) {
	json := text
	if _, tooDeep := scanBrackets(json); tooDeep >= 0 || !gjson.Valid(json) { // Valid recurses, so depth comes first
		json = Plain(text)
		if fault := checkSyntax(text, json); fault != nil {
			return nil, fault
		}
	}
	root := gjson.Parse(json)
	root.Index = len(json) - len(strings.TrimLeft(json, space))
	return &document{text, root, map[int][][2]gjson.Result{}, map[int]int{}}, nil
}

// length is the number of entries in a list.
func (d *document) length(list gjson.Result) int {
	if strings.TrimLeft(list.Raw[1:], space)[0] == ']' {
		return 0
	}
	if len(list.Raw) >= large && d.lengths[list.Index] > 0 {
		return d.lengths[list.Index]
	}
	commas, _ := scanBrackets(list.Raw)
	if len(list.Raw) >= large {
		d.lengths[list.Index] = commas + 1
	}
	return commas + 1
}

// forEach is [gjson.Result.ForEach], from memory for a large value with few entries.
func (d *document) forEach(parent gjson.Result, yield func(key, child gjson.Result) bool) {
	const few = 32
	if len(parent.Raw) < large {
		parent.ForEach(yield)
		return
	}
	entries, known := d.entries[parent.Index]
	if !known {
		parent.ForEach(func(key, child gjson.Result) bool {
			entries = append(entries, [2]gjson.Result{key, child})
			return len(entries) <= few
		})
		d.entries[parent.Index] = entries
	}
	if len(entries) > few {
		parent.ForEach(yield)
		return
	}
	for _, entry := range entries {
		if !yield(entry[0], entry[1]) {
			return
		}
	}
}

// pathTo names the value that starts at offset. Only refusals need a path, so values carry none.
func (d *document) pathTo(offset int) string {
	var path strings.Builder
	for at := d.root; at.Type == gjson.JSON && at.Index != offset; {
		parent := at
		at = gjson.Result{}
		d.forEach(parent, func(key, child gjson.Result) bool {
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
