package learner

import (
	"fmt"
	"slices"

	"hearsay/core/base/field"
	"hearsay/core/base/vec"
	"hearsay/core/model/gain"
	"hearsay/core/model/links"
	"hearsay/core/model/network"
	"hearsay/core/model/problem"
)

func init() {
	register(Kind{
		Type: "push-sum", Title: "Push-sum", Help: "Nodes pass on shares of a sum and of a weight, which is fair on a directed graph too (Nedić and Olshevsky).", Rank: 7,
		Rule: Rule{"u_i ← u_i", []string{"u ← push ( u ) , w ← push ( w )", "f_i ← u_i / w_i"},
			"It passes on shares of u and w, takes in those of its neighbours, and divides.", "push"},
		Channels: 1,
		Needs:    links.Need{Virtues: links.Timely | links.Exact | links.Entire | links.Precise | links.Honest, Because: "every share that a node gives up must arrive whole in the same step"},
		Suits:    needsCycles,
		// A step moves f by a·g/w.
		Gains: func(advice *gain.Advice, graph *network.Graph) {
			advice.A, advice.InTurn = advice.A/leastWeight(graph), true
			if graph.Directed && advice.SteadyB { // a few large gifts in a row would leave a node no weight
				advice.B, advice.SteadyB = 2*advice.B, false
				advice.ConstantB = 4 / float64(advice.Period) // such a row comes in the end, unless rounds are regular
			}
		},
		Read: func(field.Object) Open { return pushSum },
	})
}

// pushSum is u ← push(u + a·g), w ← push(w) and f ← u/w, from u = f and w = 1.
func pushSum(run Setup) Update {
	u, w := run.Keep(run.Nodes, run.Dim), run.Keep(run.Nodes, 1)
	adapted, before := run.Scratch(run.Nodes, run.Dim), run.Scratch(run.Nodes, 1)
	return func(s *Step) {
		if s.K == 0 {
			copy(u, s.Now)
			for i := range w {
				w[i] = 1
			}
		}
		s.Adapt(adapted, u)
		copy(before, w)
		s.Send(0, adapted).Push(u, w, before)
		for i, weight := range w {
			vec.Scale(s.Next[i*s.Dim:][:s.Dim], 1/weight, u[i*s.Dim:])
		}
	}
}

func needsCycles(_ problem.Problem, nodes int, edges []network.Edge) error {
	part := make([]int, nodes)
	for index, members := range network.Components(nodes, edges) {
		for _, node := range members {
			part[node] = index
		}
	}
	if at := slices.IndexFunc(edges, func(e network.Edge) bool { return part[e.I] != part[e.J] }); at >= 0 {
		return fmt.Errorf("no path leads back from node %d to node %d, so the weight w of node %[2]d would drain to 0", edges[at].J, edges[at].I)
	}
	return nil
}

// leastWeight is the lowest that any w falls while it settles. On an undirected graph w stays 1.
func leastWeight(graph *network.Graph) float64 {
	const mostWork = 5_000_000
	if !graph.Directed || len(graph.Edges) == 0 {
		return 1
	}
	out := make([]float64, graph.Nodes)
	for _, edge := range graph.Edges {
		out[edge.I] += edge.Weight
	}
	w, b, least := slices.Repeat([]float64{1}, graph.Nodes), 0.5/slices.Max(out), 1.0
	before := make([]float64, graph.Nodes)
	for range min(mostWork/(len(graph.Edges)+graph.Nodes), 10_000) {
		copy(before, w)
		for _, edge := range graph.Edges {
			moved := b * edge.Weight * before[edge.I]
			w[edge.I], w[edge.J] = w[edge.I]-moved, w[edge.J]+moved
		}
		least = min(least, slices.Min(w))
	}
	return least
}
