package approximation

import (
	"hearsay/core/base/field"
	"hearsay/core/model/problem"
)

func (m *model) ReadElement(v field.Value) problem.Element {
	return problem.ReadVector(v, m.traits.Dim)
}

// ReadTruth reads a limit to measure from. The observations owe nothing to it.
func (m *model) ReadTruth(v field.Value, from int) problem.Truth {
	if m.traits.Truth == nil {
		return nil
	}
	return problem.ReadVectorTruth(v, m.traits.Dim, from)
}

// Numbers counts A and b.
func (s *sensors) Numbers(node int) int {
	a, b := s.at(node)
	return len(a) + len(b)
}
