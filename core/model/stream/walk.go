package stream

import (
	"math"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/geometry"
	"hearsay/core/model/network"
)

// walk adds a Gaussian step to each input, reflected at the sides of the node's home. It starts
// from a uniform point, so it is stationary. Its memory is the position as a share of each side,
// which stays accurate on a domain far from zero.
type walk struct {
	strides [][2]float64 // per node, sigma as a share of each side
}

// longestStride keeps the folding accurate. Far below it a step is already uniform to rounding.
const longestStride = 100

var strideKey = key.Number("sigma", "Stride", "The standard deviation of a step. Left out, a fiftieth of the domain.").Above(0).LogSliderIn("side", 0.001, 0.4)

func readWalk(in *Inputs, o field.Object, _ *network.Graph) {
	in.readWithin(o)
	sigma := strideKey.Or(o, in.Domain.Side(0)/50)
	w := &walk{strides: make([][2]float64, len(in.homes))}
	for node, home := range in.homes {
		for axis := range in.Domain.Axes {
			w.strides[node][axis] = math.Min(sigma/home.Side(axis), longestStride)
		}
	}
	in.motion = w
}

func (*walk) remembers(axes int) int { return axes }

func (w *walk) advance(s *Sampler, k int) {
	axes := s.in.Domain.Axes
	for node, key := range s.moves {
		draws, home, box := key.At(k), &s.in.homes[node], &s.boxes[node]
		for axis := range axes {
			share := &s.memory[node*axes+axis]
			if k == 0 {
				*share = draws.Uniform()
			} else {
				u := *share + w.strides[node][axis]*draws.Normal()
				*share = math.Abs(u - 2*math.Floor(u/2+0.5)) // the distance to the nearest even number
			}
			x := between(home.Lo[axis], home.Hi[axis], *share)
			box.Lo[axis], box.Hi[axis] = x, x
		}
	}
}

// regions shows two strides either side of the walker, where nearly all next steps land.
func (w *walk) regions(dst []geometry.Box, s *Sampler, k int) {
	if k == 0 {
		return
	}
	axes := s.in.Domain.Axes
	for node, home := range s.in.homes {
		var near geometry.Box
		for axis, share := range s.memory[node*axes:][:axes] {
			reach := 2 * w.strides[node][axis]
			near.Lo[axis], near.Hi[axis] = math.Max(share-reach, 0), share+reach
		}
		dst[node] = inside(home, near)
	}
}

func (*walk) recurrence([]geometry.Box) Recurrence {
	return Recurrence{false, "where a random walk goes next always depends on where it is"}
}
