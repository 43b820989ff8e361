package linear

import (
	"hearsay/core/base/dense"
	"hearsay/core/base/vec"
	"hearsay/core/model/geometry"
	"hearsay/core/model/problem"
	"hearsay/core/model/problem/internal/euclid"
)

// feed is the observations of one run.
type feed interface {
	// aim makes f₀ what the next steps observe. The vector stays as it is until the next call.
	aim(truth []float64)
	observe(k int)
	// at is H, row by row, and y for a step within the window. y is empty if nothing was observed.
	at(node, k int) (h, y []float64)
	Memory() []float64
}

// sensors turn a feed into innovations.
type sensors struct {
	*model
	feed
	step      int
	direction []float64

	followed *problem.VectorTruth
	target   []float64 // f₀ at the latest step
	settled  bool      // the feed has an f₀ that holds for the next step too
}

func (s *sensors) Follow(truth problem.Truth) {
	if s.followed, s.settled = s.truth, false; truth != nil {
		s.followed = truth.(*problem.VectorTruth)
	}
}

func (s *sensors) Observe(k int) {
	s.step = k
	if !s.settled && s.followed != nil {
		s.followed.Fill(s.target, k)
		s.aim(s.target)
		s.settled = !s.followed.Moves()
	}
	s.observe(k)
}

// Innovation is (1/M) Σ Hᵀ(y − Hf) over the last M steps.
func (s *sensors) Innovation(node int, f []float64) (weight float64, direction []float64) {
	n := len(s.direction)
	for k := max(0, s.step-s.window+1); k <= s.step; k++ {
		h, y := s.at(node, k)
		if len(y) == 1 && s.window == 1 {
			return y[0] - vec.Dot(h, f), h
		}
		if len(y) > 0 && direction == nil {
			direction = s.direction
			clear(direction)
		}
		for r, value := range y {
			row := h[r*n : (r+1)*n]
			vec.AddScaled(direction, value-vec.Dot(row, f), row)
		}
	}
	return 1 / float64(s.window), direction
}

// Rows leaves the window out, so that each observation counts once.
func (s *sensors) Rows(node int) (h, y []float64) { return s.at(node, s.step) }

// Numbers counts y, and H unless that is fixed and so known to all.
func (s *sensors) Numbers(node int) int {
	h, y := s.at(node, s.step)
	if _, fixed := s.source.(*matrices); fixed {
		return len(y)
	}
	return len(h) + len(y)
}

// Evidence implements [problem.Witness].
func (s *sensors) Evidence(asked problem.Inquiry) problem.Evidence {
	evidence := s.seen()
	evidence.Measurement = s.measurement(asked)
	return evidence
}

// measurement shows the chosen node's readings, where a node can take several at once or its step
// is being taken apart.
func (s *sensors) measurement(asked problem.Inquiry) *problem.Measurement {
	if s.source.mostRows() < 2 && !asked.Scalars {
		return nil
	}
	chosen, f := asked.Node, asked.Estimate
	var h, y []float64
	if asked.HasReading() {
		h, y = s.at(chosen, s.step)
	}
	reading := &problem.Measurement{Node: chosen, Title: "Readings", Observed: append([]float64(nil), y...)}
	if len(y) == 0 { // keep the panel in place between readings
		rows := s.source.mostRows()
		if fixed, ok := s.source.(*matrices); ok {
			h, rows = fixed.of[chosen].Data, max(1, fixed.of[chosen].Rows)
		}
		reading.Observed, reading.Seen = make([]float64, rows), make([]bool, rows)
	}
	rows, n := len(reading.Observed), len(s.direction)
	reading.Space = geometry.Space{Shape: geometry.Vector, Symbol: "y", Names: euclid.Numbered("y", rows)}
	reading.Predicted = make([]float64, rows)
	dense.Matrix{Rows: len(h) / n, Cols: n, Data: h}.ApplyTo(reading.Predicted, f)
	if fixed, ok := s.source.(*matrices); ok && !s.followed.Moves() {
		reading.Noiseless = make([]float64, rows)
		fixed.of[chosen].ApplyTo(reading.Noiseless, s.target)
	}
	return reading
}

// ring holds each node's observations of the last few steps, in slots of the node's own size.
type ring struct {
	data   []float64
	starts []int // per node, and the end
	sizes  []int
	window int
}

// newRing lays out the slots, and after them spare numbers for the caller.
func newRing(sizes []int, window, spare int) ring {
	r := ring{starts: make([]int, len(sizes)+1), sizes: sizes, window: window}
	for node, size := range sizes {
		r.starts[node+1] = r.starts[node] + size*window
	}
	r.data = make([]float64, r.starts[len(sizes)]+spare)
	return r
}

func (r *ring) slot(node, k int) []float64 {
	start := r.starts[node]
	if r.window > 1 {
		start += k % r.window * r.sizes[node]
	}
	return r.data[start : start+r.sizes[node]]
}

func (r *ring) spare() []float64 { return r.data[r.starts[len(r.sizes)]:] }

// Memory leaves out the slots of a window of 1, which every step overwrites.
func (r *ring) Memory() []float64 {
	if r.window == 1 {
		return r.spare()
	}
	return r.data
}
