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
	for i := from; i < n; i++ {
		v := (w[0]**entry(a, i) + w[1]**entry(b, i)) + (w[2]**entry(c, i) + w[3]**entry(d, i))
		*entry(dst, i) = v
		dot += v * *entry(probe, i)
	}
	return dot
}

// entry is the place of first[i], unchecked.
func entry[T any](first *T, i int) *T {
	return (*T)(unsafe.Add(unsafe.Pointer(first), int(unsafe.Sizeof(*first))*i))
}
