package vec

import "unsafe"

// vectorAt is the start of x[i:i+n], which must exist. Six slices would not fit in registers.
func vectorAt(x []float64, i, n int) *float64 {
	_ = x[i+n-1]
	return &x[i]
}

// combinePlain sets dst to w₀a + w₁b + w₂c + w₃d in entries from to n, and returns dst·probe there.
// Any of the vectors may be dst.
func combinePlain(from, n int, w *[4]float64, dst, a, b, c, d, probe *float64) (dot float64) {
	out, p := unsafe.Slice(dst, n), unsafe.Slice(probe, n)
	x0, x1, x2, x3 := unsafe.Slice(a, n), unsafe.Slice(b, n), unsafe.Slice(c, n), unsafe.Slice(d, n)
	for i := from; i < n; i++ {
		v := (w[0]*x0[i] + w[1]*x1[i]) + (w[2]*x2[i] + w[3]*x3[i])
		out[i] = v
		dot += v * p[i]
	}
	return dot
}
