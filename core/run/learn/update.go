package learn

import (
	"hearsay/core/base/vec"
	"hearsay/core/model/problem"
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
	w, m := &r.wiring, &r.mixer
	m.Dst, m.Own, m.Others, m.Directions, m.A, m.B = dst, f, f, f, a, b
	for first, count := 0, len(w.heads); first < len(w.heads); first += count {
		if a != 0 {
			count, m.Directions = r.batched.Innovations(first, f[first*r.dim:], m.Pushes[:len(w.heads)-first], m.Starts)
		}
		if a == 0 || r.anySilent {
			r.dropInnovations(first, count, a == 0)
		}
		squares += m.Mix(w.heads[first:][:count])
	}
	if len(w.tails) == 0 {
		return squares
	}
	m = &w.tailMixer
	m.Dst, m.Own, m.Others, m.Directions, m.A, m.B = dst, dst, f, f, b, b
	return squares + m.Mix(w.tails)
}

// dropInnovations takes those of silent nodes, or else all, out of a batch.
func (r *Run) dropInnovations(first, count int, all bool) {
	for i := range count {
		if all || r.phase.Silent[first+i] {
			r.mixer.Pushes[i], r.mixer.Starts[i] = 0, 0
		}
	}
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
