package approximation

import (
	"hearsay/core/base/field"
	"hearsay/core/model/problem"
)

func (m *model) ReadElement(v field.Value) problem.Element {
	return problem.ReadVector(v, m.traits.Dim)
}

// Numbers counts A and b.
func (s *sensors) Numbers(node int) int {
	a, b := s.at(node)
	return len(a) + len(b)
}
