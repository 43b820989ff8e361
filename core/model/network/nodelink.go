package network

import (
	"strconv"
	"strings"

	"github.com/tidwall/pretty"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
)

var (
	nodeLinkForm = key.Foreign("", "Node-link file", "As NetworkX and D3 write it. Other attributes are allowed.",
		nodeListKey, edgeListKey, linkListKey, positionsKey, directedKey, multigraphKey).Show(key.IfGiven)
	nodeListKey = key.List("nodes", "Nodes", "Each may have id, name or label, and x and y or pos.", key.Foreign("", "", "")).Length(1, MaxNodes).Show(key.Summary).Required()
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
	list := newEdgeList(object, nodes.names)
	for _, item := range links.Items() {
		link := item.Pick("source", "target", "weight", "value")
		weight := link.Get("weight")
		if !weight.Exists() {
			weight = link.Get("value")
		}
		list.add(item, nodes.find(link.Get("source")), nodes.find(link.Get("target")), ReadWeight(weight))
	}
	positions := readPositions(positionsKey.At(object), len(nodes.names))
	if positions == nil && len(nodes.positions) == len(nodes.names) {
		positions = fit(nodes.positions)
	}
	return list.graph(positions)
}

// nodeList is the "nodes" of a node-link graph.
type nodeList struct {
	names     []string
	ids       map[string]int // empty where nodes have no id
	positions [][2]float64   // of the nodes that have one
}

func readNodes(v field.Value) nodeList {
	list := nodeList{ids: map[string]int{}}
	identified := v.First().Pick("id").Has("id")
	for i, item := range v.Items() {
		if i == MaxNodes {
			item.Failf("the graph has more than the limit of %d nodes", MaxNodes)
		}
		node := item.Pick("id", "name", "label", "x", "y", "pos")
		if node.Has("id") != identified {
			item.Failf(`some nodes have an "id" and some have none; give one to all or to none`)
		}
		if id := node.Get("id"); identified {
			if _, taken := list.ids[identity(id)]; taken {
				id.Expected("an id that no earlier node has")
			}
			list.ids[identity(id)] = i
		}
		list.names = append(list.names, nodeName(node, i))
		if at, known := nodePosition(node); known {
			list.positions = append(list.positions, at)
		}
	}
	return list
}

// nodePosition reads "x" and "y", or "pos". Where they are not numbers, they mean something else.
func nodePosition(node field.Object) (at [2]float64, known bool) {
	x, y := node.Get("x"), node.Get("y")
	if pos := node.Get("pos"); (!x.IsNumber() || !y.IsNumber()) && pos.IsList() {
		for i, item := range pos.Items() {
			if i == 1 {
				x, y = pos.First(), item
				break
			}
		}
	}
	if !x.IsNumber() || !y.IsNumber() {
		return at, false
	}
	return [2]float64{x.Number(), y.Number()}, true
}

func nodeName(node field.Object, index int) string {
	for _, key := range []string{"name", "label", "id"} {
		switch v := node.Get(key); {
		case v.IsText() && v.Text() != "":
			return v.Text()
		case v.IsNumber() || v.IsList():
			return identity(v)
		}
	}
	return strconv.Itoa(index)
}

// identity is the same for equal ids, however they are written. NetworkX writes tuples as lists.
func identity(id field.Value) string {
	switch {
	case id.IsText():
		return `"` + id.Text()
	case id.IsNumber() && strings.ContainsAny(id.Raw(), ".eE"): // whole numbers keep all their digits
		return strconv.FormatFloat(id.Number(), 'f', -1, 64)
	}
	return string(pretty.Ugly([]byte(id.Raw())))
}

// find is the node that the endpoint of a link names.
func (l nodeList) find(end field.Value) int {
	if end.IsObject() { // a D3 simulation replaces endpoints by the nodes themselves
		key := "id"
		if len(l.ids) == 0 {
			key = "index"
		}
		end = end.Pick(key).Get(key)
	}
	if len(l.ids) == 0 {
		return readIndex(end, len(l.names))
	}
	node, found := l.ids[identity(end)]
	if !found {
		end.Expected(`the "id" of one of the nodes`)
	}
	return node
}
