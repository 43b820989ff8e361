package regression

import "math"

// Rows is φ(x), and y less the baseline.
func (s *sensors) Rows(node int) (h, y []float64) {
	if s.zero == nil {
		s.zero = make([]float64, s.problem.traits.Dim)
	}
	if s.reading[0], h = s.Innovation(node, s.zero); h == nil {
		return nil, nil
	}
	return h, s.reading[:]
}

// Numbers counts a sample's place and its value.
func (s *sensors) Numbers(node int) int {
	if math.IsNaN(s.latest()[node]) {
		return 0
	}
	return s.problem.domain.Axes + 1
}
