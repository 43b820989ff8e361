package vec

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasFMA

func combine(list []Combination, n int, in *Operands) {
	whole := 0
	if hasAVX2 {
		whole = n &^ (Lanes - 1)
	}
	for i := range list {
		job, dot := &list[i], 0.0
		if whole > 0 {
			start := func(operand []float64, at int) *float64 { _ = operand[at+whole-1]; return &operand[at] }
			dot = combineAVX2(whole, start(in.Dst, job.Dst), &job.W,
				start(in.A, job.A), start(in.B, job.B), start(in.C, job.C), start(in.D, job.D), start(in.Probe, job.Probe))
		}
		if whole < n {
			dot += combinePlain(job, whole, n, in)
		}
		job.Dot = dot
	}
}

// combineAVX2 is in assembly so that a plain "go build" has it too. n is a positive multiple of 4.
//
//go:noescape
func combineAVX2(n int, dst *float64, w *[4]float64, a, b, c, d, probe *float64) float64
