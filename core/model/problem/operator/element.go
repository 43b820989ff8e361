package operator

import (
	"math"
	"sync"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/field"
	"hearsay/core/base/vec"
	"hearsay/core/model/problem"
)

// ReadElement reads a formula, as its means over the cells.
func (m *model) ReadElement(v field.Value) problem.Element {
	formula := problem.ReadFormula(v, m.grid.Domain)
	return sync.OnceValue(func() []float64 {
		means := m.grid.averages(func(dst, xs, ys []float64) {
			formula.NewBatch(len(dst)).Eval(dst, [][]float64{xs, ys}[:m.grid.Axes]...)
		})
		vec.Scale(means, math.Sqrt(m.grid.cellSize()), means)
		return means
	})
}

// Numbers counts the readings, and one number that says which H was drawn.
func (s *sensors) Numbers(node int) int {
	_, weights := s.h.draw(node, s.keys[node].At(s.step))
	return 1 + floats.Count(func(w float64) bool { return w > 0 }, weights)
}
