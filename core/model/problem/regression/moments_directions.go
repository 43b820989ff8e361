package regression

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/dense"
	"hearsay/core/base/vec"
	"hearsay/core/model/kernel"
	"hearsay/core/model/problem"
)

// A run moves a share of about λ·Σa(k) of the way along an eigenfunction of E[Kₓ ⊗ Kₓ] with
// eigenvalue λ. Those that it moves less than leastShare are left out of a forecast.
const leastShare = 0.005

// sectionsPerDirection is how many kernel sections may be needed to find one eigenfunction.
const sectionsPerDirection = 3

// sites are weighted points: where the nodes sample, and where the error is read.
type sites struct{ xs, ys, weights []float64 }

func (s *sites) add(r rule, mass float64) {
	xs, ys, weights := r.points()
	floats.Scale(mass, weights)
	s.xs, s.ys, s.weights = append(s.xs, xs...), append(s.ys, ys...), append(s.weights, weights...)
}

func (p *Problem) sites(sections int) (all sites) {
	rules, users := p.rules(sections), map[rule]float64{}
	for _, r := range rules {
		users[r]++
	}
	for _, r := range rules {
		if users[r] > 0 {
			all.add(r, users[r]/float64(p.nodes))
			delete(users, r)
		}
	}
	// Where nobody samples, a direction that barely moves may still be large.
	if len(p.domain.Uncovered(slices.Concat(p.inputs.Support()...))) > 0 {
		all.add(p.ruleOn(p.domain.Box, sections), 1)
	}
	return all
}

// directions finds the eigenfunctions that a run moves along, by a pivoted Cholesky factor of the
// kernel at the sites. They are complete if the kernel has no others.
func (p *Problem) directions(reach float64, most int) (directions dense.Matrix, complete bool, err error) {
	if p.kernel.IsPolynomial() && p.traits.Dim <= most {
		return dense.Identity(p.traits.Dim), true, nil
	}
	const rounding, quietColumns = 1e-14, 8
	mostSections := sectionsPerDirection*most + 2*quietColumns
	at := p.sites(mostSections)
	count := len(at.weights)
	roots, left, scratch := make([]float64, count), make([]float64, count), make([]float64, count)
	for i, weight := range at.weights {
		point := kernel.Point{at.xs[i], at.ys[i]}
		roots[i], left[i] = math.Sqrt(weight), weight*p.kernel.At(point, point)
	}
	floor := rounding * floats.Sum(left)
	least := max(leastShare/reach, floor)

	var pivots []int
	factor := dense.Matrix{Cols: count}
	for quiet := 0; quiet < quietColumns && floats.Sum(left) > least/4; {
		pivot, column, earlier := floats.MaxIdx(left), make([]float64, count), make([]float64, factor.Rows)
		p.kernel.Section(column, scratch, kernel.Point{at.xs[pivot], at.ys[pivot]}, at.xs, at.ys)
		floats.Mul(column, roots)
		floats.Scale(roots[pivot], column)
		for j := range earlier {
			earlier[j] = -factor.Row(j)[pivot]
		}
		vec.AddRows(column, earlier, factor.Data, count)
		floats.Scale(1/math.Sqrt(left[pivot]), column)
		for i, x := range column {
			left[i] -= x * x
		}
		size := vec.Dot(column, column) // near the eigenvalue of the same rank
		if factor.Rows == mostSections || factor.Rows > most+quietColumns && size > 8*least {
			return directions, false, problem.ErrTooManyDirections
		}
		if quiet++; size > least/4 {
			quiet = 0
		}
		factor.Rows, factor.Data = factor.Rows+1, append(factor.Data, column...)
		pivots = append(pivots, pivot)
	}

	values, vectors, ok := dense.Eigen(dense.MulSymmetric(factor, factor.T()))
	kept := floats.Count(func(value float64) bool { return value >= least }, values)
	if !ok || kept > most {
		return directions, false, problem.ErrTooManyDirections
	}
	sections, directions := dense.Matrix{Cols: p.traits.Dim}, dense.Matrix{Cols: p.traits.Dim}
	for _, pivot := range pivots {
		phi, _ := p.basis.Features(p.basis.NewScratch(), at.xs[pivot], at.ys[pivot], make([]float64, p.traits.Dim))
		sections = appendOrthonormal(sections, phi)
	}
	for j := range kept {
		directions = appendOrthonormal(directions, sections.Combine(vectors.Row(len(values)-1-j)))
	}
	return directions, false, nil
}

// appendOrthonormal adds a row to m: the part of x that its rows lack, at unit length, or zeros if
// they lack nothing.
func appendOrthonormal(m dense.Matrix, x []float64) dense.Matrix {
	row, length := slices.Clone(x), floats.Norm(x, 2)
	for range 2 { // a second pass removes the rounding of the first
		vec.AddScaled(row, -1, m.Combine(m.Apply(row)))
	}
	if rest := floats.Norm(row, 2); rest > 1e-12*length {
		floats.Scale(1/rest, row)
	} else {
		clear(row)
	}
	return dense.Matrix{Rows: m.Rows + 1, Cols: m.Cols, Data: append(m.Data, row...)}
}
