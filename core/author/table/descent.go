package table

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/vec"
	"hearsay/core/model/geometry"
)

// sample is x, y, and the value less the baseline.
type sample = [3]float64

// gainSums are the amounts of learning that are tried.
var gainSums = func() (sums []float64) {
	for sum := 2.0; sum < 1e6; sum *= 1.5 {
		sums = append(sums, sum)
	}
	return sums
}()

// batch is a least-squares fit to all rows at once, with a Gaussian kernel. Rows that share a cell, far
// smaller than the kernel, are merged into their mean.
//
// With the cells' shares of the rows in W, gradient descent on f = Σ (W^½u)ᵢ K(xᵢ, ·) follows
//
//	du/dt = b − Au,   A = W^½ K W^½,   b = W^½ y.
//
// That is how the mean of a network moves while its gains are small, with t the sum of the gains a(k).
// Stopping at t acts much as a ridge of 1/t does.
type batch struct {
	lo      [2]float64
	width   float64
	density float64 // cells to a unit of length
	size    [2]int  // of the grid of cells
	before  []int   // for each cell, how many earlier ones hold rows
	means   []sample
	roots   []float64 // the diagonal of W^½
}

func newBatch(rows []sample, domain geometry.Box, axes int, width float64) *batch {
	const enoughCells, mostToAWidth = 400, 16
	fewest := [...]float64{1: 3, 2: 2}[axes]
	toAWidth := min(max(math.Pow(enoughCells, 1/float64(axes))*width/domain.LongerSide(), fewest), mostToAWidth)
	b := &batch{lo: domain.Lo, width: width, density: toAWidth / width}
	for axis := range b.size {
		b.size[axis] = int(domain.Side(axis)*b.density) + 1
	}
	sums := make([][4]float64, b.size[0]*b.size[1])
	for _, r := range rows {
		x, y := r[0]-b.lo[0], r[1]-b.lo[1]
		sum := &sums[int(y*b.density)*b.size[0]+int(x*b.density)]
		*sum = [4]float64{sum[0] + x, sum[1] + y, sum[2] + r[valueAt], sum[3] + 1}
	}
	b.before = make([]int, len(sums)+1)
	for cell, sum := range sums {
		if count := sum[3]; count > 0 {
			b.means = append(b.means, sample{b.lo[0] + sum[0]/count, b.lo[1] + sum[1]/count, sum[2] / count})
			b.roots = append(b.roots, math.Sqrt(count/float64(len(rows))))
		}
		b.before[cell+1] = len(b.means)
	}
	return b
}

// band is a stretch of one row of a sparse matrix.
type band struct {
	row, start int
	values     []float64
}

// kernelAt is the matrix K W^½ from the cells to points, less its entries below 1e-7.
func (b *batch) kernelAt(points []sample) (matrix []band) {
	const reach = 4 // widths
	for row, p := range points {
		var from, to [2]int
		for axis := range from {
			at, radius := (p[axis]-b.lo[axis])*b.density, reach*b.width*b.density
			from[axis], to[axis] = max(int(at-radius), 0), min(int(at+radius)+1, b.size[axis])
		}
		for line := from[1]; line < to[1]; line++ {
			start, end := b.before[line*b.size[0]+from[0]], b.before[line*b.size[0]+to[0]]
			if start == end {
				continue
			}
			if last := len(matrix) - 1; last >= 0 && matrix[last].row == row && matrix[last].start+len(matrix[last].values) == start {
				matrix[last].values = b.appendKernel(matrix[last].values, p, start, end)
			} else {
				matrix = append(matrix, band{row, start, b.appendKernel(make([]float64, 0, end-start), p, start, end)})
			}
		}
	}
	return matrix
}

func (b *batch) appendKernel(values []float64, p sample, start, end int) []float64 {
	for i := start; i < end; i++ {
		dx, dy := (b.means[i][0]-p[0])/b.width, (b.means[i][1]-p[1])/b.width
		values = append(values, b.roots[i]*math.Exp(-dx*dx-dy*dy))
	}
	return values
}

func multiply(dst []float64, matrix []band, x []float64) {
	clear(dst)
	for _, b := range matrix {
		dst[b.row] += vec.Dot(b.values, x[b.start:])
	}
}

// krylov is Lanczos's reduction A ≈ QTQᵀ on the span of b, Ab, A²b, …, in which u(t) stays.
type krylov struct {
	q                [][]float64
	diagonal, beside []float64 // of T; beside[0] is ‖b‖
}

func (b *batch) reduce() (k krylov) {
	const mostVectors = 40
	matrix, next := b.kernelAt(b.means), make([]float64, len(b.means))
	for i, mean := range b.means {
		next[i] = b.roots[i] * mean[valueAt]
	}
	for len(k.q) < mostVectors {
		norm := math.Sqrt(vec.Dot(next, next))
		if norm == 0 || len(k.q) > 0 && norm < 1e-9 {
			break
		}
		q := next
		vec.Scale(q, 1/norm, q)
		next = make([]float64, len(q))
		multiply(next, matrix, q)
		floats.Mul(next, b.roots)
		k.q, k.diagonal, k.beside = append(k.q, q), append(k.diagonal, vec.Dot(q, next)), append(k.beside, norm)
		for i := len(k.q) - 1; i >= 0; i-- {
			vec.AddScaled(next, -vec.Dot(next, k.q[i]), k.q[i])
		}
	}
	return k
}

// advance moves z = Qᵀu on by an implicit step: (I + hT) z′ = z + h Qᵀb.
func (k krylov) advance(z []float64, h float64) {
	pivots := make([]float64, len(z))
	for i := range z {
		if pivots[i] = 1 + h*k.diagonal[i]; i == 0 {
			z[0] += h * k.beside[0]
		} else {
			ratio := h * k.beside[i] / pivots[i-1]
			pivots[i], z[i] = pivots[i]-ratio*h*k.beside[i], z[i]-ratio*z[i-1]
		}
	}
	for i := len(z) - 1; i >= 0; i-- {
		if i+1 < len(z) {
			z[i] -= h * k.beside[i+1] * z[i+1]
		}
		z[i] /= pivots[i]
	}
}

// squaredErrors are the sums over the test rows after each of gainSums, up to most.
func (b *batch) squaredErrors(test []sample, most float64) (errors []float64) {
	const substeps = 4
	k, matrix := b.reduce(), b.kernelAt(test)
	z, u, predicted := make([]float64, len(k.q)), make([]float64, len(b.means)), make([]float64, len(test))
	reached := 0.0
	for _, sum := range gainSums {
		if sum > most && errors != nil {
			break
		}
		for range substeps {
			k.advance(z, (sum-reached)/substeps)
		}
		reached = sum
		clear(u)
		for i, q := range k.q {
			vec.AddScaled(u, z[i], q)
		}
		multiply(predicted, matrix, u)
		for i, r := range test {
			predicted[i] -= r[valueAt]
		}
		errors = append(errors, vec.Dot(predicted, predicted))
	}
	return errors
}
