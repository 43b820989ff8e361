package vec

// Mixer takes vectors one step of consensus and innovation. For stencil i of a list,
//
//	dst = (1 − B·Degree)·own + A·Pushesᵢ·direction + B·(Weights₀·neighbour₀ + Weights₁·neighbour₁)
//
// where the direction is at Directions[Startsᵢ:]. Own may be Dst.
type Mixer struct {
	Length                       int // of a vector
	A, B                         float64
	Dst, Own, Others, Directions []float64
	Pushes                       []float64
	Starts                       []int
}

// Stencil is the part of a step that stays the same from one to the next.
type Stencil struct {
	Own        int    // where the vector starts, in Dst and in Own
	Neighbours [2]int // where they start in Others
	Degree     float64
	Weights    [2]float64
}

// Mix works out each stencil.
func (m *Mixer) Mix(list []Stencil) { m.mix(list) }

// mixFrom does the entries of each vector from one index on.
func (m *Mixer) mixFrom(list []Stencil, from int) {
	n := m.Length - from
	for i := range list {
		s := &list[i]
		w := [4]float64{1 - m.B*s.Degree, m.A * m.Pushes[i], m.B * s.Weights[0], m.B * s.Weights[1]}
		dst, own, direction := vectorAt(m.Dst, s.Own+from, n), vectorAt(m.Own, s.Own+from, n), vectorAt(m.Directions, m.Starts[i]+from, n)
		combine(n, &w, dst, own, direction, vectorAt(m.Others, s.Neighbours[0]+from, n), vectorAt(m.Others, s.Neighbours[1]+from, n), dst)
	}
}
