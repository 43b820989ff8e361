package learn

import (
	"hearsay/core/network"
	"hearsay/core/random"
	"hearsay/core/scenario"
)

// wiring is the graph of one phase as the update reads it.
type wiring struct {
	nodes   []wiredNode
	live    int // links that carry messages at this step
	failure float64
	links   []fallibleLink
}

type wiredNode struct {
	degree float64
	// neighbours is padded with weights of zero to 2 + 3n entries, which whole passes take.
	neighbours []neighbour
}

type neighbour struct {
	node   int
	weight float64
}

type fallibleLink struct {
	network.Edge
	key      random.Key
	atI, atJ int // its places among the neighbours of I and of J
}

func newWiring(s *scenario.Scenario, edges []network.Edge, seed int64) wiring {
	w := wiring{nodes: make([]wiredNode, s.Graph.Nodes), live: len(edges), failure: s.LinkFailure}
	for _, edge := range edges {
		i, j := &w.nodes[edge.I], &w.nodes[edge.J]
		if w.failure > 0 {
			w.links = append(w.links, fallibleLink{edge, linkKey(seed, edge), len(i.neighbours), len(j.neighbours)})
		}
		i.neighbours, i.degree = append(i.neighbours, neighbour{edge.J, edge.Weight}), i.degree+edge.Weight
		j.neighbours, j.degree = append(j.neighbours, neighbour{edge.I, edge.Weight}), j.degree+edge.Weight
	}
	for i := range w.nodes {
		for node := &w.nodes[i]; len(node.neighbours)%3 != 2; {
			node.neighbours = append(node.neighbours, neighbour{node: i})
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
		i, j := &w.nodes[link.I], &w.nodes[link.J]
		i.neighbours[link.atI].weight, i.degree = weight, i.degree+weight
		j.neighbours[link.atJ].weight, j.degree = weight, j.degree+weight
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
