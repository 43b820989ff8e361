package network

import (
	"strconv"
	"strings"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
)

var (
	nodeLinkForm = key.Foreign("", "Node-link file", "As NetworkX and D3 write it. Other attributes are allowed.",
		nodeListKey, edgeListKey, linkListKey, positionsKey, directedKey, metropolisKey, multigraphKey).Show(key.IfGiven)
	nodeListKey = key.List("nodes", "Nodes", "Each may have id, name or label, and x and y, pos, or lon and lat.", key.Foreign("", "", "")).Length(1, MaxNodes).Show(key.Summary).Required()
	edgeListKey = linkList("edges")
	linkListKey = linkList("links")
)

func linkList(name string) key.Key[field.Value] {
	link := key.Foreign("", "", "").With("required", `["source","target"]`)
	return key.List(name, "Links", "Each has source and target, and may have weight or value.", link).Show(key.Summary)
}

// IsNodeLink reports whether a whole file is a node-link graph, and not a scenario.
func IsNodeLink(root field.Value) bool {
	if !root.IsObject() {
		return false
	}
	head := root.Pick("nodes", "problem")
	return head.Get("nodes").IsList() && !head.Has("problem")
}

// readNodeLink reads a graph as NetworkX and D3 write it, passing over attributes of their own.
func readNodeLink(v field.Value) *Graph {
	object := nodeLinkForm.Read(v)
	nodes := readNodes(nodeListKey.At(object))
	links := edgeListKey.At(object)
	if linkListKey.Given(object) {
		if links.Exists() {
			links.Failf(`the graph has both "edges" and "links"; keep one`)
		}
		links = linkListKey.At(object)
	}
	if !links.IsList() {
		links.Expected(`a list of edges with "source" and "target", under "edges" or "links"`)
	}
	list, ends := newEdgeList(object, nodes.names), nodes.finderOf(links)
	for _, item := range links.Items() {
		link := item.Pick("source", "target", "weight", "value", "data", "attributes")
		list.add(item, ends.node(link.Get("source")), ends.node(link.Get("target")), linkWeight(link))
	}
	g := list.graph(readPositions(positionsKey.At(object), len(nodes.names)))
	if g.positions == nil {
		g.positions = nodes.positions(g.Given)
	}
	return g
}

// attribute is a key of a node or a link. rustworkx keeps those under "data", and graphology
// under "attributes".
func attribute(item field.Object, name string) field.Value {
	value := item.Get(name)
	for _, holder := range [...]string{"data", "attributes"} {
		if inner := item.Get(holder); !value.Exists() && inner.IsObject() {
			value = inner.Key(name)
		}
	}
	return value
}

// numeral is v, as a number if it is one in quotes: rustworkx writes every attribute as text.
func numeral(v field.Value) (x float64, ok bool) {
	if v.IsNumber() {
		return v.Number(), true
	}
	if !v.IsText() {
		return 0, false
	}
	x, err := strconv.ParseFloat(strings.TrimSpace(v.Text()), 64)
	return x, err == nil
}

// linkWeight is a link's "weight", or else its "value" if that is a number, or else 1.
func linkWeight(link field.Object) float64 {
	given := attribute(link, "weight")
	if !given.Exists() {
		given = attribute(link, "value")
		if _, isNumber := numeral(given); !isNumber {
			return 1
		}
	}
	if weight, isNumber := numeral(given); isNumber && IsWeight(weight) {
		return weight
	}
	return ReadWeight(given)
}
