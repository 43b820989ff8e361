package network

import (
	"math"
	"slices"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/random"
)

// The keys of generated graphs.
var (
	countKey      = key.Int("nodes", "Nodes", "They count from 0.").Between(1, MaxNodes).LogSlider(1, 200).Gist("%s nodes")
	nodesKey      = countKey.Default(10)
	weightKey     = key.Number("weight", "Weight", "aᵢⱼ of every link; 0 leaves the nodes alone.").AtLeast(0).Default(1).LogSlider(0.01, 10)
	seedKey       = key.Int("seed", "Own seed", "Left out, the scenario's seed draws the graph too.").Between(-field.MaxWhole, field.MaxWhole)
	undirectedKey = directedKey.Help("A generated graph is undirected.").With("const", false).Show(key.Never)
	columnsKey    = key.Int("columns", "Columns", "Left out, the grid is as square as it can be.").Between(1, MaxNodes).Slider(1, 20)
)

var generators = key.NewTypes[func(*builder)](nodesKey, weightKey, key.Own, namesKey, positionsKey, metropolisKey, undirectedKey).
	Add("ring", "Ring", "Each node has two neighbours.", ring).
	Add("path", "Path", "A ring with one link missing.", path).
	Add("star", "Star", "Node 0 is the hub.", star).
	Add("complete", "Complete", "Every pair of nodes is linked.", complete).
	Add("grid", "Grid", "Rows and columns.", grid, columnsKey).
	Add("barbell", "Barbell", "Two cliques and one bridge.", barbell).
	Add("random", "Random", "Each pair is linked by chance.", erdosRenyi, probabilityKey, seedKey).
	Add("geometric", "Geometric", "Random points, linked where they are near.", geometric, radiusKey, seedKey).
	Add("small-world", "Small world", "A thick ring with some links rewired (Watts and Strogatz).", smallWorld, neighboursKey, rewireKey, seedKey).
	Add("scale-free", "Scale-free", "New nodes prefer the well linked (Barabási and Albert).", scaleFree, attachKey, seedKey)

// builder is a generated graph in the making.
type builder struct {
	field.Object
	nodes     int
	key       random.Key
	edges     []Edge
	positions [][2]float64 // nil leaves them to stressLayout
}

func generate(v field.Value, seed int64) *Graph {
	_, build, object := generators.Read(v)
	if undirectedKey.In(object) {
		undirectedKey.At(object).Failf(`a generated graph is undirected; a directed one lists its links, as in {"nodes": 3, "directed": true, "edges": [[0, 1], [1, 2], [2, 0]]}`)
	}
	seed = int64(seedKey.Or(object, int(seed)))
	nodes := nodesKey.In(object)
	weight := ReadWeight(weightKey.At(object))
	given := readPositions(positionsKey.At(object), nodes)

	b := &builder{Object: object, nodes: nodes, key: random.NewKey(seed, "graph")}
	build(b)
	for i := range b.edges {
		b.edges[i].Weight = weight
	}
	slices.SortFunc(b.edges, CompareEdges)
	g := &Graph{Nodes: nodes, Names: readNames(namesKey.At(object), nodes), positions: b.positions}
	if weight > 0 {
		g.Given = b.edges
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
	b.edges = append(b.edges, Edge{I: min(i, j), J: max(i, j), Weight: 1})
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
	columns := columnsKey.Or(b.Object, squareColumns(b.nodes))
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
