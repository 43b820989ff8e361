package learn

import (
	"hearsay/core/base/random"
	"hearsay/core/base/vec"
	"hearsay/core/model/network"
	"hearsay/core/model/scenario"
)

// wiring is the graph of one phase, laid out as the stencils that make an update. A node's head
// takes its own estimate, its innovation and two neighbours. Each tail adds three more, the third
// in the place of the innovation. A place with no neighbour has weight zero.
type wiring struct {
	heads, tails []vec.Stencil
	tailMixer    vec.Mixer // holds the third neighbour of each tail
	live         int       // links that carry messages at this step
	failure      float64
	links        []fallibleLink
}

type fallibleLink struct {
	network.Edge
	key      random.Key
	atI, atJ *float64 // its weight among the neighbours of I and of J
}

func newWiring(s *scenario.Scenario, edges []network.Edge, seed int64, dim int) wiring {
	w := wiring{heads: make([]vec.Stencil, s.Graph.Nodes), live: len(edges), failure: s.LinkFailure}
	neighbours, firstTail := make([]int, len(w.heads)), make([]int, len(w.heads))
	for _, edge := range edges {
		neighbours[edge.I]++
		neighbours[edge.J]++
	}
	for i, count := range neighbours {
		own := i * dim
		w.heads[i], firstTail[i] = vec.Stencil{Own: own, Neighbours: [2]int{own, own}}, len(w.tails)
		for range count / 3 {
			w.tails = append(w.tails, w.heads[i])
		}
	}
	w.tailMixer = vec.Mixer{Length: dim, Pushes: make([]float64, len(w.tails)), Starts: make([]int, len(w.tails))}

	clear(neighbours)
	// connect gives j the next free place among the neighbours of i, and returns its weight there.
	connect := func(i, j int, weight float64) *float64 {
		n := neighbours[i]
		neighbours[i]++
		w.heads[i].Degree += weight
		var start *int
		var held *float64
		switch tail, place := firstTail[i]+(n-2)/3, (n-2)%3; {
		case n < 2:
			start, held = &w.heads[i].Neighbours[n], &w.heads[i].Weights[n]
		case place < 2:
			start, held = &w.tails[tail].Neighbours[place], &w.tails[tail].Weights[place]
		default:
			start, held = &w.tailMixer.Starts[tail], &w.tailMixer.Pushes[tail]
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
	for i := range w.heads {
		w.heads[i].Degree = 0
	}
	w.live = 0
	for l := range w.links {
		link, weight := &w.links[l], 0.0
		if !fails(link.key, k, w.failure) {
			weight = link.Weight
			w.live++
		}
		*link.atI, *link.atJ = weight, weight
		w.heads[link.I].Degree += weight
		w.heads[link.J].Degree += weight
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
