package operator

import (
	"sync"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/field"
	"hearsay/core/model/problem"
)

// ReadElement reads a formula, as its means over the cells.
func (m *model) ReadElement(v field.Value) problem.Element {
	f := m.grid.written(problem.ReadFormula(v, m.grid.Domain), false)
	return sync.OnceValue(func() []float64 { return f.At(0).Coordinates })
}

// Numbers counts the readings, and one number that says which H was drawn.
func (s *sensors) Numbers(node int) int {
	_, weights := s.h.draw(node, s.keys[node].At(s.step))
	return 1 + floats.Count(func(w float64) bool { return w > 0 }, weights)
}
