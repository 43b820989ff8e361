package network

import (
	"slices"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
)

var (
	listedForm    = key.Object("", "Listed", "Any graph, link by link.", countKey.Required(), edgesKey, namesKey, positionsKey, directedKey, metropolisKey, multigraphKey).Start("listed")
	edgesKey      = key.List("edges", "Links", "One on each line: node, node and, if it is not 1, weight.", key.Tuple(2, NodeKey, NodeKey, key.Real.AtLeast(0))).Required()
	multigraphKey = key.Bool("multigraph", "Multigraph", "The weights of a repeated pair add.").Default(false).Show(key.Never)
)

// readListed reads {"nodes": 4, "edges": [[0, 1, 0.5], [1, 2]]}.
func readListed(v field.Value) *Graph {
	object := listedForm.Read(v)
	nodes := countKey.In(object)
	list := newEdgeList(object, readNames(namesKey.At(object), nodes))
	const shape = "an edge [i, j] or [i, j, weight]"
	for _, edge := range edgesKey.At(object).Items() {
		if !edge.IsList() {
			edge.Expected(shape)
		}
		ends, weight, count := [2]int{}, 1.0, 0
		for i, item := range edge.Items() {
			switch count++; {
			case i < 2:
				ends[i] = readIndex(item, nodes)
			case i == 2:
				weight = ReadWeight(item)
			}
		}
		if count < 2 || count > 3 {
			edge.Expected(shape)
		}
		list.add(edge, ends[0], ends[1], weight)
	}
	return list.graph(readPositions(positionsKey.At(object), nodes))
}

func readIndex(v field.Value, nodes int) int {
	if !v.IsNumber() || v.Number() >= float64(nodes) {
		v.Expected("a node's number from 0 to %d (nodes count from 0)", nodes-1)
	}
	return v.Int(0, nodes-1)
}

// edgeList gathers the edges that a file lists, in any order and perhaps more than once.
type edgeList struct {
	*Graph
	multigraph bool
	places     map[int]int // pair → index in Given
}

func newEdgeList(graph field.Object, names []string) *edgeList {
	g := &Graph{Nodes: len(names), Names: names, Directed: directedKey.In(graph)}
	return &edgeList{g, multigraphKey.In(graph), map[int]int{}}
}

func (l *edgeList) add(source field.Value, i, j int, weight float64) {
	if i == j {
		return // a self-loop adds nothing to the Laplacian
	}
	edge := l.Edge(i, j, weight)
	pair := edge.I*MaxNodes + edge.J
	place, seen := l.places[pair]
	switch {
	case !seen && len(l.Given) == MaxEdges:
		source.Failf("the graph has more than the limit of %d edges", MaxEdges)
	case !seen:
		l.places[pair] = len(l.Given)
		l.Given = append(l.Given, edge)
	case l.multigraph:
		l.Given[place].Weight += weight
	case l.Given[place].Weight != weight:
		source.Failf(`the edge between %q and %q is listed with two weights, %g and %g; keep one, or set "multigraph": true to add them`,
			l.Names[edge.I], l.Names[edge.J], l.Given[place].Weight, weight)
	}
}

func (l *edgeList) graph(positions [][2]float64) *Graph {
	l.Given, l.positions = slices.DeleteFunc(l.Given, func(e Edge) bool { return e.Weight == 0 }), positions
	slices.SortFunc(l.Given, CompareEdges)
	return l.Graph
}
