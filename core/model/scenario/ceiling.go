package scenario

import (
	"math"
	"slices"
	"sync"

	"hearsay/core/model/network"
)

func (s *Scenario) lazyLambdaMax(edges []network.Edge) func() float64 {
	return sync.OnceValue(func() float64 { return s.lambdaMax(edges) })
}

// lambdaMax bounds that of the Laplacian at any step, while the graph has these edges.
func (s *Scenario) lambdaMax(edges []network.Edge) float64 {
	if own := s.Links.LambdaMax(); own != nil {
		return own(edges)
	}
	return network.LambdaMax(s.Graph.Nodes, edges)
}

// setCeilings gives each phase the largest λmax up to it. Adding weight never lowers λmax, so the
// union of some phases bounds them all, and most of a long list need not be computed.
func (s *Scenario) setCeilings() {
	const groupSize, rounding = 32, 1e-9
	ceiling := s.Phases[0].LambdaMax()
	below := [][]network.Edge{s.Phases[0].Edges} // the latest graphs known not to pass the ceiling
	isBelow := func(edges []network.Edge) bool {
		return slices.ContainsFunc(below, func(known []network.Edge) bool { return slices.Equal(known, edges) })
	}
	for group := range slices.Chunk(s.Phases, groupSize) {
		union := s.Phases[0].Edges
		for _, phase := range group {
			if !isBelow(phase.Edges) {
				union = network.Merge(union, phase.Edges, math.Max)
			}
		}
		mayRise := !isBelow(union) && s.lambdaMax(union) > ceiling*(1+rounding)
		for i := range group {
			phase := &group[i]
			if mayRise && !isBelow(phase.Edges) {
				if phase.LambdaMax() > ceiling*(1+rounding) {
					ceiling = phase.LambdaMax()
				}
				below = append(below[max(0, len(below)-groupSize):], phase.Edges)
			}
			phase.ceiling = ceiling
		}
	}
}
