package regression

import (
	"math"

	"hearsay/core/base/dense"
	"hearsay/core/model/geometry"
	"hearsay/core/model/kernel"
)

const (
	shownEigenvalues = 12
	lineCells        = 256
	planeCells       = 18 // on each axis
	// resolution is the smallest eigenvalue, relative to the largest, that rounding cannot explain.
	resolution = 1e-11
)

// cell is the part of the inputs' distribution in one cell of a grid, lumped at its centroid.
type cell struct {
	mass float64
	at   kernel.Point
}

// spectrum estimates the largest eigenvalues of Σᵢ E[Kₓ ⊗ Kₓ], which are those of the matrix
// √(mⱼmₗ) K(xⱼ, xₗ) over the cells (Nyström's method).
func (p *Problem) spectrum(cells []cell, most int) []float64 {
	if len(cells) == 0 {
		return []float64{}
	}
	gram := dense.Zeros(len(cells), len(cells))
	for j, a := range cells {
		for l, b := range cells {
			gram.Row(j)[l] = math.Sqrt(a.mass*b.mass) * p.kernel.At(a.at, b.at)
		}
	}
	values, kept := dense.Spectrum(gram), 0
	for kept < min(most, len(values)) && values[kept] > resolution*values[0] {
		kept++
	}
	return values[:kept]
}

// lump lays a grid over the samples. It gives no cells if the kernel is narrower than one.
func (p *Problem) lump(all []sampling) (lumps []cell) {
	hull := geometry.Box{Lo: p.domain.Hi, Hi: p.domain.Lo}
	for _, s := range all {
		for _, box := range s.boxes {
			for axis := range 2 {
				hull.Lo[axis], hull.Hi[axis] = min(hull.Lo[axis], box.Lo[axis]), max(hull.Hi[axis], box.Hi[axis])
			}
		}
	}
	counts := [2]int{lineCells, 1}
	if p.domain.Axes == 2 {
		counts = [2]int{planeCells, planeCells}
	}
	var axes [2]ruler
	for axis, count := range counts {
		axes[axis] = ruler{hull.Lo[axis], hull.Side(axis) / float64(count), count}
		if !p.kernel.IsPolynomial() && axes[axis].step > p.kernel.Width {
			return nil
		}
	}
	cells := make([]cell, counts[0]*counts[1])
	for _, s := range all {
		for _, box := range s.boxes {
			axes[0].split(box.Lo[0], box.Hi[0], func(column int, xShare, x float64) {
				axes[1].split(box.Lo[1], box.Hi[1], func(row int, yShare, y float64) {
					cells[row*counts[0]+column].add(xShare*yShare*float64(s.nodes)/float64(len(s.boxes)), kernel.Point{x, y})
				})
			})
		}
	}
	for _, c := range cells {
		if c.mass > 0 {
			lumps = append(lumps, c)
		}
	}
	return lumps
}

func (c *cell) add(mass float64, at kernel.Point) {
	if mass > 0 {
		c.mass += mass
		for axis := range at {
			c.at[axis] += (at[axis] - c.at[axis]) * (mass / c.mass)
		}
	}
}

// ruler cuts an axis into count steps from lo.
type ruler struct {
	lo, step float64
	count    int
}

// split gives each step that meets [lo, hi] its share of that interval, and the middle of the share.
func (r ruler) split(lo, hi float64, visit func(index int, share, middle float64)) {
	index := func(x float64) int {
		if r.step == 0 {
			return 0
		}
		return min(int((x-r.lo)/r.step), r.count-1)
	}
	if lo == hi {
		visit(index(lo), 1, lo)
		return
	}
	for i := index(lo); i <= index(hi); i++ {
		from, to := max(lo, r.lo+float64(i)*r.step), min(hi, r.lo+float64(i+1)*r.step)
		visit(i, (to-from)/(hi-lo), (from+to)/2)
	}
}
