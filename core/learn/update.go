package learn

import "hearsay/core/vec"

// Method is a way to learn from the same observations.
type Method int

// The methods.
const (
	Consensus Method = iota // recursion (3.6)
	Alone                   // no node hears from another
	Fusion                  // one centre takes the mean of all innovations, and sends its estimate back
	Diffusion               // each node adapts, then combines the adapted estimates
)

func (m Method) String() string {
	return [...]string{"consensus", "each node alone", "fusion centre", "diffusion"}[m]
}

// update writes the estimates of the next step, and reports whether they are within the limit.
func (r *Run) update() bool {
	k := r.step
	a, b := r.a.At(k), r.b.At(k)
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
	r.sent += float64(messages * len(r.now[0]))
	return true
}

// sweep sets dstᵢ = (1 − b·degreeᵢ) fᵢ + a·innovationᵢ + b Σⱼ aᵢⱼ fⱼ, four terms a pass, and
// returns the sum of the squares of all coordinates.
func (r *Run) sweep(dst, f [][]float64, a, b float64) (squares float64) {
	silent, nodes := r.phase.Silent, r.wiring.nodes
	for i := range nodes {
		node, own, out := &nodes[i], f[i], dst[i]
		near := node.neighbours
		weights, direction := [4]float64{1 - b*node.degree, 0, b * near[0].weight, b * near[1].weight}, own
		if a != 0 && !silent[i] {
			if weight, d := r.sensors.Innovation(i, own); d != nil {
				weights[1], direction = a*weight, d
			}
		}
		sum := vec.Combine(out, &weights, own, direction, f[near[0].node], f[near[1].node], out)
		for near = near[2:]; len(near) >= 3; near = near[3:] {
			weights = [4]float64{1, b * near[0].weight, b * near[1].weight, b * near[2].weight}
			sum = vec.Combine(out, &weights, out, f[near[0].node], f[near[1].node], f[near[2].node], out)
		}
		squares += sum
	}
	return squares
}

// fuse steps by the mean innovation, as the mean of a network's estimates does under (3.6).
func (r *Run) fuse(a float64) (squares float64) {
	own, out := r.now[0], r.next[0]
	copy(out, own)
	for i, silent := range r.phase.Silent {
		if weight, direction := r.sensors.Innovation(i, own); !silent && direction != nil {
			vec.AddScaled(out, a*weight/float64(len(r.phase.Silent)), direction)
		}
	}
	return vec.Dot(out, out)
}
