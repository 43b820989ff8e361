//go:build !amd64 && !(wasm && goexperiment.simd)

package vec

// Combine sets dst to w₀a + w₁b + w₂c + w₃d and returns dst·probe. Any of the slices may be dst.
func Combine(dst []float64, w *[4]float64, a, b, c, d, probe []float64) float64 {
	return combinePlain(0, dst, w, a, b, c, d, probe)
}
