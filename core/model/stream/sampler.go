package stream

import (
	"slices"

	"hearsay/core/base/random"
	"hearsay/core/model/geometry"
)

// Sampler draws the inputs of one run.
type Sampler struct {
	in     *Inputs
	keys   [2][]random.Key // per axis and box, for the point
	moves  []random.Key    // per node, for the motion
	boxes  []geometry.Box  // per node, where the latest point was drawn; with no motion, for several steps
	memory []float64
}

// StepsAhead is how many steps are drawn at once, where draws depend on the step alone. In Go's
// WebAssembly a call costs as much as several draws.
func StepsAhead(nodes int) int { return max(256/nodes, 1) }

// motion makes inputs depend on the step or on their past.
type motion interface {
	// remembers is the length of Sampler.memory for each node.
	remembers(axes int) int
	// advance takes Sampler.memory to step k, and sets Sampler.boxes.
	advance(s *Sampler, k int)
	// regions writes where each node samples at step k, the latest step, changing nothing else.
	regions(dst []geometry.Box, s *Sampler, k int)
	recurrence(support []geometry.Box) Recurrence
}

// Open starts the inputs of the run with this seed.
func (in *Inputs) Open(seed int64) *Sampler {
	in.findHomes()
	nodes := len(in.homes)
	keys := func(purpose string) []random.Key {
		if in.shared {
			return slices.Repeat(random.Keys(seed, purpose, 1), nodes)
		}
		return random.Keys(seed, purpose, nodes)
	}
	s, steps := &Sampler{in: in}, StepsAhead(nodes)
	if in.motion != nil {
		s.moves, steps = keys("input motion"), 1
		s.memory = make([]float64, nodes*in.motion.remembers(in.Domain.Axes))
	}
	s.keys = [2][]random.Key{random.Ahead(keys("input x"), steps), random.Ahead(keys("input y"), steps)}
	s.boxes = slices.Repeat(in.homes, steps)
	return s
}

// Draw fills xs, and on a plane ys, with every node's input of step k, then of k + 1, and so on.
// Steps come in order.
func (s *Sampler) Draw(k int, xs, ys []float64) {
	for at := 0; at < len(xs); at += len(s.boxes) {
		step, boxes := k+at/len(s.in.homes), s.boxes[:min(len(s.boxes), len(xs)-at)]
		if s.in.motion != nil {
			s.in.motion.advance(s, step)
		}
		scatter(xs[at:], s.keys[0], boxes, 0, step)
		if s.in.Domain.Axes == 2 {
			scatter(ys[at:], s.keys[1], boxes, 1, step)
		}
	}
}

// scatter draws one coordinate in each box. With u < 1, rounding cannot carry it past the far side.
func scatter(dst []float64, keys []random.Key, boxes []geometry.Box, axis, k int) {
	dst = dst[:len(boxes)]
	for i, key := range keys[:len(boxes)] {
		draws, lo, hi := key.At(k), boxes[i].Lo[axis&1], boxes[i].Hi[axis&1]
		dst[i] = lo + (hi-lo)*draws.Uniform()
	}
}

// Memory is what Draw carries from step to step, not copied: writing back a copy rewinds it.
func (s *Sampler) Memory() []float64 { return s.memory }

// Regions is where each node samples at step k, which must be the latest step drawn, or 0.
func (s *Sampler) Regions(k int) [][]geometry.Box {
	boxes := slices.Clone(s.in.homes)
	if s.in.motion != nil {
		s.in.motion.regions(boxes, s, max(k, 0))
	}
	return oneEach(boxes)
}
