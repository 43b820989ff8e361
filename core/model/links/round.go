package links

import (
	"math"

	"hearsay/core/base/vec"
	"hearsay/core/model/problem"
)

// Round is one vector from every node, on its way to the neighbours.
// Vectors lie end to end, by node. A [Relay] may replace them, but never writes to them.
type Round struct {
	Step     int
	Messages int       // one for each arc that is up
	Each     Cost      // of one message
	Heard    []float64 // what the neighbours hear of each node
	Own      []float64 // what each node compares that with
	// Garble, if set, adds c times the error of the message on an arc to dst.
	Garble func(dst []float64, c float64, arc Arc)

	links  *Links
	relays []Relay
	given  []float64 // m
	gap    []float64
}

// Innovation is the term a(k)·Hᵢ*(yᵢ − Hᵢfᵢ) of every node. It is worked out a few nodes at a time,
// in the same pass as the pull.
type Innovation struct {
	Gain      float64
	Sensors   problem.BatchSensors
	Estimates []float64
	Silent    []bool // nil if no node is
}

// Pull sets dst to m + share·pull(m), where pull(m)ᵢ = b(k) Σⱼ aᵢⱼ(mⱼ − mᵢ), plus the innovation if
// one is given.
func (r *Round) Pull(dst []float64, share float64, plus *Innovation) {
	l := r.links
	if l.wiring.loaded != pulling {
		l.wiring.load(l.arcs, pulling)
	}
	l.wiring.mix(dst, r.Own, r.Heard, share*l.gain, plus)
	if len(r.relays) > 0 {
		r.amend(dst, share*l.gain)
	}
}

// amend turns Own + pull into m + pull, with the errors of the messages.
func (r *Round) amend(dst []float64, b float64) {
	if &r.Own[0] != &r.given[0] {
		vec.AddScaled(dst, -1, r.Own)
		vec.AddScaled(dst, 1, r.given)
	}
	if r.Garble != nil && r.Messages > 0 {
		for _, arc := range r.links.arcs {
			if arc.Weight > 0 {
				r.Garble(dst[arc.To*len(r.gap):][:len(r.gap)], b*arc.Weight, arc)
			}
		}
	}
}

// Push sets dst to push(m)ᵢ = mᵢ + b(k)(Σⱼ aᵢⱼmⱼ − mᵢ Σⱼ aⱼᵢ), which keeps the sum of m. It does the same
// for one more number in each message, from w to wDst. The links must deliver what is sent.
func (r *Round) Push(dst, wDst, w []float64) {
	l := r.links
	if l.wiring.loaded != pushing {
		l.wiring.load(l.arcs, pushing)
	}
	l.wiring.mix(dst, r.given, r.given, l.gain, nil)
	copy(wDst, w)
	for _, arc := range l.arcs {
		moved := l.gain * arc.Weight * w[arc.From]
		wDst[arc.From] -= moved
		wDst[arc.To] += moved
	}
	l.Sent.Add(r.Messages, Whole(1))
}

// Shorten makes the pull of this step take each difference mⱼ − mᵢ with a norm of radius at most.
func (r *Round) Shorten(radius float64) {
	l := r.links
	mutual := !l.model.Directed && len(r.relays) == 0
	for i := range l.arcs {
		switch arc := &l.arcs[i]; {
		case mutual && i%2 == 1:
			arc.Weight = l.arcs[i-1].Weight
		case arc.Weight > 0:
			if square := r.squaredGap(*arc); square > radius*radius {
				arc.Weight *= radius / math.Sqrt(square)
			}
		}
	}
	l.changed, l.wiring.loaded = true, nothing
}

// squaredGap is ‖mⱼ − mᵢ‖² for an arc from j to i, as i hears it.
func (r *Round) squaredGap(arc Arc) float64 {
	dim := len(r.gap)
	vec.Gap(r.gap, r.Heard[arc.From*dim:], r.Own[arc.To*dim:])
	if r.Garble != nil {
		r.Garble(r.gap, 1, arc)
	}
	return vec.Dot(r.gap, r.gap)
}
