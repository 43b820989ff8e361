package vec

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasFMA

// Combine sets dst to w₀a + w₁b + w₂c + w₃d and returns dst·probe. Any of the slices may be dst.
func Combine(dst []float64, w *[4]float64, a, b, c, d, probe []float64) (dot float64) {
	whole := len(dst) &^ (Lanes - 1)
	if !hasAVX2 || whole == 0 {
		return combinePlain(0, dst, w, a, b, c, d, probe)
	}
	_, _, _, _, _ = a[whole-1], b[whole-1], c[whole-1], d[whole-1], probe[whole-1]
	dot = combineAVX2(whole, &dst[0], w, &a[0], &b[0], &c[0], &d[0], &probe[0])
	if whole < len(dst) {
		dot += combinePlain(whole, dst, w, a, b, c, d, probe)
	}
	return dot
}

// combineAVX2 is in assembly so that a plain "go build" has it too. n is a positive multiple of 4.
//
//go:noescape
func combineAVX2(n int, dst *float64, w *[4]float64, a, b, c, d, probe *float64) float64
