package vec

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasFMA

func combine(n int, w *[4]float64, dst, a, b, c, d, probe *float64) float64 {
	whole := n &^ (Lanes - 1)
	switch {
	case !hasAVX2 || whole == 0:
		return combinePlain(0, n, w, dst, a, b, c, d, probe)
	case whole == n:
		return combineAVX2(n, dst, w, a, b, c, d, probe)
	}
	return combineAVX2(whole, dst, w, a, b, c, d, probe) + combinePlain(whole, n, w, dst, a, b, c, d, probe)
}

// combineAVX2 is in assembly so that a plain "go build" has it too. n is a positive multiple of 4.
//
//go:noescape
func combineAVX2(n int, dst *float64, w *[4]float64, a, b, c, d, probe *float64) float64
