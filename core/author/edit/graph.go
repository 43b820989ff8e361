package edit

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/tidwall/gjson"

	"hearsay/core/base/jsonc"
	"hearsay/core/model/network"
)

// listing is a graph link by link, with the places of its nodes, so that they stay put as it changes.
type listing struct {
	edges     []network.Edge
	names     []string // nil for nodes that are known by their numbers
	positions [][2]float64

	directed, metropolis bool
}

func (c *change) listing() *listing {
	g := c.shown.Graph
	return &listing{edges: slices.Clone(g.Given), names: ownNames(g), positions: slices.Clone(g.Layout()), directed: g.Directed, metropolis: g.Metropolis}
}

// ownNames are those of the nodes, or nil if they are known by their numbers.
func ownNames(g *network.Graph) []string {
	for node, name := range g.Names {
		if name != strconv.Itoa(node) {
			return slices.Clone(g.Names)
		}
	}
	return nil
}

func (c *change) isListed() bool {
	return c.Get(graphPath.To("edges")).Exists() && c.Get(graphPath.To("nodes")).Type == gjson.Number
}

func (l *listing) String() string {
	more := ""
	if l.directed {
		more += `, "directed": true`
	}
	if l.metropolis {
		more += `, "metropolis": true`
	}
	if l.names != nil {
		more += `, "names": ` + listOf(l.names, jsonc.Quote)
	}
	return fmt.Sprintf(`{"nodes": %d, "edges": %s%s, "positions": %s}`, len(l.positions), listOf(l.edges, writeEdge), more, listOf(l.positions, writePosition))
}

// typical is link with the median weight of the graph.
func (l *listing) typical(link network.Edge) network.Edge {
	link.Weight = 1
	if len(l.edges) > 0 {
		byWeight := slices.SortedFunc(slices.Values(l.edges), func(a, b network.Edge) int { return cmp.Compare(a.Weight, b.Weight) })
		link.Weight = byWeight[len(byWeight)/2].Weight
	}
	return link
}

func (l *listing) add(link network.Edge) { l.edges = append(l.edges, l.typical(link)) }

func writeEdge(e network.Edge) string {
	if e.Weight == 1 {
		return numbers(float64(e.I), float64(e.J))
	}
	return numbers(float64(e.I), float64(e.J), e.Weight)
}

func writePosition(at [2]float64) string {
	share := func(x float64) float64 { return math.Round(min(max(x, 0), 1)*1e4) / 1e4 }
	return numbers(share(at[0]), share(at[1]))
}

func (c *change) checkNode(node int) {
	if node < 0 || node >= c.old.Graph.Nodes {
		refuse("the graph has no node %d", node)
	}
}

func (c *change) checkLink(ends [2]int) network.Edge {
	if ends[0] == ends[1] {
		refuse("a link joins two different nodes")
	}
	c.checkNode(ends[0])
	c.checkNode(ends[1])
	return c.old.Graph.Edge(ends[0], ends[1], 0)
}

func (c *change) moveNode(node int, to *[2]float64) {
	c.checkNode(node)
	if to == nil {
		refuse("the node's new place is missing")
	}
	positions := c.listing().positions
	positions[node] = *to
	c.spellOut()
	c.Put(graphPath.To("positions"), listOf(positions, writePosition))
}

func (c *change) unlink(ends [2]int) {
	link := c.checkLink(ends)
	c.dropMentions(func(m mention) bool { return len(m.nodes) == 2 && linkOf(c.old.Graph, m.Result) == link })
	if g := c.listing(); hasEdge(g.edges, link) {
		g.edges = slices.DeleteFunc(g.edges, func(e network.Edge) bool { return network.CompareEdges(e, link) == 0 })
		c.Put(graphPath, g.String())
	}
}

func (c *change) addNode(at *[2]float64) {
	g := c.listing()
	if at == nil {
		at = g.emptiestPlace()
	}
	node := len(g.positions)
	nearest, _ := g.nearest(*at)
	if g.add(network.Edge{I: nearest, J: node}); g.directed {
		g.add(network.Edge{I: node, J: nearest})
	}
	if g.positions = append(g.positions, *at); g.names != nil {
		g.names = append(g.names, strconv.Itoa(node))
	}
	c.Put(graphPath, g.String())
}

func (l *listing) nearest(at [2]float64) (node int, distance float64) {
	distance = math.Inf(1)
	for i, place := range l.positions {
		if d := math.Hypot(place[0]-at[0], place[1]-at[1]); d < distance {
			node, distance = i, d
		}
	}
	return node, distance
}

func (l *listing) emptiestPlace() *[2]float64 {
	const n = 9
	best, farthest := [2]float64{}, -1.0
	for i := range n * n {
		at := [2]float64{float64(i%n+1) / (n + 1), float64(i/n+1) / (n + 1)}
		if _, distance := l.nearest(at); distance > farthest {
			best, farthest = at, distance
		}
	}
	return &best
}

// removeNode takes a node out of the graph and of every list, and moves later nodes down by one.
func (c *change) removeNode(node int) {
	c.checkNode(node)
	if c.old.Graph.Nodes == 1 {
		refuse("the last node cannot be removed")
	}
	to := make([]int, c.old.Graph.Nodes)
	for i := range to {
		if to[i] = i; i > node {
			to[i]--
		}
	}
	to[node] = gone
	g := c.listing()
	g.edges = slices.DeleteFunc(g.edges, func(e network.Edge) bool { return e.I == node || e.J == node })
	for i, e := range g.edges {
		g.edges[i].I, g.edges[i].J = to[e.I], to[e.J]
	}
	if g.positions = slices.Delete(g.positions, node, node+1); g.names != nil {
		g.names = slices.Delete(g.names, node, node+1)
	}
	c.listsPerNode(func(p path, r rule) {
		if c.Remove(p.To(node)); r.isData() {
			c.tell("The recorded data of node %s went with it.", c.old.Graph.Names[node])
		}
	})
	c.renumber(to)
	c.Put(graphPath, g.String())
}
