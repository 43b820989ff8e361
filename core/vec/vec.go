// Package vec holds the few vector primitives in which a run spends its time.
//
// Each has a plain form. The engine, built with GOEXPERIMENT=simd, uses 128-bit WebAssembly
// vectors, and amd64 uses AVX2. Every slice must be at least as long as the first.
package vec

// Lanes is the multiple of length at which [Combine] needs no scalar tail.
const Lanes = 4

// Padded rounds n up to a multiple of Lanes.
func Padded(n int) int { return (n + Lanes - 1) / Lanes * Lanes }

// combinePlain is [Combine] from index start on.
func combinePlain(start int, dst []float64, w *[4]float64, a, b, c, d, probe []float64) (dot float64) {
	n := len(dst)
	a, b, c, d, probe = a[:n], b[:n], c[:n], d[:n], probe[:n]
	for i := start; i < n; i++ {
		v := (w[0]*a[i] + w[1]*b[i]) + (w[2]*c[i] + w[3]*d[i])
		dst[i] = v
		dot += v * probe[i]
	}
	return dot
}
