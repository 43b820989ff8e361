// Package links carries the nodes' messages over the graph, and counts them.
//
// Ideal links deliver every vector whole and at once. Each way in which real ones fall short is a
// [Flaw], with a file of its own that registers its key.
package links

import (
	"slices"

	"hearsay/core/model/network"
	"hearsay/core/model/state"
)

// Cost is an amount of traffic.
type Cost struct {
	Numbers float64 `json:"numbers"`
	Bits    float64 `json:"bits"`
}

// NumberBits is the size of a number that is sent whole.
const NumberBits = 64

// Whole is the cost of n numbers that are sent whole.
func Whole(n int) Cost { return Cost{float64(n), NumberBits * float64(n)} }

// Add adds the cost of so many messages.
func (c *Cost) Add(messages int, each Cost) {
	c.Numbers += float64(messages) * each.Numbers
	c.Bits += float64(messages) * each.Bits
}

// Setup is what links need to know of their run.
type Setup struct {
	Nodes, Dim int
	Seed       int64
	*state.Store
}

// Links are those of one run.
type Links struct {
	// Sent is the cost of this step so far.
	Sent Cost

	model    *Model
	setup    Setup
	channels []Round // one for each vector that a node sends in a step
	step     int
	gain     float64 // b(k)

	edges   []network.Edge
	gates   []Gate
	up      []bool // by edge
	arcs    []Arc  // one for each edge of a directed graph, and else two
	live    int    // the arcs that are up
	changed bool   // the weights of the arcs are no longer those of the edges
	wiring  wiring
}

// Arc is one direction of a link.
type Arc struct {
	From, To int
	Weight   float64 // 0 while it is down
}

// Open starts the links of a run in which each node sends so many vectors a step.
// They join no nodes before [Links.Rewire].
func (m *Model) Open(setup Setup, channels int) *Links {
	l := &Links{model: m, setup: setup, channels: make([]Round, channels)}
	for channel := range l.channels {
		round := &l.channels[channel]
		*round = Round{links: l, gap: setup.Scratch(1, setup.Dim)}
		for _, flaw := range m.Flaws {
			if flaw.Relay != nil {
				round.relays = append(round.relays, flaw.Relay(setup, channel))
			}
		}
	}
	return l
}

// Rewire makes these the edges from now on.
func (l *Links) Rewire(edges []network.Edge) {
	if l.wiring.heads != nil && slices.Equal(edges, l.edges) {
		return
	}
	l.edges, l.up, l.gates, l.arcs = edges, make([]bool, len(edges)), nil, nil
	for _, edge := range edges {
		if !l.model.Directed {
			l.arcs = append(l.arcs, Arc{From: edge.J, To: edge.I})
		}
		l.arcs = append(l.arcs, Arc{From: edge.I, To: edge.J})
	}
	for _, flaw := range l.model.Flaws {
		if flaw.Gate != nil {
			l.gates = append(l.gates, flaw.Gate(l.setup.Seed, edges))
		}
	}
	l.wiring = newWiring(l.setup.Nodes, l.setup.Dim, l.arcs)
	l.draw(0)
}

// Begin starts step k, whose consensus gain is b.
func (l *Links) Begin(k int, b float64) {
	l.step, l.gain, l.Sent = k, b, Cost{}
	if l.changed {
		l.draw(k)
	}
}

// Up says, for each edge, whether it carries messages at step k. It lasts until the next call or step.
func (l *Links) Up(k int) []bool {
	for e := range l.up {
		l.up[e] = true
	}
	for _, gate := range l.gates {
		gate(k, l.up)
	}
	return l.up
}

// draw gives the arcs their weights of step k.
func (l *Links) draw(k int) {
	each := len(l.arcs) / max(len(l.edges), 1)
	l.live, l.changed, l.wiring.loaded = 0, len(l.gates) > 0, nothing
	for e, up := range l.Up(k) {
		weight := 0.0
		if up {
			weight, l.live = l.edges[e].Weight, l.live+each
		}
		l.arcs[e*each].Weight, l.arcs[e*each+each-1].Weight = weight, weight
	}
}

// Send has every node send its vector of m, on a channel from 0. Channel 0 is for the estimate, or
// what stands in for it. Nothing is sent over a link that is down, or while b(k) is 0.
func (l *Links) Send(channel int, m []float64) *Round {
	r := &l.channels[channel]
	r.Step, r.Messages, r.Each, r.Heard, r.Own, r.given = l.step, l.live, Whole(l.setup.Dim), m, m, m
	if l.gain == 0 {
		r.Messages = 0
	}
	for _, relay := range r.relays {
		relay(r)
	}
	l.Sent.Add(r.Messages, r.Each)
	return r
}

// Report turns the vectors of m, in place, into what the nodes tell a centre. The centre's own lines
// are ideal.
func (l *Links) Report(m []float64) {
	for _, flaw := range l.model.Flaws {
		if flaw.Report != nil {
			flaw.Report(m)
		}
	}
}

// Pull is [Links.Send] and then [Round.Pull]. Where nothing changes the messages it goes straight
// to the sum, since in WebAssembly the calls between would cost a twentieth of a small step.
func (l *Links) Pull(channel int, dst, m []float64, share float64, plus *Innovation) {
	if l.wiring.loaded != pulling || len(l.channels[channel].relays) > 0 || l.gain == 0 {
		l.Send(channel, m).Pull(dst, share, plus)
		return
	}
	l.Sent.Add(l.live, Whole(l.setup.Dim))
	l.wiring.mix(dst, m, m, share*l.gain, plus)
}
