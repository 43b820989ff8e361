package learn

import (
	"hearsay/core/network"
	"hearsay/core/random"
	"hearsay/core/scenario"
	"hearsay/core/vec"
)

// wiring is the graph of one phase, laid out as the combinations that make an update. A node's
// head takes its own estimate, its innovation and two neighbours; each tail adds three more.
// A place with no neighbour has weight zero.
type wiring struct {
	nodes        []wiredNode
	heads, tails []vec.Combination
	tailWeights  [][3]float64
	live         int // links that carry messages at this step
	failure      float64
	links        []fallibleLink
}

type wiredNode struct {
	degree  float64
	weights [2]float64 // of the neighbours in its head
}

type fallibleLink struct {
	network.Edge
	key      random.Key
	atI, atJ *float64 // its weight among the neighbours of I and of J
}

func newWiring(s *scenario.Scenario, edges []network.Edge, seed int64, dim int) wiring {
	w := wiring{nodes: make([]wiredNode, s.Graph.Nodes), live: len(edges), failure: s.LinkFailure}
	neighbours, firstTail := make([]int, len(w.nodes)), make([]int, len(w.nodes))
	for _, edge := range edges {
		neighbours[edge.I]++
		neighbours[edge.J]++
	}
	for i, count := range neighbours {
		own := i * dim
		w.heads, firstTail[i] = append(w.heads, vec.Combination{Dst: own, A: own, C: own, D: own, Probe: own}), len(w.tails)
		for range count / 3 {
			w.tails = append(w.tails, vec.Combination{W: [4]float64{1}, Dst: own, A: own, B: own, C: own, D: own, Probe: own})
		}
	}
	w.tailWeights = make([][3]float64, len(w.tails))

	clear(neighbours)
	// connect gives j the next free place among the neighbours of i, and returns its weight there.
	connect := func(i, j int, weight float64) *float64 {
		n := neighbours[i]
		neighbours[i]++
		w.nodes[i].degree += weight
		var start *int
		var held *float64
		if n < 2 {
			start, held = []*int{&w.heads[i].C, &w.heads[i].D}[n], &w.nodes[i].weights[n]
		} else {
			at, place := firstTail[i]+(n-2)/3, (n-2)%3
			start, held = []*int{&w.tails[at].B, &w.tails[at].C, &w.tails[at].D}[place], &w.tailWeights[at][place]
		}
		*start, *held = j*dim, weight
		return held
	}
	for _, edge := range edges {
		atI, atJ := connect(edge.I, edge.J, edge.Weight), connect(edge.J, edge.I, edge.Weight)
		if w.failure > 0 {
			w.links = append(w.links, fallibleLink{edge, linkKey(seed, edge), atI, atJ})
		}
	}
	return w
}

// fail draws which links are down at step k, in both directions at once.
func (w *wiring) fail(k int) {
	for i := range w.nodes {
		w.nodes[i].degree = 0
	}
	w.live = 0
	for l := range w.links {
		link, weight := &w.links[l], 0.0
		if !fails(link.key, k, w.failure) {
			weight = link.Weight
			w.live++
		}
		*link.atI, *link.atJ = weight, weight
		w.nodes[link.I].degree += weight
		w.nodes[link.J].degree += weight
	}
}

// linkKey depends on the link's ends alone, so other links leave its failures as they are.
func linkKey(seed int64, edge network.Edge) random.Key {
	return random.NewKey(seed, "links").For(edge.I).For(edge.J)
}

func fails(link random.Key, k int, chance float64) bool {
	draws := link.At(k)
	return draws.Uniform() < chance
}

// LinkFails reports whether a link is down by chance in the update from this step.
func (r *Run) LinkFails(edge network.Edge) bool {
	return r.scenario.LinkFailure > 0 && fails(linkKey(r.seed, edge), r.step, r.scenario.LinkFailure)
}
