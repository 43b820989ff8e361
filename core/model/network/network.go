// Package network reads communication graphs, lays them out, and finds the extreme eigenvalues of
// their Laplacian L = D − A.
package network

import (
	"cmp"
	"slices"
	"strconv"
	"sync"

	"golang.org/x/text/unicode/norm"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
)

// Limits on a graph.
const (
	MaxNodes = 2000
	MaxEdges = 200_000
)

// Edge is a link with a positive weight. Nodes I < J hear each other, unless it is one-way: then
// only J hears I, and either may be the larger.
type Edge struct {
	I, J   int
	Weight float64
	OneWay bool
}

// Graph is a weighted graph.
type Graph struct {
	Nodes      int
	Edges      []Edge   // sorted and distinct
	Given      []Edge   // the same, with the weights in the file
	Names      []string // per node; its number unless the file names it
	Directed   bool     // every edge is one-way
	Metropolis bool     // the weights follow from the degrees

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
	namesKey      = key.List("names", "Names", "One for each node.", key.String).Show(key.Never)
	positionsKey  = key.List("positions", "Positions", "Where each node is drawn; scaled only if one lies outside the unit square.", key.Pair).Show(key.Never).NoCarry()
	directedKey   = key.Bool("directed", "Directed", "Each link carries one way: its second node, the target, hears its first.").Default(false).NoCarry()
	metropolisKey = key.Bool("metropolis", "Metropolis weights", "aᵢⱼ = 1/(1 + the larger degree of i and j), in place of the given weights.").Default(false)
)

// Read reads a generated, listed or node-link graph. Random types draw from seed unless they
// have their own.
func Read(v field.Value, seed int64) (g *Graph) {
	switch head := v.Pick("type", "nodes", "edges", "links"); {
	case head.Get("nodes").IsList() && (!head.Has("type") || head.Has("edges") || head.Has("links")):
		g = readNodeLink(v)
	case !head.Has("type") && (head.Has("edges") || head.Has("links")):
		g = readListed(v)
	default:
		g = generate(v, seed)
	}
	g.Metropolis = metropolisKey.Read(metropolisKey.Peek(v))
	g.Edges = g.Weigh(g.Given)
	return g
}

// Edge is the link from i to j, as g lists it.
func (g *Graph) Edge(i, j int, weight float64) Edge {
	if g.Directed {
		return Edge{i, j, weight, true}
	}
	return Edge{I: min(i, j), J: max(i, j), Weight: weight}
}

// LinkName names the link from i to j by its ends.
func (g *Graph) LinkName(i, j int) string {
	if g.Directed {
		return g.Names[i] + "→" + g.Names[j]
	}
	return g.Names[i] + "–" + g.Names[j]
}

// Weigh gives edges among the nodes of g the weights that g asks for. The degrees in a one-way
// link's Metropolis weight count those who hear I and those whom J hears.
func (g *Graph) Weigh(edges []Edge) []Edge {
	if !g.Metropolis {
		return edges
	}
	hearers, speakers := arcs(g.Nodes, edges)
	weighed := slices.Clone(edges)
	for at, e := range weighed {
		weighed[at].Weight = 1 / float64(1+max(len(hearers[e.I]), len(speakers[e.J])))
	}
	return weighed
}

// Layout places the nodes in the unit square, y up. The result is shared: do not change it.
func (g *Graph) Layout() [][2]float64 {
	g.arrange.Do(func() {
		if g.positions == nil {
			g.positions = stressLayout(g.Nodes, mirrored(g.Edges))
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
			names[i] = norm.NFC.String(name.Text())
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
	points := field.Each(v, func(item field.Value) [2]float64 { return [2]float64(item.Numbers(2)) })
	if lo, hi := bounds(points); min(lo[0], lo[1]) < 0 || max(hi[0], hi[1]) > 1 {
		return fit(points)
	}
	return points
}

// IsWeight reports whether x can be the weight of an edge.
func IsWeight(x float64) bool { return x == 0 || (x >= 1/field.MaxNumber && x <= field.MaxNumber) }

// ReadWeight reads the optional weight of an edge. Zero means that there is no edge.
func ReadWeight(v field.Value) float64 {
	weight := weightKey.Read(v)
	if !IsWeight(weight) {
		v.Expected("0, or a weight of at least the limit of %g", 1/field.MaxNumber)
	}
	return weight
}
