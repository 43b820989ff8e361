package kernel

import (
	"math"
	"slices"

	"hearsay/core/base/vec"
)

// Reader writes the values of f on a grid to dst, x fastest.
type Reader func(dst, f []float64)

// NewReader prepares to read functions on the grid xs × ys. On a line, ys is {0}.
func NewReader(basis Basis, xs, ys []float64) Reader {
	if own, ok := basis.(interface{ newReader(xs, ys []float64) Reader }); ok {
		return own.newReader(xs, ys)
	}
	return lineReader(featureRows(basis, xs), basis.Rank())
}

// lineReader multiplies f by rows. A few short rows are quicker by column, as that takes fewer calls.
func lineReader(rows []row, rank int) Reader {
	const mostByColumn = 64
	if rank > mostByColumn {
		return func(dst, f []float64) {
			for i, row := range rows {
				dst[i] = vec.Dot(row.values, f[row.start:])
			}
		}
	}
	columns := make([]float64, rank*len(rows))
	for i, row := range rows {
		for j, v := range row.values {
			columns[(row.start+j)*len(rows)+i] = v
		}
	}
	points := len(rows)
	return func(dst, f []float64) {
		clear(dst)
		addMix(dst[:points], f, columns)
	}
}

// planeReader reads f = Σⱼ gⱼ(x)hⱼ(y) in two passes: readLine gives each gⱼ along x, and alongY
// holds the h of each grid row.
func planeReader(width, terms int, readLine func(dst []float64, j int, f []float64), alongY []row) Reader {
	return func(dst, f []float64) {
		lines := make([]float64, terms*width)
		for j := range terms {
			readLine(lines[j*width:][:width], j, f)
		}
		clear(dst)
		for i, row := range alongY {
			addMix(dst[i*width:][:width], row.values, lines[row.start*width:])
		}
	}
}

// addMix adds Σ weightsⱼ·vectorⱼ to dst. The vectors stand end to end.
func addMix(dst, weights, vectors []float64) {
	for j, weight := range weights {
		if weight != 0 {
			vec.AddScaled(dst, weight, vectors[j*len(dst):])
		}
	}
}

// row is a vector without its leading and trailing zeros.
type row struct {
	start  int
	values []float64
}

// trimmed is a copy of x, less the entries at either end that are no larger than least.
func trimmed(x []float64, least float64) row {
	start, end := 0, len(x)
	for start < end && math.Abs(x[start]) <= least {
		start++
	}
	for start < end && math.Abs(x[end-1]) <= least {
		end--
	}
	return row{start, slices.Clone(x[start:end])}
}

// featureRows are those of a basis on a line.
func featureRows(basis Basis, xs []float64) []row {
	scratch, zero := basis.NewScratch(), make([]float64, basis.Rank())
	rows := make([]row, 0, len(xs))
	for _, x := range xs {
		phi, _ := basis.Features(scratch, x, 0, zero)
		rows = append(rows, trimmed(phi, 0))
	}
	return rows
}
