// Package vec holds the few vector primitives in which a run spends its time.
//
// Each has a plain form. The engine, built with GOEXPERIMENT=simd, uses 128-bit WebAssembly
// vectors, and amd64 uses AVX2. Every slice must be at least as long as the first.
package vec

// Lanes is the multiple of length at which [Combine] needs no scalar tail.
const Lanes = 4

// Padded rounds n up to a multiple of Lanes.
func Padded(n int) int { return (n + Lanes - 1) / Lanes * Lanes }

// Operands are the arrays in which [Combine] finds its vectors. Any of them may be Dst.
type Operands struct{ Dst, A, B, C, D, Probe []float64 }

// Combination is dst = W₀a + W₁b + W₂c + W₃d, and then Dot = dst·probe. It names each vector by
// where that starts in its operand.
type Combination struct {
	W                      [4]float64
	Dst, A, B, C, D, Probe int
	Dot                    float64
}

// Combine works out each combination of vectors of length n, in order. It takes a list because
// in Go's WebAssembly a call costs as much as a short vector.
func Combine(list []Combination, n int, in *Operands) { combine(list, n, in) }

// combinePlain is one combination from index start on.
func combinePlain(job *Combination, start, n int, in *Operands) (dot float64) {
	dst, probe := in.Dst[job.Dst:][:n], in.Probe[job.Probe:][:n]
	a, b, c, d := in.A[job.A:][:n], in.B[job.B:][:n], in.C[job.C:][:n], in.D[job.D:][:n]
	for i := start; i < n; i++ {
		v := (job.W[0]*a[i] + job.W[1]*b[i]) + (job.W[2]*c[i] + job.W[3]*d[i])
		dst[i] = v
		dot += v * probe[i]
	}
	return dot
}
