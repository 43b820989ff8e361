package linear

import (
	"hearsay/core/base/field"
	"hearsay/core/model/problem"
)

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

func (m *model) ReadElement(v field.Value) problem.Element {
	return problem.ReadVector(v, m.traits.Dim)
}
