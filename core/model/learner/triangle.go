package learner

import (
	"math"

	"hearsay/core/base/vec"
)

// blockRows is how many observations are folded in together.
const blockRows = 16

// triangle is [R z], the factor of a least-squares problem that grows by rows. Working on the
// factor, and not on HᵀH, keeps the digits that a small ridge would cost.
type triangle struct {
	n       int
	rows    []float64 // n of length n + 1
	block   []float64 // rows [h y] that wait to be folded in
	waiting int
	sum     []float64
}

func (t *triangle) row(i int) []float64 { return t.rows[i*(t.n+1):][:t.n+1] }

// add takes the observations y of the rows h.
func (t *triangle) add(h, y []float64) {
	for r, value := range y {
		row := t.block[t.waiting*(t.n+1):]
		copy(row, h[r*t.n:][:t.n])
		row[t.n] = value
		if t.waiting++; t.waiting == blockRows {
			t.fold()
		}
	}
}

// fold clears each column of the block by a Householder reflection with R's row of that column.
func (t *triangle) fold() {
	width := t.n + 1
	block := t.block[:t.waiting*width]
	t.waiting = 0
	for j := range t.n {
		var squares float64
		for at := j; at < len(block); at += width {
			squares += block[at] * block[at]
		}
		if squares == 0 {
			continue
		}
		row := t.row(j)[j:]
		norm := math.Copysign(math.Sqrt(row[0]*row[0]+squares), row[0])
		head, rest, sum := row[0]+norm, row[1:], t.sum[:len(row)-1]
		vec.Scale(sum, head, rest)
		for at := j; at < len(block); at += width {
			if block[at] != 0 {
				vec.AddScaled(sum, block[at], block[at+1:])
			}
		}
		row[0] = -norm
		vec.AddScaled(rest, -1/norm, sum)
		for at, scale := j, -1/(norm*head); at < len(block); at += width {
			if block[at] != 0 {
				vec.AddScaled(block[at+1:][:len(sum)], scale*block[at], sum)
			}
		}
	}
}

// solve sets f to R⁻¹z.
func (t *triangle) solve(f []float64) {
	t.fold()
	for i := t.n - 1; i >= 0; i-- {
		row := t.row(i)
		f[i] = (row[t.n] - vec.Dot(f[i+1:], row[i+1:])) / row[i]
	}
}
