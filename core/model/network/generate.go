package network

import (
	"math"
	"slices"

	"hearsay/core/base/field"
	"hearsay/core/base/random"
)

// generator is one type of generated graph.
type generator struct {
	keys  []string // beyond those that every type has
	build func(*builder)
}

var generators = map[string]generator{
	"ring":        {nil, ring},
	"path":        {nil, path},
	"star":        {nil, star},
	"complete":    {nil, complete},
	"grid":        {[]string{"columns"}, grid},
	"barbell":     {nil, barbell},
	"random":      {[]string{"seed", "probability"}, erdosRenyi},
	"geometric":   {[]string{"seed", "radius"}, geometric},
	"small-world": {[]string{"seed", "neighbours", "rewire"}, smallWorld},
	"scale-free":  {[]string{"seed", "attach"}, scaleFree},
}

// builder is a generated graph in the making.
type builder struct {
	field.Object
	nodes     int
	key       random.Key
	edges     []Edge
	positions [][2]float64 // nil leaves them to stressLayout
}

func generate(v field.Value, seed int64) *Graph {
	_, kind := field.Type(v, generators)
	object := v.Object(append([]string{"type", "nodes", "weight", "names", "positions", "directed"}, kind.keys...)...)
	if object.Has("seed") {
		seed = int64(object.Get("seed").Int(-field.MaxWhole, field.MaxWhole))
	}
	nodes := object.Get("nodes").Or("10").Int(1, MaxNodes)
	weight := ReadWeight(object.Get("weight"))
	given := readPositions(object.Get("positions"), nodes)

	b := &builder{Object: object, nodes: nodes, key: random.NewKey(seed, "graph")}
	kind.build(b)
	for i := range b.edges {
		b.edges[i].Weight = weight
	}
	slices.SortFunc(b.edges, CompareEdges)
	g := &Graph{Nodes: nodes, Names: readNames(object.Get("names"), nodes), positions: b.positions}
	if weight > 0 {
		g.Edges = b.edges
	}
	if given != nil {
		g.positions = given
	}
	return g
}

// expect refuses a graph that would have too many edges.
func (b *builder) expect(edges int) {
	if edges > MaxEdges {
		b.Failf("this graph of %d nodes would have %d edges, more than the limit of %d", b.nodes, edges, MaxEdges)
	}
}

func (b *builder) link(i, j int) {
	if len(b.edges) == MaxEdges {
		b.Failf("this graph of %d nodes has more than the limit of %d edges", b.nodes, MaxEdges)
	}
	b.edges = append(b.edges, Edge{min(i, j), max(i, j), 1})
}

func (b *builder) clique(from, to int) {
	for i := from; i < to; i++ {
		for j := i + 1; j < to; j++ {
			b.link(i, j)
		}
	}
}

func pairs(nodes int) int { return nodes * (nodes - 1) / 2 }

func ring(b *builder) {
	path(b)
	if b.nodes > 2 {
		b.link(0, b.nodes-1)
	}
	b.positions = circle(b.nodes)
}

func path(b *builder) {
	for i := 1; i < b.nodes; i++ {
		b.link(i-1, i)
	}
	b.positions = serpentine(b.nodes)
}

// star has node 0 as its hub.
func star(b *builder) {
	for i := 1; i < b.nodes; i++ {
		b.link(0, i)
	}
	b.positions = hubAndLeaves(b.nodes)
}

func complete(b *builder) {
	b.expect(pairs(b.nodes))
	b.clique(0, b.nodes)
	b.positions = circle(b.nodes)
}

// grid fills rows from the top; the last row may be short.
func grid(b *builder) {
	columns := squareColumns(b.nodes)
	if b.Has("columns") {
		columns = b.Get("columns").Int(1, MaxNodes)
	}
	for i := range b.nodes {
		if i%columns > 0 {
			b.link(i-1, i)
		}
		if i >= columns {
			b.link(i-columns, i)
		}
	}
	b.positions = lattice(b.nodes, columns)
}

// squareColumns is the width of the squarest grid, with full rows if that is at most twice as wide as tall.
func squareColumns(nodes int) int {
	side := int(math.Ceil(math.Sqrt(float64(nodes))))
	for columns := side; columns*columns <= 2*nodes; columns++ {
		if nodes%columns == 0 {
			return columns
		}
	}
	return side
}

// barbell is two cliques, with one bridge from the last node of the first to the first of the second.
func barbell(b *builder) {
	half := (b.nodes + 1) / 2
	b.expect(pairs(half) + pairs(b.nodes-half) + 1)
	b.clique(0, half)
	b.clique(half, b.nodes)
	if half < b.nodes {
		b.link(half-1, half)
	}
	b.positions = twoCircles(half, b.nodes-half)
}
