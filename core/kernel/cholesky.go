package kernel

import (
	"math"
	"slices"

	"hearsay/core/vec"
)

// factor is a pivoted Cholesky factor of the Gram matrix of a radial kernel at the points
// (xs, ys), given in widths. Row i of the table is the feature vector of point i. It stops when
// no K(x, x) is short by more than tolerance, or at maxRank.
//
// gonum's PivotedCholesky would need the whole matrix; this makes one column for each pivot.
func factor(k Kernel, xs, ys []float64, tolerance float64, maxRank int) (table []float64, rank int) {
	k.Width = 1
	n := len(xs)
	short, scratch := slices.Repeat([]float64{1}, n), make([]float64, n)
	var columns [][]float64
	for len(columns) < maxRank {
		top := slices.Max(short)
		if top <= tolerance {
			break
		}
		// Symmetric points tie. Taking the first that is near the top keeps rounding, which
		// differs between machines, from choosing among them.
		pivot := slices.IndexFunc(short, func(s float64) bool { return s > 0.97*top })
		column := make([]float64, n)
		k.Section(column, scratch, Point{xs[pivot], ys[pivot]}, xs, ys)
		for _, earlier := range columns {
			if c := earlier[pivot]; math.Abs(c) > 1e-15 { // a rough kernel's columns are local
				vec.AddScaled(column, -c, earlier)
			}
		}
		vec.Scale(column, 1/math.Sqrt(column[pivot]), column)
		for i, v := range column {
			if math.Abs(v) < 1e-30 { // products of such numbers turn subnormal, which is slow
				column[i] = 0
			}
			short[i] -= v * v
		}
		columns = append(columns, column)
	}
	rank = vec.Padded(len(columns))
	table = make([]float64, n*rank)
	for i := range n {
		for j, column := range columns {
			table[i*rank+j] = column[i]
		}
	}
	return table, rank
}
