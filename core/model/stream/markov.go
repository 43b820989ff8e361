package stream

import (
	"fmt"
	"math"
	"slices"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/geometry"
	"hearsay/core/model/network"
)

// markov keeps each node in its region with probability stay, and otherwise moves it to one of
// the others. Its memory is how many places each node has moved on from its first region.
type markov struct {
	states []geometry.Box
	stay   float64
}

const maxStates = 1000

var (
	stayKey   = key.Number("stay", "Stay", "The chance of staying for another step.").Between(0, 1).Default(0.99).Slider(0.9, 1)
	partsKey  = key.Int("parts", "Parts", "Equal parts of the domain to switch between, where no regions are given.").Between(2, maxStates).Default(4).Slider(2, 20).When("regions", "")
	statesKey = key.List("regions", "Regions", "In place of equal parts: from and to, on each line.", RegionKey).Length(2, maxStates).NoCarry()
)

func readMarkov(in *Inputs, o field.Object, _ *network.Graph) {
	m := &markov{stay: stayKey.In(o)}
	switch list := statesKey.In(o); {
	case !list.Exists():
		m.states = in.Domain.Parts(partsKey.In(o))
	case partsKey.Given(o):
		partsKey.At(o).Failf(`"parts" and "regions" both say where the inputs switch between; keep one`)
	case list.Len() < 2 || list.Len() > maxStates:
		list.Expected("a list of 2 regions or more, up to the limit of %d", maxStates)
	default:
		m.states = field.Each(list, in.Domain.ReadRegion)
	}
	in.motion = m
}

// state is the region of a node that has moved on so many places. Node i starts in region i.
func (m *markov) state(in *Inputs, node, moved int) geometry.Box {
	if in.shared {
		node = 0
	}
	return m.states[(node+moved)%len(m.states)]
}

func (*markov) remembers(int) int { return 1 }

func (m *markov) advance(s *Sampler, k int) {
	count := len(m.states)
	for node, key := range s.moves {
		draws := key.At(k)
		if k == 0 {
			s.memory[node] = 0
		} else if draws.Uniform() >= m.stay {
			s.memory[node] = float64((int(s.memory[node]) + 1 + draws.Below(count-1)) % count)
		}
		s.boxes[node] = m.state(s.in, node, int(s.memory[node]))
	}
}

func (m *markov) regions(dst []geometry.Box, s *Sampler, _ int) {
	for node, moved := range s.memory {
		dst[node] = m.state(s.in, node, int(moved))
	}
}

func (m *markov) support(in *Inputs) [][]geometry.Box {
	lists := make([][]geometry.Box, len(in.homes))
	for node := range lists {
		lists[node] = m.states
		if m.stay == 1 {
			lists[node] = []geometry.Box{m.state(in, node, 0)}
		}
	}
	return lists
}

// recurrence: the chain forgets its state like ρᵗ, with ρ = (n·stay − 1)/(n − 1), so a window of h
// steps remembers it by ρ + … + ρʰ. That vanishes only for ρ = 0, or for ρ = −1 with h even.
// Regions that repeat or overlap hide the state but not this memory: any g(x) has covariance ρᵗ·v at
// lag t, where v is the variance of its means over the regions, and is 0 only if they are all alike.
func (m *markov) recurrence([]geometry.Box) Recurrence {
	differs := func(box geometry.Box) bool { return box != m.states[0] }
	switch n := float64(len(m.states)); {
	case m.stay == 1, math.Abs(n*m.stay-1) < 1e-15, !slices.ContainsFunc(m.states, differs):
		return independent
	case m.stay == 0 && n == 2:
		return periodic(2)
	}
	return Recurrence{false, fmt.Sprintf("the next region always depends on the present one (a node stays with probability %g)", m.stay)}
}
