package approximation

import (
	"fmt"
	"math"

	"hearsay/core/base/dense"
	"hearsay/core/model/problem/internal/euclid"
)

// A matrix written to seven digits may miss symmetry or semidefiniteness by this much, relative
// to its diagonal. floor is the further allowance relative to its largest entry.
const (
	slack = 1e-6
	floor = 1e-14
)

// flaw says why a is not symmetric positive semidefinite, or is "". It overwrites scratch.
func flaw(a dense.Matrix, scratch []float64) string {
	n, peak := a.Rows, dense.Peak(a.Data)
	if peak == 0 {
		return ""
	}
	for i := range n {
		for j := i; j < n; j++ {
			upper, lower := a.Data[i*n+j], a.Data[j*n+i]
			if math.Abs(upper-lower) > slack*max(math.Abs(upper), math.Abs(lower))+floor*peak {
				return fmt.Sprintf("is not symmetric: A[%d][%d] = %g but A[%d][%d] = %g", i, j, upper, j, i, lower)
			}
			scratch[i*n+j] = upper / peak
		}
		scratch[i*n+i] += float64(n) * (slack*math.Abs(scratch[i*n+i]) + floor)
	}
	if (dense.Matrix{Rows: n, Cols: n, Data: scratch}).Factor() {
		return ""
	}
	why := "is not positive semidefinite"
	if n > euclid.MaxSpectrum {
		return why
	}
	if values, ok := dense.Eigenvalues(a); ok {
		least := values[n-1]
		if why += fmt.Sprintf(": its smallest eigenvalue is %.4g", least); -least < 1e-3*peak {
			why += "; if its entries were rounded, write them with all their digits"
		}
	}
	return why
}

// raiseBound is the larger of bound and ‖A‖, which it works out only if it could be larger.
func raiseBound(bound float64, a dense.Matrix) float64 {
	trace, widest := 0.0, 0.0 // both are at least ‖A‖
	for i := range a.Rows {
		sum := 0.0
		for _, x := range a.Row(i) {
			sum += math.Abs(x)
		}
		trace, widest = trace+a.Row(i)[i], max(widest, sum)
	}
	if above := min(trace, widest); above <= bound || a.Rows == 1 {
		return max(bound, above)
	}
	return max(bound, math.Sqrt(a.SquaredNorm()))
}
