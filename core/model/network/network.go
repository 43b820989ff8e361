// Package network reads communication graphs, lays them out, and finds the extreme eigenvalues of
// their Laplacian L = D − A.
package network

import (
	"cmp"
	"slices"
	"strconv"
	"sync"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
)

// Limits on a graph.
const (
	MaxNodes = 2000
	MaxEdges = 200_000
)

// Edge joins nodes I < J with a positive weight.
type Edge struct {
	I, J   int
	Weight float64
}

// Graph is an undirected weighted graph.
type Graph struct {
	Nodes int
	Edges []Edge   // sorted and distinct
	Names []string // per node; its number unless the file names it

	positions [][2]float64
	arrange   sync.Once
}

// Key declares a graph in all its forms.
var Key = key.OneOf("graph", "Network", "Who talks to whom. Left out: one node per recorded stream, one for Kouritzin's problem, else a ring of 10.",
	generators, listedForm, nodeLinkForm)

// NodeKey declares a number that names a node, and so changes when nodes are renumbered.
var NodeKey = key.Int("node", "Node", "A node's number, from 0.").AtLeast(0).With("x-node", true)

// The keys that several forms have.
var (
	namesKey     = key.List("names", "Names", "One for each node.", key.String).Show(key.Never)
	positionsKey = key.List("positions", "Positions", "Where each node is drawn; scaled only if one lies outside the unit square.", key.Pair).Show(key.Never).NoCarry()
	directedKey  = key.Bool("directed", "Directed", "Consensus needs an undirected graph.").With("const", false).Show(key.Never)
)

// Read reads a generated, listed or node-link graph. Random types draw from seed unless they
// have their own.
func Read(v field.Value, seed int64) *Graph {
	head := v.Pick("type", "nodes", "edges", "links", "directed")
	if directedKey.Or(head, false) {
		directedKey.At(head).Failf(`the graph is directed, but consensus needs each link to carry both ways, with one weight; make it undirected (to_undirected() in NetworkX)`)
	}
	switch {
	case head.Get("nodes").IsList() && (!head.Has("type") || head.Has("edges") || head.Has("links")):
		return readNodeLink(v)
	case !head.Has("type") && (head.Has("edges") || head.Has("links")):
		return readListed(v)
	}
	return generate(v, seed)
}

// Layout places the nodes in the unit square, y up. The result is shared: do not change it.
func (g *Graph) Layout() [][2]float64 {
	g.arrange.Do(func() {
		if g.positions == nil {
			g.positions = stressLayout(g.Nodes, g.Edges)
		}
	})
	return g.positions
}

// CompareEdges is the order of Graph.Edges.
func CompareEdges(a, b Edge) int { return cmp.Or(a.I-b.I, a.J-b.J) }

// Merge lists the edges of two lists in order. Where both have a pair, choose gives its weight,
// and 0 leaves it out.
func Merge(a, b []Edge, choose func(inA, inB float64) float64) []Edge {
	merged := make([]Edge, 0, max(len(a), len(b))+min(len(a), len(b), 64))
	for _, edge := range b {
		before := 0
		for before < len(a) && (a[before].I < edge.I || a[before].I == edge.I && a[before].J < edge.J) {
			before++
		}
		merged, a = append(merged, a[:before]...), a[before:]
		if len(a) > 0 && a[0].I == edge.I && a[0].J == edge.J {
			edge.Weight, a = choose(a[0].Weight, edge.Weight), a[1:]
		}
		if edge.Weight != 0 {
			merged = append(merged, edge)
		}
	}
	return append(merged, a...)
}

// Components lists the nodes of each connected part, in rising order.
func Components(nodes int, edges []Edge) [][]int {
	parts := neighbours(nodes, edges).parts()
	for _, part := range parts {
		slices.Sort(part)
	}
	return parts
}

// adjacency lists each node's neighbours.
type adjacency [][]int

func neighbours(nodes int, edges []Edge) adjacency {
	a := make(adjacency, nodes)
	for _, e := range edges {
		if e.Weight > 0 {
			a[e.I], a[e.J] = append(a[e.I], e.J), append(a[e.J], e.I)
		}
	}
	return a
}

// walk lists the nodes that start reaches, breadth first, and sets their hops, which must be −1.
func (a adjacency) walk(start int, hops []int) []int {
	order := []int{start}
	hops[start] = 0
	for at := 0; at < len(order); at++ {
		for _, next := range a[order[at]] {
			if hops[next] < 0 {
				hops[next] = hops[order[at]] + 1
				order = append(order, next)
			}
		}
	}
	return order
}

// parts lists each connected part, breadth first from its lowest node.
func (a adjacency) parts() (parts [][]int) {
	hops := unreached(len(a))
	for node := range a {
		if hops[node] < 0 {
			parts = append(parts, a.walk(node, hops))
		}
	}
	return parts
}

func unreached(nodes int) []int { return slices.Repeat([]int{-1}, nodes) }

// readNames reads the optional "names" of a generated or listed graph.
func readNames(v field.Value, nodes int) []string {
	names := make([]string, nodes)
	for i := range names {
		names[i] = strconv.Itoa(i)
	}
	if v.Exists() {
		if !v.IsList() || v.Len() != nodes {
			v.Expected("a list of %d names, one for each node", nodes)
		}
		for i, name := range v.Items() {
			names[i] = name.Text()
		}
	}
	return names
}

// readPositions reads optional "positions", scaled only if they leave the unit square.
func readPositions(v field.Value, nodes int) [][2]float64 {
	if !v.Exists() {
		return nil
	}
	if !v.IsList() || v.Len() != nodes {
		v.Expected("a list of %d positions [x, y], one for each node", nodes)
	}
	points := make([][2]float64, nodes)
	for i, item := range v.Items() {
		points[i] = [2]float64(item.Numbers(2))
	}
	if lo, hi := bounds(points); min(lo[0], lo[1]) < 0 || max(hi[0], hi[1]) > 1 {
		return fit(points)
	}
	return points
}

// ReadWeight reads the optional weight of an edge. Zero means that there is no edge.
func ReadWeight(v field.Value) float64 {
	weight := weightKey.Read(v)
	if weight > 0 && weight < 1/field.MaxNumber {
		v.Expected("0, or a weight of at least the limit of %g", 1/field.MaxNumber)
	}
	return weight
}
