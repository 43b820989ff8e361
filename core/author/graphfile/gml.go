package graphfile

import (
	"cmp"
	"encoding/xml"
	"errors"
	"strings"

	"hearsay/core/base/field"
	"hearsay/core/base/refusal"
)

// resemblesGML reports whether a file starts with pairs of a key and a value, and then a graph.
func resemblesGML(head string) bool {
	s := gmlScanner{rest: head}
	for range 8 {
		key, _ := s.next()
		if value, _ := s.next(); value == "[" {
			return strings.EqualFold(key, "graph")
		}
	}
	return false
}

// gmlReader follows the nested lists of a GML file: graph [ node [ id 0 ] edge [ source 0 … ] ].
type gmlReader struct {
	*declared
	open     []string // the keys of the lists around this place
	current  *element // the node or edge that is open
	graphs   int
	directed bool
	byYEd    bool
}

func readGML(g *graph, text string) {
	r, s := gmlReader{declared: newDeclared(g)}, gmlScanner{rest: text, line: 1}
	for key, more := s.next(); more; key, more = s.next() {
		r.take(key, &s)
	}
	switch {
	case len(r.open) > 0:
		refuse(s.line, "the file ends before the ] that closes %s", quoted(r.open[len(r.open)-1]))
	case r.graphs == 0:
		refusal.Raise(errors.New("found no graph [ … ], which a GML file must have"))
	}
	r.finish(r.directed)
}

// take reads a key with its value, or the end of a list.
func (r *gmlReader) take(key string, s *gmlScanner) {
	if key == "]" && len(r.open) > 0 {
		r.close()
		return
	}
	line := s.line
	if strings.ContainsAny(key[:1], `[]"<0123456789+-.`) {
		refuse(line, "found %s, expected a key of GML, such as node or edge", quoted(key))
	}
	key = strings.ToLower(key)
	switch value, more := s.next(); {
	case !more || value == "]":
		refuse(line, "the key %s has no value", quoted(key))
	case value == "[":
		r.enter(line, key)
	case value == `"`:
		refuse(line, "the text after %s has no closing quote", quoted(key))
	default:
		r.set(key, unescape(strings.Trim(value, `"`)))
	}
}

func (r *gmlReader) enter(line int, key string) {
	r.open = append(r.open, key)
	switch depth := len(r.open); {
	case depth > field.MaxDepth:
		refuse(line, "lists are nested deeper than the limit of %d", field.MaxDepth)
	case depth == 1 && key == "graph":
		if r.graphs++; r.graphs > 1 {
			refuse(line, "a second graph starts here; keep one")
		}
	case depth == 2 && r.open[0] == "graph" && (key == "node" || key == "edge"):
		r.current = newElement(line)
	}
}

func (r *gmlReader) set(key, value string) {
	switch depth := len(r.open); {
	case depth == 0 && key == "creator":
		r.byYEd = value == "yFiles"
	case depth == 1 && key == "directed":
		r.directed = isTrue(value)
	case r.current == nil:
	case depth == 2 && key == "pos": // NetworkX writes a tuple by repeating its key
		r.current.attributes[key] += " " + value
	case depth == 2:
		r.current.attributes[key] = value
	case r.open[2] == "graphics" && r.open[1] == "node" && (key == "x" || key == "y"),
		r.open[2] == "graphics" && (key == "sourcearrow" || key == "targetarrow" || key == "arrow"):
		r.current.attributes[key] = cmp.Or(r.current.attributes[key], value)
	}
}

func (r *gmlReader) close() {
	key, e := r.open[len(r.open)-1], r.current
	if r.open = r.open[:len(r.open)-1]; len(r.open) != 1 || e == nil {
		return
	}
	r.current = nil
	if key == "node" {
		e.isGroup = isTrue(e.attributes["isgroup"])
		r.addNode(e, r.byYEd)
		return
	}
	if r.byYEd && e.attributes["arrow"] == "" { // older versions write "arrow", and the graph's direction holds
		e.drawnArrows(e.attributes["sourcearrow"], e.attributes["targetarrow"])
	}
	r.addEdge(e)
}

// unescape reads the entities, such as &#233; and &amp;, by which GML writes what is not ASCII.
func unescape(text string) string {
	if !strings.Contains(text, "&") {
		return text
	}
	decoder := xml.NewDecoder(strings.NewReader(strings.ReplaceAll(text, "<", "&lt;")))
	decoder.Strict, decoder.Entity = false, xml.HTMLEntity
	token, _ := decoder.Token() // text that cannot be read stays as it is
	if plain, ok := token.(xml.CharData); ok {
		return string(plain)
	}
	return text
}

// gmlScanner splits GML into words, brackets and texts in quotes, and passes over comments.
type gmlScanner struct {
	rest string
	line int
}

func (s *gmlScanner) next() (token string, more bool) {
	for s.rest != "" {
		length := 1
		switch s.rest[0] {
		case '"':
			length = strings.IndexByte(s.rest[1:], '"') + 2
		case '#':
			length = strings.IndexByte(s.rest, '\n')
		case '[', ']', ' ', '\t', '\r', '\n':
		default:
			length = strings.IndexAny(s.rest, "[]\" \t\r\n")
		}
		if length < 0 {
			length = len(s.rest)
		}
		token, s.rest = s.rest[:length], s.rest[length:]
		s.line += strings.Count(token, "\n")
		if token[0] > ' ' && token[0] != '#' {
			return token, true
		}
	}
	return "", false
}
