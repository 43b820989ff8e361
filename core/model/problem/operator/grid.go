package operator

import (
	"math"

	"hearsay/core/base/field"
	"hearsay/core/model/geometry"
	"hearsay/core/model/problem"
	"hearsay/core/model/stream"
)

// grid cuts a domain into equal cells, x fastest.
type grid struct {
	stream.Domain
	n int // cells along each axis
}

// The usual grids, and limits on a grid and its domain. The sides keep every coordinate and weight within range.
const (
	lineCells, maxLineCells   = 256, 1 << 16
	planeCells, maxPlaneCells = 64, 1024
	minSide                   = 1e-30
	maxSide                   = 1e30
)

func readGrid(o field.Object, planeByDefault bool) grid {
	domain := problem.LineForm.Read(domainKey.At(o))
	if planeByDefault {
		domain = problem.PlaneForm.Read(domainKey.At(o))
	}
	g := grid{Domain: problem.ReadDomain(domain)}
	if g.Axes == 2 {
		g.n = gridKey.Between(2, maxPlaneCells).Or(o, planeCells)
	} else {
		g.n = gridKey.Or(o, lineCells)
	}
	for axis := range g.Axes {
		if side := g.Side(axis); side < minSide || side > maxSide {
			domain.Expected("sides from %g to %g long", minSide, maxSide)
		}
		if g.step(axis) < 1e-14*max(math.Abs(g.Lo[axis]), math.Abs(g.Hi[axis])) {
			domain.Failf("this domain is too narrow for its distance from 0 to hold %d cells; shift it, or use a smaller grid", g.n)
		}
	}
	return g
}

func (g grid) step(axis int) float64 { return g.Side(axis) / float64(g.n) }

// rows is the number of cells along y.
func (g grid) rows() int {
	if g.Axes == 1 {
		return 1
	}
	return g.n
}

func (g grid) size() int { return g.n * g.rows() }

// cellSize is the length or area of a cell.
func (g grid) cellSize() float64 {
	if g.Axes == 1 {
		return g.step(0)
	}
	return g.step(0) * g.step(1)
}

// refined cuts each cell into equal parts, so that an axis has about the given number or more.
func (g grid) refined(least int) (fine grid, parts int) {
	parts = max(1, least/g.n)
	return grid{g.Domain, g.n * parts}, parts
}

// centres are the middles of the cells along an axis.
func (g grid) centres(axis int) []float64 {
	centres := make([]float64, g.n)
	for i := range centres {
		centres[i] = g.Lo[axis] + float64((float64(i)+0.5)*g.step(axis)) // not fused: f₀ may jump just here
	}
	return centres
}

func (g grid) space(labels geometry.Labels) geometry.Space {
	if g.Axes == 1 {
		return geometry.Space{Shape: geometry.Line, X: g.centres(0), Labels: labels, Symbol: "f"}
	}
	return geometry.Space{Shape: geometry.Plane, X: g.centres(0), Y: g.centres(1), Labels: labels, Symbol: "f"}
}

// stretch is a run of cells along an axis, with the share of each that a region covers.
type stretch struct {
	first  int
	shares []float64
}

// cover finds the cells that a region touches. Sharing the end cells, where others would round to
// whole ones, keeps the operator the same on every grid.
func (g grid) cover(region geometry.Box, axis int) stretch {
	if axis >= g.Axes {
		return stretch{shares: []float64{1}}
	}
	position := func(x float64) float64 { return (x - g.Lo[axis]) / g.Side(axis) * float64(g.n) }
	lo, hi := position(region.Lo[axis]), position(region.Hi[axis])
	s := stretch{first: min(int(lo), g.n-1)}
	for i := s.first; i == s.first || float64(i) < hi; i++ {
		s.shares = append(s.shares, min(hi, float64(i+1))-max(lo, float64(i)))
	}
	return s
}

// tiling gives, for each cell, the one of tiles equal parts per axis that holds its centre.
func (g grid) tiling(tiles int) []int32 {
	along := func(i int) int { return (2*i + 1) * tiles / (2 * g.n) }
	of := make([]int32, g.size())
	for cell := range of {
		of[cell] = int32(along(cell % g.n))
		if g.Axes == 2 {
			of[cell] += int32(tiles * along(cell/g.n))
		}
	}
	return of
}

// averager takes the means of a function over the cells, by the midpoint rule on a finer grid.
type averager struct {
	coarse, fine       grid
	parts              int
	f                  problem.Evaluator
	rows               []float64 // their centres
	xs, ys, ks, values []float64 // of one row
}

// newAverager opens the function for so many points a call.
func (g grid) newAverager(open func(n int) problem.Evaluator) *averager {
	fine, parts := g.refined(map[int]int{1: 4096, 2: 256}[g.Axes])
	return &averager{
		coarse: g, fine: fine, parts: parts, f: open(fine.n), rows: fine.centres(1)[:fine.rows()],
		xs: fine.centres(0), ys: make([]float64, fine.n), ks: make([]float64, fine.n), values: make([]float64, fine.n),
	}
}

// fill sets the means of step k, and does not allocate.
func (a *averager) fill(means []float64, k int) {
	clear(means)
	share := float64(a.coarse.size()) / float64(a.fine.size())
	for row, y := range a.rows {
		for i := range a.ys {
			a.ys[i], a.ks[i] = y, float64(k)
		}
		a.f(a.values, a.xs, a.ys, a.ks)
		for cell := range a.coarse.n {
			mean := &means[row/a.parts*a.coarse.n+cell]
			for _, value := range a.values[cell*a.parts:][:a.parts] {
				*mean += share * value
			}
		}
	}
}
