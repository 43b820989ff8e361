package kernel

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/vec"
)

// factor is a pivoted Cholesky factor of the Gram matrix of a radial kernel at the points
// (xs, ys), given in widths. Row i of the table is the feature vector of point i. It stops when
// no K(x, x) is short by more than tolerance, or at maxRank.
//
// gonum's PivotedCholesky would need the whole matrix; this makes one column for each pivot.
func factor(k Kernel, xs, ys []float64, tolerance float64, maxRank int) (table []float64, rank int) {
	k.Width = 1
	n := len(xs)
	short, column, scratch := slices.Repeat([]float64{1}, n), make([]float64, n), make([]float64, n)
	var columns []row
	for len(columns) < maxRank {
		top := floats.Max(short)
		if top <= tolerance {
			break
		}
		// Symmetric points tie. Taking the first that is near the top keeps rounding, which
		// differs between machines, from choosing among them.
		pivot := slices.IndexFunc(short, func(s float64) bool { return s > 0.97*top })
		k.Section(column, scratch, Point{xs[pivot], ys[pivot]}, xs, ys)
		for _, earlier := range columns {
			if at := pivot - earlier.start; at >= 0 && at < len(earlier.values) && math.Abs(earlier.values[at]) > negligible {
				vec.AddScaled(column[earlier.start:][:len(earlier.values)], -earlier.values[at], earlier.values)
			}
		}
		kept := trimmed(column, negligible)
		vec.Scale(kept.values, 1/math.Sqrt(column[pivot]), kept.values)
		for i, v := range kept.values {
			if math.Abs(v) < 1e-30 { // products of such numbers turn subnormal, which is slow
				kept.values[i] = 0
			}
			short[kept.start+i] -= v * v
		}
		columns = append(columns, kept)
	}
	rank = vec.Padded(len(columns))
	table = make([]float64, n*rank)
	for j, column := range columns {
		for i, v := range column.values {
			table[(column.start+i)*rank+j] = v
		}
	}
	return table, rank
}

// negligible is the rounding error of K. Beyond it, a rough kernel's columns are local.
const negligible = 1e-15
