package graphfile

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"hearsay/core/base/wording"
	"hearsay/core/model/network"
)

// element is a node or an edge of GML or GraphML, the formats that declare each with attributes.
type element struct {
	line int
	attributes
	isGroup bool
}

func newElement(line int) *element { return &element{line: line, attributes: attributes{}} }

// declared gathers elements. Edges wait for the end, since they may come before their nodes.
type declared struct {
	*graph
	edges []declaredEdge
	ids   map[string]bool // as they are written
}

type declaredEdge struct {
	line           int
	source, target string
	weight         float64
	directed       string // "" if the edge does not say
}

func newDeclared(g *graph) *declared {
	g.addUp = true
	return &declared{graph: g, ids: map[string]bool{}}
}

// addNode takes a node. In a drawing, y points down.
func (d *declared) addNode(e *element, isDrawing bool) {
	id, hasID := e.attributes["id"]
	switch {
	case !hasID:
		refuse(e.line, "this node has no id")
	case d.ids[id]:
		refuse(e.line, "an earlier node has the id %s too", quoted(id))
	}
	d.ids[id] = true
	n := d.node(e.line, id)
	if pos := strings.FieldsFunc(e.attributes["pos"], func(r rune) bool { return strings.ContainsRune("()[], !", r) }); len(pos) >= 2 && e.attributes["x"] == "" {
		e.attributes["x"], e.attributes["y"] = pos[0], pos[1]
	}
	if y, isNumber := number(e.attributes["y"]); isNumber && isDrawing {
		e.attributes["y"] = wording.Exact(0 - y)
	}
	n.attributes, n.isGroup = e.attributes, e.isGroup
}

// addEdge takes an edge. As in a node-link graph, a "value" is its weight only if it is a number.
func (d *declared) addEdge(e *element) {
	if len(d.edges) == 2*network.MaxEdges {
		refuse(e.line, "%v", errTooManyEdges)
	}
	edge := declaredEdge{e.line, e.attributes["source"], e.attributes["target"], 1, e.attributes["directed"]}
	weight := e.attributes["weight"]
	if _, isNumber := number(e.attributes["value"]); isNumber && weight == "" {
		weight = e.attributes["value"]
	}
	if weight != "" {
		edge.weight = readWeight(e.line, weight)
	}
	d.edges = append(d.edges, edge)
}

// drawnArrows sets the direction of an edge of yEd, which calls every graph directed: only an
// arrowhead at just one end makes a link one-way.
func (e *element) drawnArrows(atSource, atTarget string) {
	isArrow := func(head string) bool { return head != "" && head != "none" }
	e.attributes["directed"] = "false"
	if isArrow(atSource) != isArrow(atTarget) {
		e.attributes["directed"] = "true"
	}
	if isArrow(atSource) {
		e.attributes["source"], e.attributes["target"] = e.attributes["target"], e.attributes["source"]
	}
}

// finish links the nodes.
func (d *declared) finish(directed bool) {
	for _, e := range d.edges {
		var ends [2]*node
		for i, id := range [2]string{e.source, e.target} {
			if ends[i] = d.byID[norm.NFC.String(id)]; ends[i] == nil {
				refuse(e.line, "this edge has the %s %s, which is the id of no node", [2]string{"source", "target"}[i], quoted(id))
			}
		}
		d.link(e.line, ends[0], ends[1], e.weight, isTrue(e.directed) || (e.directed == "" && directed))
	}
}

func isTrue(text string) bool { return text == "1" || strings.EqualFold(text, "true") }
