package linear

import (
	"hearsay/core/base/vec"
	"hearsay/core/model/problem"
)

// windowSums gives Σ Hᵀ[H y] over a long window at a cost that does not grow with its length M.
//
// Steps come in blocks of M, so a window is the end of one block and the start of the next. The sums
// of all ends are made once, backwards, and that of the start grows by a term at each step. Nothing
// is subtracted, and both can be made again from the observations in the window, so a rewound run
// has the same digits.
type windowSums struct {
	*sensors
	size   int       // of a sum: for each of n rows, one of HᵀH and an entry of Hᵀy
	ends   []float64 // by node and place in the block; place 0 holds the start of the present block
	summed int       // the step that they are for
}

// maxSumValues bounds the memory of the sums, which is not counted towards the limit on state.
const maxSumValues = 1 << 21

// withSums is s, or s with sums where they fit and are quicker than going through the window.
func withSums(s *sensors) problem.Sensors {
	n := s.traits.Dim
	size := n * (n + 1)
	if s.window < 4*(n+1) || float64(s.nodes)*float64(s.window)*float64(size) > maxSumValues {
		return s
	}
	return &windowSums{sensors: s, size: size, ends: make([]float64, s.nodes*s.window*size), summed: -2}
}

func (w *windowSums) sum(node, place int) []float64 {
	return w.ends[(node*w.window+place)*w.size:][:w.size]
}

func (w *windowSums) Observe(k int) {
	w.sensors.Observe(k)
	place := k % w.window
	for node := range w.nodes {
		if place == 0 || k != w.summed+1 {
			w.sumAfresh(node, k-place, place)
		}
		w.add(w.sum(node, 0), node, k)
	}
	w.summed = k
}

// sumAfresh makes the sums for a place in the block that begins at step first, but for that step's own term.
func (w *windowSums) sumAfresh(node, first, place int) {
	start := w.sum(node, 0)
	clear(start)
	for at := w.window - 1; at > place; at-- {
		if first > 0 {
			w.add(start, node, first-w.window+at)
		}
		copy(w.sum(node, at), start)
	}
	clear(start)
	for at := range place {
		w.add(start, node, first+at)
	}
}

func (w *windowSums) add(sum []float64, node, k int) {
	n := w.traits.Dim
	h, y := w.at(node, k)
	for r, value := range y {
		row := h[r*n:][:n]
		for i, x := range row {
			vec.AddScaled(sum[i*(n+1):][:n], x, row)
			sum[i*(n+1)+n] += x * value
		}
	}
}

// Innovation is (Σ Hᵀy − Σ HᵀH f)/M.
func (w *windowSums) Innovation(node int, f []float64) (weight float64, direction []float64) {
	n := len(f)
	clear(w.direction)
	add := func(sum []float64) {
		for i := range w.direction {
			w.direction[i] += sum[i*(n+1)+n] - vec.Dot(f, sum[i*(n+1):])
		}
	}
	add(w.sum(node, 0))
	if from := w.step%w.window + 1; from < w.window {
		add(w.sum(node, from))
	}
	return 1 / float64(w.window), w.direction
}
