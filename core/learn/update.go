package learn

import (
	"hearsay/core/problem"
	"hearsay/core/vec"
)

// update writes the estimates of the next step, and reports whether they are within the limit.
func (r *Run) update() bool {
	k := r.step
	a := r.a.At(k)
	b := a
	if !r.equalGains {
		b = r.b.At(k)
	}
	r.sensors.Observe(k)
	if r.wiring.failure > 0 {
		r.wiring.fail(k)
	}
	var squares float64
	messages := 2 * r.wiring.live
	switch r.method {
	case Fusion:
		squares, messages = r.fuse(a), 2*len(r.phase.Silent)
	case Diffusion:
		r.sweep(r.half, r.now, a, 0)
		squares = r.sweep(r.next, r.half, 0, b)
	default:
		squares = r.sweep(r.next, r.now, a, b)
	}
	// No coordinate is past the limit while the sum of all their squares is within its square.
	if !(squares <= Limit*Limit) && !withinLimit(r.next) {
		return false
	}
	r.sent += float64(messages * r.dim)
	return true
}

// sweep sets dstᵢ = (1 − b·degreeᵢ) fᵢ + a·innovationᵢ + b Σⱼ aᵢⱼ fⱼ, and returns at least the
// sum of the squares of all its coordinates.
func (r *Run) sweep(dst, f []float64, a, b float64) (squares float64) {
	w := &r.wiring
	in := vec.Operands{Dst: dst, A: f, B: f, C: f, D: f, Probe: dst}
	for first, count := 0, len(w.nodes); first < len(w.nodes); first += count {
		if a != 0 {
			count, in.B = r.batched.Innovations(first, f[first*r.dim:], r.weights[first:], r.starts)
		}
		heads, nodes := w.heads[first:][:count], w.nodes[first:][:count]
		weights, starts := r.weights[first:][:count], r.starts[:count]
		for i := range heads {
			head, node := &heads[i], &nodes[i]
			head.W[0], head.W[1], head.W[2], head.W[3] = 1-b*node.degree, a*weights[i], b*node.weights[0], b*node.weights[1]
			head.B = starts[i]
		}
		for i := 0; (a == 0 || r.anySilent) && i < count; i++ {
			if a == 0 || r.phase.Silent[first+i] {
				heads[i].W[1], heads[i].B = 0, 0
			}
		}
		vec.Combine(heads, r.dim, &in)
		for i := range heads {
			squares += heads[i].Dot
		}
	}
	if len(w.tails) == 0 {
		return squares
	}
	for i := range w.tails {
		tail, weights := &w.tails[i], &w.tailWeights[i]
		tail.W[1], tail.W[2], tail.W[3] = b*weights[0], b*weights[1], b*weights[2]
	}
	in.A, in.B = dst, f
	vec.Combine(w.tails, r.dim, &in)
	for i := range w.tails {
		squares += w.tails[i].Dot
	}
	return squares
}

// oneByOne makes batches of one node from any sensors.
type oneByOne struct {
	problem.Sensors
	dim int
}

func (s oneByOne) Innovations(node int, f, weights []float64, starts []int) (int, []float64) {
	weight, direction := s.Innovation(node, f[:s.dim])
	if direction == nil {
		weight, direction = 0, f
	}
	weights[0], starts[0] = weight, 0
	return 1, direction
}

// fuse steps by the mean innovation, as the mean of a network's estimates does under (3.6).
func (r *Run) fuse(a float64) (squares float64) {
	own, out := r.now, r.next
	copy(out, own)
	for i, silent := range r.phase.Silent {
		if weight, direction := r.sensors.Innovation(i, own); !silent && direction != nil {
			vec.AddScaled(out, a*weight/float64(len(r.phase.Silent)), direction)
		}
	}
	return vec.Dot(out, out)
}
