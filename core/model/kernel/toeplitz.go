package kernel

import (
	"math"
	"slices"

	"hearsay/core/base/vec"
)

// newFullTable is a table for a kernel so rough that every row needs a feature of its own. The
// Gram matrix of evenly spaced points is Toeplitz, so Schur's algorithm factors it in n² steps.
func newFullTable(k Kernel, lo, span float64) Basis {
	const cellsPerWidth = 64
	span = max(span, 0.25) // closer rows would differ by little more than rounding
	cells := max(int(math.Ceil(span*cellsPerWidth)), 125)
	n, spacing := cells+3, span/float64(cells)
	rank := vec.Padded(n)

	// Column j of the factor is u, from row j down; v is what the columns so far leave unexplained.
	u := make([]float64, n)
	for i := range u {
		factor, exponent := k.radial.profile(float64(i) * spacing)
		u[i] = factor * math.Exp(exponent)
	}
	v, rows := slices.Clone(u), make([]float64, n*rank)
	for j := range n {
		if j > 0 {
			u, v = u[:n-j], v[1:]
			rho := v[0] / u[0]
			c := math.Sqrt((1 - rho) * (1 + rho))
			for i := range u {
				u[i] = (u[i] - rho*v[i]) / c
				v[i] = c*v[i] - rho*u[i]
			}
		}
		for i, value := range u {
			if math.Abs(value) > 1e-20 {
				rows[(j+i)*rank+j] = value
			}
		}
	}
	return denseTable(lo, 1/(spacing*k.Width), cells, rank, rows)
}
