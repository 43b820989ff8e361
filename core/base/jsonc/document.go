// Package jsonc changes values in JSON with comments, and keeps the comments and the layout.
package jsonc

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/pretty"

	"hearsay/core/base/field"
	"hearsay/core/base/refusal"
)

// Document is a text that keeps its comments and layout through changes. sjson cannot: it reads no
// comments and packs what it adds. So values are found in plain, and text is spliced there.
type Document struct {
	Text  string
	plain string // text with comments and trailing commas blanked, so every offset is the same
}

// New is the document of a text that is valid JSON but for comments and trailing commas.
func New(text string) Document {
	return Document{Text: text, plain: field.Plain(text)}
}

// Path is the keys and list positions that lead to a value.
type Path []string

// ParsePath reads graph.edges.3 and graph.edges[3] alike.
func ParsePath(written string) Path {
	return strings.FieldsFunc(written, func(r rune) bool { return r == '.' || r == '[' || r == ']' })
}

func (p Path) String() string { return strings.Join(p, ".") }

// Last is the key or position that ends p.
func (p Path) Last() string { return p[len(p)-1] }

// Equals reports whether two paths are the same.
func (p Path) Equals(other Path) bool { return slices.Equal(p, other) }

// IsPosition reports whether a step of a path is a position in a list.
func IsPosition(step string) bool {
	_, err := strconv.Atoi(step)
	return err == nil
}

// To is p continued by keys and list positions.
func (p Path) To(steps ...any) Path {
	longer := slices.Clone(p)
	for _, step := range steps {
		longer = append(longer, fmt.Sprint(step))
	}
	return longer
}

// Within reports whether p is the written path or lies below it.
func (p Path) Within(written string) bool {
	head := ParsePath(written)
	return len(p) >= len(head) && slices.Equal(p[:len(head)], head)
}

// Get is the value at p, with its offset in the text; it does not exist if any step is missing.
func (d *Document) Get(p Path) gjson.Result {
	value := gjson.Parse(d.plain)
	value.Index = len(d.plain) - len(strings.TrimLeft(d.plain, blanks))
	value.Raw = strings.Trim(d.plain, blanks)
	for _, step := range p {
		if value.Type != gjson.JSON {
			return gjson.Result{}
		}
		value = value.Get(gjson.Escape(step))
	}
	return value
}

// Len counts the entries of the object or list at p.
func (d *Document) Len(p Path) int { return len(d.spans(d.Get(p))) }

// Set writes the JSON value at p, making the objects that lead to it. The position just past the
// end of a list appends.
func (d *Document) Set(p Path, value string) error {
	if old := d.Get(p); old.Exists() {
		d.splice(old.Index, d.endOf(old), d.layOutAt(old.Index, value))
		return nil
	}
	above, key := p[:len(p)-1], p[len(p)-1]
	member := Quote(key) + ": "
	position, err := strconv.Atoi(key)
	switch parent := d.Get(above); {
	case parent.IsObject():
		d.insert(parent, member, value)
	case parent.IsArray() && err == nil && position == len(parent.Array()):
		d.insert(parent, "", value)
	case parent.Exists() || err == nil && position != 0:
		return fmt.Errorf("cannot set %s: %s has no entry %s", p, above, key)
	case err == nil:
		return d.Set(above, "["+value+"]")
	default:
		return d.Set(above, "{"+member+value+"}")
	}
	return nil
}

// Put is Set that raises its error as a refusal.
func (d *Document) Put(p Path, value string) {
	refusal.Check(d.Set(p, value))
}

