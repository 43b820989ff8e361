package kernel

import (
	"math"

	"hearsay/core/base/vec"
	"hearsay/core/model/geometry"
)

// mixture is a basis on a plane for a Matérn or Laplace kernel that is too narrow for a [sheet].
// Such a kernel is a mean of Gaussian kernels,
//
//	K(d) = E exp(−νd²/2G),   G ~ Gamma(ν),
//
// so its features are those of a few Gaussian layers, end to end. It needs no table.
type mixture struct {
	layers []layer
	rank   int
}

// layer is one Gaussian kernel of a mixture, as a lattice of bumps (see [newBumps]).
type layer struct {
	x, y   bumpRow
	height float64 // √ of the layer's weight
	start  int     // its first coordinate
}

// bumpRow is evenly spaced bumps along one axis, of which layerBand matter at any point.
type bumpRow struct {
	lo, gapsPerUnit float64
	gaps            int
}

const (
	layerSpacing = 0.62 // of bumps, in the layer's widths: the rule's error is 0.003
	layerBand    = 6
	layerReach   = layerSpacing * layerBand / 2
	layerRatio   = 1.6 // of the widths of successive layers
)

// newMixture has layers from the width finest up. Narrower ones are folded into the first, so as to
// keep ∫K, which sets how fast a smooth function is learnt.
func newMixture(k Kernel, box geometry.Box, finest float64) *mixture {
	const below, faintest = 12, 1e-4
	nu, m, folded := k.radial.nu, &mixture{}, 0.0
	for j := -below; ; j++ {
		ratio := math.Pow(layerRatio, float64(j))
		width := finest * ratio
		g := nu / 2 * math.Pow(min(width/k.Width, 1e3), 2)
		weight := math.Pow(g, nu) * math.Exp(-g) / math.Gamma(nu) * 2 * math.Log(layerRatio) // the trapezoid rule in ln G
		switch {
		case j < 0:
			folded += weight * ratio * ratio
			continue
		case j == 0:
			weight += folded
		case g > nu && weight < faintest:
			m.rank = vec.Padded(m.rank)
			return m
		}
		l := layer{newBumpRow(box, 0, width), newBumpRow(box, 1, width), math.Sqrt(weight), m.rank}
		m.layers, m.rank = append(m.layers, l), m.rank+l.x.count()*l.y.count()
	}
}

func newBumpRow(box geometry.Box, axis int, width float64) bumpRow {
	gapsPerUnit := 1 / (layerSpacing * width)
	return bumpRow{box.Lo[axis], gapsPerUnit, int(box.Side(axis)*gapsPerUnit) + 1}
}

func (b bumpRow) count() int { return b.gaps - 1 + layerBand }

// at is the first bump that matters at x, and the values there of the band from it.
func (b bumpRow) at(x float64) (first int, values [layerBand]float64) {
	first, u := locate((x-b.lo)*b.gapsPerUnit, b.gaps)
	// Less their value at the band's edge, the bumps are continuous as they enter and leave it.
	for j := range values {
		d := layerSpacing * (u + layerBand/2 - 1 - float64(j))
		values[j] = bumpHeight * (math.Exp(-2*d*d) - bumpEdge)
	}
	return first, values
}

var (
	bumpEdge   = math.Exp(-2 * layerReach * layerReach)
	bumpHeight = math.Sqrt(2*layerSpacing/math.SqrtPi) * (1 + math.Sqrt2*bumpEdge)
)

func (m *mixture) Rank() int { return m.rank }

func (m *mixture) NewScratch() []float64 { return make([]float64, m.rank) }

func (m *mixture) Features(scratch []float64, x, y float64, f []float64) (phi []float64, value float64) {
	clear(scratch)
	for _, l := range m.layers {
		column, alongX := l.x.at(x)
		row, alongY := l.y.at(y)
		for j, c := range alongY {
			at := l.start + (row+j)*l.x.count() + column
			for i, bump := range alongX {
				scratch[at+i] = l.height * c * bump
				value += scratch[at+i] * f[at+i]
			}
		}
	}
	return scratch, value
}

func (m *mixture) newReader(xs, ys []float64) Reader {
	var readers []Reader
	for _, l := range m.layers {
		width := l.x.count()
		alongX := lineReader(l.x.rows(xs, l.height), width)
		readLine := func(dst []float64, j int, f []float64) { alongX(dst, f[l.start+j*width:][:width]) }
		readers = append(readers, planeReader(len(xs), l.y.count(), readLine, l.y.rows(ys, 1)))
	}
	return func(dst, f []float64) {
		part := make([]float64, len(dst))
		clear(dst)
		for _, read := range readers {
			read(part, f)
			vec.AddScaled(dst, 1, part)
		}
	}
}

// rows are the bumps at each of xs, times scale.
func (b bumpRow) rows(xs []float64, scale float64) []row {
	rows := make([]row, len(xs))
	for i, x := range xs {
		first, values := b.at(x)
		vec.Scale(values[:], scale, values[:])
		rows[i] = row{first, values[:]}
	}
	return rows
}

// shortfall is the largest error in K(x, x): the weight that the layers lack, or else their ripple.
func (m *mixture) shortfall() float64 {
	const ripple = 0.007
	lacking := 1.0
	for _, l := range m.layers {
		lacking -= l.height * l.height
	}
	return math.Abs(lacking) + ripple
}
