package operator

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/dense"
	"hearsay/core/base/random"
	"hearsay/core/base/vec"
	"hearsay/core/model/geometry"
)

// banded is an integral operator on a grid: a matrix from coordinates to values for each width.
type banded struct {
	*integral
	grid     grid
	matrices []dense.Matrix
	bands    [][]band  // per width and row
	reads    []stretch // per node, with the shares turned into weights
}

// band is a row without the zeros at its ends.
type band struct {
	first  int
	values []float64
}

func (k *integral) discretise(g grid, regions []geometry.Box) discrete {
	b := &banded{integral: k, grid: g}
	for _, width := range k.widths {
		m := dense.Zeros(g.n, g.n)
		k.means(m, g, width)
		vec.Scale(m.Data, math.Sqrt(g.cellSize()), m.Data)
		b.matrices, b.bands = append(b.matrices, m), append(b.bands, trim(m))
	}
	for _, region := range regions {
		s := g.cover(region, 0)
		vec.Scale(s.shares, g.cellSize(), s.shares)
		b.reads = append(b.reads, s)
	}
	return b
}

// trim drops the ends of each row that rounding would hide anyway.
func trim(m dense.Matrix) []band {
	bands := make([]band, m.Rows)
	for i := range bands {
		row := m.Row(i)
		first, end, least := 0, len(row), 1e-17*dense.Peak(row)
		for first < end && math.Abs(row[first]) <= least {
			first++
		}
		for first < end && math.Abs(row[end-1]) <= least {
			end--
		}
		bands[i] = band{first, row[first:end]}
	}
	return bands
}

// bound is the largest norm over the widths and nodes. Where regions overlap many times over, the
// whole domain stands for them, as no region's norm can be larger.
func (b *banded) bound() (bound float64) {
	covered := 0.0
	for _, s := range b.reads {
		covered += floats.Sum(s.shares)
	}
	for _, m := range b.matrices {
		if covered > 4.5*b.grid.Side(0) {
			bound = max(bound, b.grid.cellSize()*m.SquaredNorm())
			continue
		}
		for _, s := range b.reads {
			bound = max(bound, weighted(m, s).SquaredNorm())
		}
	}
	return bound
}

// weighted is the rows of m that s reads, each times the root of its weight: H between
// orthonormal bases.
func weighted(m dense.Matrix, s stretch) dense.Matrix {
	h := dense.Zeros(len(s.shares), m.Cols)
	for r, weight := range s.shares {
		vec.Scale(h.Row(r), math.Sqrt(weight), m.Row(s.first+r))
	}
	return h
}

func (b *banded) readings() grid { return b.grid }

func (b *banded) spectrum(nodes []int) []float64 {
	all, sum := stretch{shares: make([]float64, b.grid.n)}, dense.Zeros(b.grid.n, b.grid.n)
	for _, node := range nodes {
		s := b.reads[node]
		vec.AddScaled(all.shares[s.first:][:len(s.shares)], 1, s.shares)
	}
	for _, m := range b.matrices {
		sum.AddGram(1/float64(len(b.matrices)), weighted(m, all))
	}
	return dense.Spectrum(sum)
}

func (b *banded) newInstance() instance { return &bandedInstance{banded: b} }

type bandedInstance struct {
	*banded
	choice int
	rows   []band
}

func (h *bandedInstance) draw(node int, draws random.Stream) (first int, weights []float64) {
	s := h.reads[node]
	h.choice = int(draws.Uniform() * float64(len(h.bands)))
	h.rows = h.bands[h.choice][s.first:][:len(s.shares)]
	return s.first, s.shares
}

func (h *bandedInstance) apply(dst, f []float64) {
	for r, row := range h.rows {
		dst[r] = vec.Dot(row.values, f[row.first:])
	}
}

func (h *bandedInstance) adjoint(dst, weighted []float64) {
	clear(dst)
	for r, row := range h.rows {
		vec.AddScaled(dst[row.first:][:len(row.values)], weighted[r], row.values)
	}
}

func (h *bandedInstance) title() string { return h.integral.title(h.widths[h.choice]) }
