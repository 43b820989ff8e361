//go:build !amd64

package vec

func combine(n int, w *[4]float64, dst, a, b, c, d, probe *float64) float64 {
	return combinePlain(0, n, w, dst, a, b, c, d, probe)
}
