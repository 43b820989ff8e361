package operator

import (
	"math"
	"slices"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/random"
	"hearsay/core/base/vec"
	"hearsay/core/base/wording"
	"hearsay/core/model/geometry"
	"hearsay/core/model/stream"
	"hearsay/core/model/theory"
)

// mask multiplies f by 1 on random tiles of the node's region and by 0 elsewhere. It is a
// projection of infinite rank, so it is not compact.
type mask struct {
	withinDomain
	tiles       int     // along each axis of the domain
	probability float64 // that a tile shows
}

var (
	tilesKey       = key.Int("tiles", "Tiles", "On each axis.").Between(1, 1024).Default(16).LogSlider(1, 64)
	probabilityKey = key.Number("probability", "Probability", "The chance that a tile shows.").Chance().Default(0.3)
)

func readMask(o field.Object, _ stream.Domain) kind {
	return &mask{tiles: tilesKey.In(o), probability: probabilityKey.In(o)}
}

func (m *mask) values(g grid) float64 { return float64(2*g.size() + grid{g.Domain, m.tiles}.size()) }

func (m *mask) sees(scope stream.Domain, regions []geometry.Box) (theory.Status, string, []string) {
	if m.probability == 0 {
		return theory.Fails, "the masks show nothing, as their probability is 0", []string{everything}
	}
	if unseen := gaps(scope, regions); len(unseen) > 0 {
		return theory.Fails, "the masks never show " + wording.List(unseen), unseen
	}
	return theory.Holds, titled("the masks show every part of the domain with probability at least %s", m.probability), nil
}

// tiled is a mask on a grid.
type tiled struct {
	*mask
	grid   grid
	tileOf []int32
	reads  [][2]stretch // per node and axis
}

func (m *mask) discretise(g grid, regions []geometry.Box) discrete {
	t := &tiled{mask: m, grid: g, tileOf: g.tiling(m.tiles)}
	for _, region := range regions {
		t.reads = append(t.reads, [2]stretch{g.cover(region, 0), g.cover(region, 1)})
	}
	return t
}

func (t *tiled) bound() float64 { return 1 }

func (t *tiled) readings() grid { return t.grid }

// spectrum is the mean number of nodes that see each cell, as E[H*H] is a multiplication.
func (t *tiled) spectrum(nodes []int) []float64 {
	values := make([]float64, t.grid.size())
	for _, node := range nodes {
		x, y := t.reads[node][0], t.reads[node][1]
		for row, share := range y.shares {
			vec.AddScaled(values[(y.first+row)*t.grid.n+x.first:][:len(x.shares)], t.probability*share, x.shares)
		}
	}
	slices.Sort(values)
	slices.Reverse(values)
	return values
}

func (t *tiled) newInstance() instance {
	return &maskInstance{
		tiled:   t,
		shown:   make([]float64, grid{t.grid.Domain, t.tiles}.size()),
		weights: make([]float64, t.grid.size()),
		toValue: 1 / math.Sqrt(t.grid.cellSize()),
	}
}

// maskInstance holds the mask in its weights, so that H itself only turns coordinates into values.
type maskInstance struct {
	*tiled
	shown, weights []float64
	first          int
	toValue        float64
}

func (h *maskInstance) draw(node int, draws random.Stream) (first int, weights []float64) {
	size := h.grid.cellSize()
	for tile := range h.shown {
		h.shown[tile] = 0
		if draws.Uniform() < h.probability {
			h.shown[tile] = size
		}
	}
	x, y, n := h.reads[node][0], h.reads[node][1], h.grid.n
	h.first, weights = y.first*n+x.first, h.weights[:(len(y.shares)-1)*n+len(x.shares)]
	clear(weights)
	for row, tall := range y.shares {
		line, tileOf := weights[row*n:][:len(x.shares)], h.tileOf[h.first+row*n:][:len(x.shares)]
		for i, wide := range x.shares {
			line[i] = tall * wide * h.shown[tileOf[i]]
		}
	}
	return h.first, weights
}

func (h *maskInstance) apply(dst, f []float64) { vec.Scale(dst, h.toValue, f[h.first:]) }

func (h *maskInstance) adjoint(dst, weighted []float64) {
	clear(dst)
	vec.Scale(dst[h.first:][:len(weighted)], h.toValue, weighted)
}

func (h *maskInstance) title() string { return "Through a random mask" }
