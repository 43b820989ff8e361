package operator

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/dense"
	"hearsay/core/base/random"
	"hearsay/core/base/vec"
	"hearsay/core/model/geometry"
	"hearsay/core/model/problem"
	"hearsay/core/model/stream"
)

// sensors keep only the noise of the latest step: a node's H follows from its key and the step.
type sensors struct {
	*model
	h     instance
	keys  []random.Key
	noise *stream.Noise
	drawn dense.Matrix // a row for each node: v on each patch
	step  int

	followed *truth
	means    *averager // of followed; nil once target holds for the next step too
	target   []float64 // the coordinates of f₀ at the latest step

	gap, residual, direction []float64
}

func (m *model) Open(seed int64, noise *stream.Noise) problem.Sensors {
	s := &sensors{
		model:     m,
		h:         m.discrete.newInstance(),
		keys:      random.Keys(seed, "operator", len(m.regions)),
		noise:     noise,
		drawn:     dense.Zeros(len(m.regions), m.patches.count),
		gap:       make([]float64, m.traits.Dim),
		residual:  make([]float64, m.discrete.readings().size()),
		direction: make([]float64, m.traits.Dim),
		followed:  m.truth,
		target:    slices.Clone(m.traits.Coordinates),
	}
	if m.truth.moves {
		s.means = m.grid.newAverager(m.truth.open)
	}
	return s
}

func (s *sensors) Follow(followed problem.Truth) {
	t := s.truth
	if followed != nil {
		t = followed.(*truth)
	}
	if t != s.followed {
		s.followed, s.means = t, s.grid.newAverager(t.open)
	}
}

func (s *sensors) Observe(k int) {
	s.step = k
	if s.means != nil {
		s.means.fill(s.target, k)
		vec.Scale(s.target, math.Sqrt(s.grid.cellSize()), s.target)
		if !s.followed.moves {
			s.means = nil
		}
	}
	clear(s.drawn.Data)
	for node := range s.keys {
		s.noise.Add(node, k, s.drawn.Row(node))
	}
}

// Innovation is H*(H(f₀ − f) + v), which applies H once where H*(y − Hf) would twice.
func (s *sensors) Innovation(node int, f []float64) (weight float64, direction []float64) {
	first, weights := s.h.draw(node, s.keys[node].At(s.step))
	copy(s.gap, s.target)
	vec.AddScaled(s.gap, -1, f)
	residual := s.residual[:len(weights)]
	s.h.apply(residual, s.gap)
	s.patches.addMeans(residual, first, s.drawn.Row(node))
	for r, w := range weights {
		residual[r] *= w
	}
	s.h.adjoint(s.direction, residual)
	return 1, s.direction
}

func (s *sensors) Memory() []float64 { return nil }

// Numbers counts the readings, and one number that says which H was drawn.
func (s *sensors) Numbers(node int) int {
	_, weights := s.h.draw(node, s.keys[node].At(s.step))
	return 1 + floats.Count(func(w float64) bool { return w > 0 }, weights)
}

// Evidence shows the chosen node's reading beside the one that its estimate predicts.
func (s *sensors) Evidence(asked problem.Inquiry) (out problem.Evidence) {
	chosen, f := asked.Node, asked.Estimate
	if s.kind.scope(s.grid.Domain) == s.grid.Domain {
		out.Regions = make([][]geometry.Box, len(s.regions))
		for node := range s.regions {
			out.Regions[node] = s.regions[node : node+1]
		}
	}
	readings := s.discrete.readings()
	first, weights := s.h.draw(chosen, s.keys[chosen].At(s.step))
	size, end := readings.size(), first+len(weights)
	m := &problem.Measurement{
		Node: chosen, Title: s.h.title(), Space: readings.space(s.traits.Space.Labels),
		Observed: make([]float64, size), Predicted: make([]float64, size), Seen: make([]bool, size),
	}
	if m.Space.Symbol = "y"; readings.Axes < s.grid.Axes {
		m.Space.Labels = geometry.Labels{X: "offset of the ray", Value: "integral along the ray"}
	}
	s.h.apply(m.Observed[first:end], s.target)
	s.h.apply(m.Predicted[first:end], f)
	s.patches.addMeans(m.Observed[first:end], first, s.drawn.Row(chosen))
	active := asked.HasReading()
	for r := first; r < end; r++ {
		if m.Seen[r] = active && weights[r-first] > 0; !m.Seen[r] {
			m.Observed[r], m.Predicted[r] = 0, 0
		}
	}
	out.Measurement = m
	return out
}
