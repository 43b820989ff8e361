package edit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/pretty"

	"hearsay/core/base/field"
)

// document is a text that keeps its comments and layout through changes. sjson cannot: it reads no
// comments and packs what it adds. So values are found in plain, and text is spliced there.
type document struct {
	text  string
	plain string // text with comments and trailing commas blanked, so every offset is the same
}

func newDocument(text string) *document {
	return &document{text: text, plain: field.Plain(text)}
}

// path is the keys and list positions that lead to a value.
type path []string

// parsePath reads graph.edges.3 and graph.edges[3] alike.
func parsePath(written string) path {
	return strings.FieldsFunc(written, func(r rune) bool { return r == '.' || r == '[' || r == ']' })
}

func (p path) String() string { return strings.Join(p, ".") }

func (p path) last() string { return p[len(p)-1] }

func (p path) equals(other path) bool { return slices.Equal(p, other) }

func isPosition(step string) bool {
	_, err := strconv.Atoi(step)
	return err == nil
}

// to is p continued by keys and list positions.
func (p path) to(steps ...any) path {
	longer := slices.Clone(p)
	for _, step := range steps {
		longer = append(longer, fmt.Sprint(step))
	}
	return longer
}

// within reports whether p is the written path or lies below it.
func (p path) within(written string) bool {
	head := parsePath(written)
	return len(p) >= len(head) && slices.Equal(p[:len(head)], head)
}

// get is the value at p, with its offset in the text; it does not exist if any step is missing.
func (d *document) get(p path) gjson.Result {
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

// set writes the JSON value at p, making the objects that lead to it. The position just past the
// end of a list appends.
func (d *document) set(p path, value string) error {
	if old := d.get(p); old.Exists() {
		d.splice(old.Index, d.endOf(old), d.layOutAt(old.Index, value))
		return nil
	}
	above, key := p[:len(p)-1], p[len(p)-1]
	member := quote(key) + ": "
	position, err := strconv.Atoi(key)
	switch parent := d.get(above); {
	case parent.IsObject():
		d.insert(parent, member, value)
	case parent.IsArray() && err == nil && position == len(parent.Array()):
		d.insert(parent, "", value)
	case parent.Exists() || err == nil && position != 0:
		return fmt.Errorf("cannot set %s: %s has no entry %s", p, above, key)
	case err == nil:
		return d.set(above, "["+value+"]")
	default:
		return d.set(above, "{"+member+value+"}")
	}
	return nil
}

// put is set for a path that is known to have a place.
func (d *document) put(p path, value string) {
	if err := d.set(p, value); err != nil {
		panic(err)
	}
}

// insert adds an entry at the end of an object or list, in the style of the last one.
func (d *document) insert(parent gjson.Result, key, value string) {
	entries := d.spans(parent)
	end := parent.Index + len(parent.Raw) - 1
	if len(entries) == 0 {
		filled := parent.Raw[:1] + key + value + parent.Raw[len(parent.Raw)-1:]
		if strings.Trim(d.text[parent.Index+1:end], blanks) == "" {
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
	at := len(strings.TrimRight(d.text[:end], blanks))
	d.splice(at, at, d.inOwnLineEnds("\n"+indent+key+layOut(value, indent, len(indent)+len(key))))
	if d.commaIn(last.end, at) < 0 {
		d.splice(last.end, last.end, ",")
	}
}

// remove deletes the entry at p, if there is one, and its line if nothing else stands there.
func (d *document) remove(p path) {
	old := d.get(p)
	if !old.Exists() {
		return
	}
	parent := d.get(p[:len(p)-1])
	entries := d.spans(parent)
	i := slices.IndexFunc(entries, func(s span) bool { return s.end == d.endOf(old) })
	start, end := entries[i].start, entries[i].end
	comma := d.commaIn(end, parent.Index+len(parent.Raw)-1)
	if comma >= 0 {
		d.splice(comma, comma+1, "")
	}
	before := strings.TrimRight(d.text[:start], " \t")
	after := strings.TrimLeft(d.text[end:], " \t\r")
	switch {
	case strings.HasSuffix(before, "\n") && strings.HasPrefix(after, "\n"):
		start, end = len(before), len(d.text)-len(after)+1
	case i < len(entries)-1 && !strings.HasPrefix(after, "\n"):
		end = len(d.text) - len(after)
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
func (d *document) commaIn(from, to int) int {
	next := to - len(strings.TrimLeft(d.plain[from:to], blanks+","))
	if at := slices.Index(pretty.Spec([]byte(d.text[from:next])), ','); at >= 0 {
		return from + at
	}
	return -1
}

func (d *document) splice(from, to int, with string) {
	*d = *newDocument(d.text[:from] + with + d.text[to:])
}

func (d *document) lineStart(offset int) int { return strings.LastIndexByte(d.text[:offset], '\n') + 1 }

func (d *document) indentAt(offset int) string {
	line := d.text[d.lineStart(offset):offset]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

func (d *document) layOutAt(offset int, value string) string {
	return d.inOwnLineEnds(layOut(value, d.indentAt(offset), min(offset-d.lineStart(offset), lineWidth/2)))
}

func (d *document) inOwnLineEnds(lines string) string {
	if strings.Contains(d.text, "\r\n") {
		return strings.ReplaceAll(lines, "\n", "\r\n")
	}
	return lines
}

// span is where an entry stands in the text, key included.
type span struct{ start, end int }

func (d *document) spans(parent gjson.Result) (entries []span) {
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
func (d *document) endOf(value gjson.Result) int {
	if value.Type == gjson.Number {
		return len(d.text) - len(strings.TrimLeft(d.text[value.Index:], "−0123456789.eE+-"))
	}
	return value.Index + len(value.Raw)
}

const blanks = " \t\r\n"
