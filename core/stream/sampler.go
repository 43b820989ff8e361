package stream

import (
	"slices"

	"hearsay/core/frame"
	"hearsay/core/random"
)

// Sampler draws the inputs of one run.
type Sampler struct {
	in     *Inputs
	keys   [2][]random.Key // per axis and node, for the point
	moves  []random.Key    // per node, for the motion
	boxes  []frame.Box     // per node, where the latest point was drawn
	memory []float64
}

// motion makes inputs depend on the step or on their past.
type motion interface {
	// remembers is the length of Sampler.memory for each node.
	remembers(axes int) int
	// advance takes Sampler.memory to step k, and sets Sampler.boxes.
	advance(s *Sampler, k int)
	// regions writes where each node samples at step k, the latest step, changing nothing else.
	regions(dst []frame.Box, s *Sampler, k int)
	recurrence(support []frame.Box) Recurrence
}

// Open starts the inputs of the run with this seed.
func (in *Inputs) Open(seed int64) *Sampler {
	nodes := len(in.homes)
	keys := func(purpose string) []random.Key {
		if in.shared {
			return slices.Repeat(random.Keys(seed, purpose, 1), nodes)
		}
		return random.Keys(seed, purpose, nodes)
	}
	s := &Sampler{in: in, keys: [2][]random.Key{keys("input x"), keys("input y")}, boxes: slices.Clone(in.homes)}
	if in.motion != nil {
		s.moves = keys("input motion")
		s.memory = make([]float64, nodes*in.motion.remembers(in.Domain.Axes))
	}
	return s
}

// Draw writes every node's input of step k to xs, and on a plane to ys. Steps come in order.
func (s *Sampler) Draw(k int, xs, ys []float64) {
	if s.in.motion != nil {
		s.in.motion.advance(s, k)
	}
	scatter(xs, s.keys[0], s.boxes, 0, k)
	if s.in.Domain.Axes == 2 {
		scatter(ys, s.keys[1], s.boxes, 1, k)
	}
}

// scatter draws one coordinate in each box. With u < 1, rounding cannot carry it past the far side.
func scatter(dst []float64, keys []random.Key, boxes []frame.Box, axis, k int) {
	dst, boxes = dst[:len(keys)], boxes[:len(keys)]
	for node, key := range keys {
		draws, lo, hi := key.At(k), boxes[node].Lo[axis&1], boxes[node].Hi[axis&1]
		dst[node] = lo + (hi-lo)*draws.Uniform()
	}
}

// Memory is what Draw carries from step to step, not copied: writing back a copy rewinds it.
func (s *Sampler) Memory() []float64 { return s.memory }

// Regions is where each node samples at step k, which must be the latest step drawn, or 0.
func (s *Sampler) Regions(k int) [][]frame.Box {
	boxes := slices.Clone(s.in.homes)
	if s.in.motion != nil {
		s.in.motion.regions(boxes, s, max(k, 0))
	}
	return oneEach(boxes)
}
