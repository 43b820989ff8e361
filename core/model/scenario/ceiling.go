package scenario

import (
	"math"
	"slices"
	"sync"

	"hearsay/core/model/network"
)

func (s *Scenario) lazyLambdaMax(edges []network.Edge) func() float64 {
	return sync.OnceValue(func() float64 { return network.LambdaMax(s.Graph.Nodes, edges) })
}

// largestLambdaMax is the largest λmax of any phase. Adding weight never lowers λmax, so the union
// of some phases bounds them all, and most of a long list need not be computed.
func (s *Scenario) largestLambdaMax() float64 {
	const groupSize, rounding = 32, 1e-12
	var (
		graphs []*Phase
		bounds []float64
	)
	for i := range s.Phases {
		// A graph that switches among a few forms needs each only once.
		recent := graphs[max(0, len(graphs)-groupSize):]
		if !slices.ContainsFunc(recent, func(p *Phase) bool { return slices.Equal(p.Edges, s.Phases[i].Edges) }) {
			graphs = append(graphs, &s.Phases[i])
		}
	}
	largest := graphs[0].LambdaMax()
	groups := slices.Collect(slices.Chunk(graphs[1:], groupSize))
	for _, group := range groups {
		union := group[0].Edges
		for _, phase := range group[1:] {
			union = network.Merge(union, phase.Edges, math.Max)
		}
		bound := largest // where events only cut and restore the first graph's links
		if first := graphs[0].Edges; !slices.Equal(network.Merge(first, union, math.Max), first) {
			bound = network.LambdaMax(s.Graph.Nodes, union)
		}
		bounds = append(bounds, bound)
	}
	for range groups {
		at := slices.Index(bounds, slices.Max(bounds))
		for _, phase := range slices.Backward(groups[at]) {
			if bounds[at] > largest*(1+rounding) {
				largest = max(largest, phase.LambdaMax())
			}
		}
		bounds[at] = 0
	}
	return largest
}
