//go:build !(wasm && goexperiment.simd)

package vec

// AddRows adds Σ weightsⱼ·rowⱼ to dst, where row j starts at rows[j·stride].
func AddRows(dst, weights, rows []float64, stride int) {
	n, j := len(dst), 0
	for ; n > 0 && j+3 <= len(weights); j += 3 {
		w, first := [4]float64{1, weights[j], weights[j+1], weights[j+2]}, vectorAt(rows, j*stride, n)
		combine(n, &w, &dst[0], &dst[0], first, vectorAt(rows, (j+1)*stride, n), vectorAt(rows, (j+2)*stride, n), first)
	}
	for ; j < len(weights); j++ {
		AddScaled(dst, weights[j], rows[j*stride:])
	}
}