// insert adds an entry at the end of an object or list, in the style of the last one.
func (d *Document) insert(parent gjson.Result, key, value string) {
	entries := d.spans(parent)
	end := parent.Index + len(parent.Raw) - 1
	if len(entries) == 0 {
		filled := parent.Raw[:1] + key + value + parent.Raw[len(parent.Raw)-1:]
		if strings.Trim(d.Text[parent.Index+1:end], blanks) == "" {
			d.splice(parent.Index, end+1, d.layOutAt(parent.Index, filled))
		} else {
			d.splice(parent.Index+1, parent.Index+1, key+layOut(value, "", 0))
		}
		return
	}
	last := entries[len(entries)-1]
	if !strings.Contains(d.plain[last.end:end], "\n") {
		d.splice(last.end, last.end, ", "+key+layOut(value, d.indentAt(last.start), 0))
		return
	}
	// The new line goes below any comments that follow the last entry.
	indent := d.indentAt(last.start)
	at := len(strings.TrimRight(d.Text[:end], blanks))
	d.splice(at, at, d.inOwnLineEnds("\n"+indent+key+layOut(value, indent, len(indent)+len(key))))
	if d.commaIn(last.end, at) < 0 {
		d.splice(last.end, last.end, ",")
	}
}

// Remove deletes the entry at p, if there is one, and its line if nothing else stands there.
func (d *Document) Remove(p Path) {
	old := d.Get(p)
	if !old.Exists() {
		return
	}
	parent := d.Get(p[:len(p)-1])
	entries := d.spans(parent)
	i := slices.IndexFunc(entries, func(s span) bool { return s.end == d.endOf(old) })
	start, end := entries[i].start, entries[i].end
	comma := d.commaIn(end, parent.Index+len(parent.Raw)-1)
	if comma >= 0 {
		d.splice(comma, comma+1, "")
	}
	before := strings.TrimRight(d.Text[:start], " \t")
	after := strings.TrimLeft(d.Text[end:], " \t\r")
	switch {
	case strings.HasSuffix(before, "\n") && strings.HasPrefix(after, "\n"):
		start, end = len(before), len(d.Text)-len(after)+1
	case i < len(entries)-1 && !strings.HasPrefix(after, "\n"):
		end = len(d.Text) - len(after)
	case !strings.HasSuffix(before, "\n"):
		start = len(before)
	}
	d.splice(start, end, "")
	if comma < 0 && i > 0 {
		comma = d.commaIn(entries[i-1].end, start)
		d.splice(comma, comma+1, "")
	}
}

// commaIn is the offset of the comma that follows a value ending at from, before to, or −1.
func (d *Document) commaIn(from, to int) int {
	next := to - len(strings.TrimLeft(d.plain[from:to], blanks+","))
	if at := slices.Index(pretty.Spec([]byte(d.Text[from:next])), ','); at >= 0 {
		return from + at
	}
	return -1
}

func (d *Document) splice(from, to int, with string) {
	*d = New(d.Text[:from] + with + d.Text[to:])
}

func (d *Document) lineStart(offset int) int { return strings.LastIndexByte(d.Text[:offset], '\n') + 1 }

func (d *Document) indentAt(offset int) string {
	line := d.Text[d.lineStart(offset):offset]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

func (d *Document) layOutAt(offset int, value string) string {
	return d.inOwnLineEnds(layOut(value, d.indentAt(offset), min(offset-d.lineStart(offset), lineWidth/2)))
}

func (d *Document) inOwnLineEnds(lines string) string {
	if strings.Contains(d.Text, "\r\n") {
		return strings.ReplaceAll(lines, "\n", "\r\n")
	}
	return lines
}

// span is where an entry stands in the text, key included.
type span struct{ start, end int }

func (d *Document) spans(parent gjson.Result) (entries []span) {
	parent.ForEach(func(key, value gjson.Result) bool {
		entry := span{value.Index, d.endOf(value)}
		if parent.IsObject() {
			entry.start = key.Index
		}
		entries = append(entries, entry)
		return true
	})
	return entries
}

// endOf is where a value ends in the text. A number with a typeset minus is longer there.
func (d *Document) endOf(value gjson.Result) int {
	if value.Type == gjson.Number {
		return len(d.Text) - len(strings.TrimLeft(d.Text[value.Index:], "−0123456789.eE+-"))
	}
	return value.Index + len(value.Raw)
}

const blanks = " \t\r\n"
