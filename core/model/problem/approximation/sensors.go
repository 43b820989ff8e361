package approximation

import (
	"hearsay/core/base/vec"
	"hearsay/core/model/problem"
	"hearsay/core/model/problem/internal/euclid"
	"hearsay/core/model/stream"
)

// feed is the Aₖ and bₖ of one run.
type feed interface {
	// pasts is the length of what observe carries from step to step.
	pasts() int
	observe(k int, past []float64)
	// at is a node's A, row by row, and b at the latest step, or nil if there are none.
	at(node int) (a, b []float64)
}

// maxTraced limits the entries of A, and of b, whose running means are followed.
const maxTraced = 6

// entry is a place in A, row by row, or in b.
type entry struct {
	ofB   bool
	index int
}

// chooseTraces follows b and the upper triangle of A, or the diagonal of a larger A.
func chooseTraces(f *facts) (entries []entry, traces []problem.Trace) {
	add := func(e entry, group, name string, limits []float64) {
		trace := problem.Trace{Group: group, Name: name, HasLimit: limits != nil}
		if f.dim == 1 {
			trace.Name = name[:1]
		}
		if trace.HasLimit {
			trace.Limit = limits[e.index]
		}
		entries, traces = append(entries, e), append(traces, trace)
	}
	n, shown := f.dim, min(f.dim, maxTraced)
	for i := range shown {
		for j := i; j == i || j < n && n*(n+1)/2 <= maxTraced; j++ {
			add(entry{index: i*n + j}, "Running mean of Aₖ", "A"+euclid.Subscript(i+1)+euclid.Subscript(j+1), f.meanA.Data)
		}
	}
	for i := range shown {
		add(entry{ofB: true, index: i}, "Running mean of bₖ", "b"+euclid.Subscript(i+1), f.meanB)
	}
	return entries, traces
}

// sensors turn a feed into innovations, and sum the traced entries of node 0.
type sensors struct {
	feed
	traced    []entry
	memory    []float64 // the count of terms, the sums, and the feed's past
	direction []float64
}

func (m *model) Open(seed int64, noise *stream.Noise) problem.Sensors {
	feed := m.source.open(seed, noise, m.nodes)
	return &sensors{
		feed:      feed,
		traced:    m.traced,
		memory:    make([]float64, 1+len(m.traced)+feed.pasts()),
		direction: make([]float64, m.traits.Dim),
	}
}

func (s *sensors) Observe(k int) {
	s.observe(k, s.memory[1+len(s.traced):])
	a, b := s.at(0)
	if b == nil {
		return
	}
	s.memory[0]++
	for i, e := range s.traced {
		from := a
		if e.ofB {
			from = b
		}
		s.memory[1+i] += from[e.index]
	}
}

// Innovation is b − Ah.
func (s *sensors) Innovation(node int, h []float64) (weight float64, direction []float64) {
	a, b := s.at(node)
	if b == nil {
		return 0, nil
	}
	n := len(b)
	for i, value := range b {
		s.direction[i] = value - vec.Dot(a[i*n:(i+1)*n], h)
	}
	return 1, s.direction
}

// Numbers counts A and b.
func (s *sensors) Numbers(node int) int {
	a, b := s.at(node)
	return len(a) + len(b)
}

func (s *sensors) Memory() []float64 { return s.memory }

func (s *sensors) AppendTraces(dst []float64, _ int) []float64 {
	for _, sum := range s.memory[1 : 1+len(s.traced)] {
		dst = append(dst, sum/max(1, s.memory[0]))
	}
	return dst
}
