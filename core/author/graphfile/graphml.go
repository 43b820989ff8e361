package graphfile

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"maps"
	"strings"

	"hearsay/core/base/field"
	"hearsay/core/base/refusal"
	"hearsay/core/base/wording"
)

// graphMLReader follows the tags of a GraphML file. Nodes in a group belong to the one graph.
type graphMLReader struct {
	*declared
	names    map[string]string     // of attributes, by the id of their key
	defaults map[string]attributes // for "node" and "edge"
	key      xml.StartElement      // the latest <key>
	open     []*element            // the nodes and edges around this place
	text     strings.Builder       // since the latest tag that holds a value
	dataKey  string
	graphs   int
	directed bool
	byYEd    bool
}

func readGraphML(g *graph, text string) {
	r := graphMLReader{declared: newDeclared(g), names: map[string]string{}, defaults: map[string]attributes{"node": {}, "edge": {}}}
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for {
		token, err := decoder.Token()
		line, _ := decoder.InputPos()
		var syntax *xml.SyntaxError
		switch {
		case errors.Is(err, io.EOF) && r.graphs == 0:
			refusal.Raise(errors.New("found no <graph>, which a GraphML file must have"))
		case errors.Is(err, io.EOF):
			r.finish(r.directed)
			return
		case errors.As(err, &syntax):
			refuse(line, "the XML is broken: %s", syntax.Msg)
		case err != nil:
			refusal.Raise(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if name := token.Name.Local; name == "data" || name == "default" || name == "NodeLabel" {
				r.text.Reset()
			}
			r.enter(line, token)
		case xml.CharData:
			r.text.Write(token)
		case xml.EndElement:
			r.close(token.Name.Local)
		}
	}
}

func attribute(tag xml.StartElement, name string) string {
	for _, a := range tag.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func (r *graphMLReader) enter(line int, tag xml.StartElement) {
	switch name := tag.Name.Local; {
	case name == "key":
		r.key, r.names[attribute(tag, "id")] = tag, strings.ToLower(attribute(tag, "attr.name"))
	case name == "hyperedge":
		refuse(line, "a hyperedge joins any number of nodes, but a link joins two; replace it by edges")
	case name == "node" || name == "edge":
		if len(r.open) == field.MaxDepth {
			refuse(line, "groups are nested deeper than the limit of %d", field.MaxDepth)
		}
		e := newElement(line)
		maps.Copy(e.attributes, r.defaults[name])
		for _, a := range tag.Attr {
			e.attributes[a.Name.Local] = a.Value
		}
		r.open = append(r.open, e)
	case len(r.open) > 0:
		r.describe(r.open[len(r.open)-1], tag)
	case name == "graph":
		if r.graphs++; r.graphs > 1 {
			refuse(line, "a second graph starts here; keep one")
		}
		r.directed = attribute(tag, "edgedefault") == "directed"
	}
}

// describe reads a tag within a node or an edge. Geometry, Arrows and NodeLabel are those of yEd.
func (r *graphMLReader) describe(e *element, tag xml.StartElement) {
	switch tag.Name.Local {
	case "data":
		r.dataKey = attribute(tag, "key")
	case "graph":
		e.isGroup = true
	case "Arrows":
		e.drawnArrows(attribute(tag, "source"), attribute(tag, "target"))
	case "Geometry":
		r.byYEd = true
		for axis, size := range map[string]string{"x": "width", "y": "height"} {
			corner, _ := number(attribute(tag, axis))
			length, _ := number(attribute(tag, size))
			e.attributes[axis] = wording.Exact(corner + length/2)
		}
	}
}

func (r *graphMLReader) close(tag string) {
	text := func() string { return strings.TrimSpace(r.text.String()) }
	if tag == "default" {
		for kind, defaults := range r.defaults {
			if owner := attribute(r.key, "for"); owner == kind || owner == "all" || owner == "" {
				defaults.setData(r.names[attribute(r.key, "id")], text())
			}
		}
	}
	if len(r.open) == 0 {
		return
	}
	switch e := r.open[len(r.open)-1]; tag {
	case "data":
		e.setData(cmp.Or(r.names[r.dataKey], r.dataKey), text()) // Gephi leaves some keys undeclared
	case "NodeLabel":
		e.attributes["label"] = cmp.Or(e.attributes["label"], strings.Join(strings.Fields(text()), " "))
	case "node":
		r.open = r.open[:len(r.open)-1]
		r.addNode(e, r.byYEd)
	case "edge":
		r.open = r.open[:len(r.open)-1]
		r.addEdge(e)
	}
}

// setData sets an attribute, unless its name is one that the tags themselves use.
func (a attributes) setData(name, value string) {
	if name != "id" && name != "source" && name != "target" && name != "directed" {
		a[name] = value
	}
}
