//go:build goexperiment.simd

package vec

import (
	simd "simd/archsimd"
	"unsafe"
)

// In Go's WebAssembly each turn of a loop passes through a jump table, and each bounds check is
// a branch of its own. So these loops check once, and take blocks of eight through array
// pointers. The loads are written out: behind a helper, the compiler works out all the addresses
// first and spills them.
type block = [4][2]float64

func blockAt(x []float64, i int) *block {
	return (*block)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(x)), 8*i))
}

func combine(list []Combination, n int, in *Operands) {
	for j := range list {
		job := &list[j]
		if job.Dst|job.A|job.B|job.C|job.D|job.Probe|
			(len(in.Dst)-n-job.Dst)|(len(in.A)-n-job.A)|(len(in.B)-n-job.B)|
			(len(in.C)-n-job.C)|(len(in.D)-n-job.D)|(len(in.Probe)-n-job.Probe) < 0 {
			panic("vec: a vector lies outside its operand")
		}
		w0, w1 := simd.BroadcastFloat64x2(job.W[0]), simd.BroadcastFloat64x2(job.W[1])
		w2, w3 := simd.BroadcastFloat64x2(job.W[2]), simd.BroadcastFloat64x2(job.W[3])
		var sum simd.Float64x2
		i := 0
		for ; i+8 <= n; i += 8 {
			dst, probe := blockAt(in.Dst, job.Dst+i), blockAt(in.Probe, job.Probe+i)
			a, b, c, d := blockAt(in.A, job.A+i), blockAt(in.B, job.B+i), blockAt(in.C, job.C+i), blockAt(in.D, job.D+i)
			v := simd.LoadFloat64x2Array(&a[0]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[0]).Mul(w1))
			v = v.Add(simd.LoadFloat64x2Array(&c[0]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[0]).Mul(w3)))
			v.StoreArray(&dst[0])
			sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[0])))
			v = simd.LoadFloat64x2Array(&a[1]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[1]).Mul(w1))
			v = v.Add(simd.LoadFloat64x2Array(&c[1]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[1]).Mul(w3)))
			v.StoreArray(&dst[1])
			sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[1])))
			v = simd.LoadFloat64x2Array(&a[2]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[2]).Mul(w1))
			v = v.Add(simd.LoadFloat64x2Array(&c[2]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[2]).Mul(w3)))
			v.StoreArray(&dst[2])
			sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[2])))
			v = simd.LoadFloat64x2Array(&a[3]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[3]).Mul(w1))
			v = v.Add(simd.LoadFloat64x2Array(&c[3]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[3]).Mul(w3)))
			v.StoreArray(&dst[3])
			sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[3])))
		}
		if i+4 <= n {
			dst, probe := blockAt(in.Dst, job.Dst+i), blockAt(in.Probe, job.Probe+i)
			a, b, c, d := blockAt(in.A, job.A+i), blockAt(in.B, job.B+i), blockAt(in.C, job.C+i), blockAt(in.D, job.D+i)
			v := simd.LoadFloat64x2Array(&a[0]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[0]).Mul(w1))
			v = v.Add(simd.LoadFloat64x2Array(&c[0]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[0]).Mul(w3)))
			v.StoreArray(&dst[0])
			sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[0])))
			v = simd.LoadFloat64x2Array(&a[1]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[1]).Mul(w1))
			v = v.Add(simd.LoadFloat64x2Array(&c[1]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[1]).Mul(w3)))
			v.StoreArray(&dst[1])
			sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[1])))
			i += 4
		}
		job.Dot = sum.GetElem(0) + sum.GetElem(1)
		if i < n {
			job.Dot += combinePlain(job, i, n, in)
		}
	}
}

// Dot is Σ xᵢyᵢ.
func Dot(x, y []float64) float64 {
	y = y[:len(x)]
	var sum simd.Float64x2
	i := 0
	for ; i+8 <= len(x); i += 8 {
		x, y := blockAt(x, i), blockAt(y, i)
		v := simd.LoadFloat64x2Array(&x[0]).Mul(simd.LoadFloat64x2Array(&y[0]))
		v = v.Add(simd.LoadFloat64x2Array(&x[1]).Mul(simd.LoadFloat64x2Array(&y[1])))
		v = v.Add(simd.LoadFloat64x2Array(&x[2]).Mul(simd.LoadFloat64x2Array(&y[2])))
		v = v.Add(simd.LoadFloat64x2Array(&x[3]).Mul(simd.LoadFloat64x2Array(&y[3])))
		sum = sum.Add(v)
	}
	dot := sum.GetElem(0) + sum.GetElem(1)
	for ; i < len(x); i++ {
		dot += x[i] * y[i]
	}
	return dot
}

// AddScaled adds c·x to dst.
func AddScaled(dst []float64, c float64, x []float64) {
	x = x[:len(dst)]
	scale := simd.BroadcastFloat64x2(c)
	i := 0
	for ; i+8 <= len(dst); i += 8 {
		out, x := blockAt(dst, i), blockAt(x, i)
		simd.LoadFloat64x2Array(&x[0]).Mul(scale).Add(simd.LoadFloat64x2Array(&out[0])).StoreArray(&out[0])
		simd.LoadFloat64x2Array(&x[1]).Mul(scale).Add(simd.LoadFloat64x2Array(&out[1])).StoreArray(&out[1])
		simd.LoadFloat64x2Array(&x[2]).Mul(scale).Add(simd.LoadFloat64x2Array(&out[2])).StoreArray(&out[2])
		simd.LoadFloat64x2Array(&x[3]).Mul(scale).Add(simd.LoadFloat64x2Array(&out[3])).StoreArray(&out[3])
	}
	for ; i < len(dst); i++ {
		dst[i] += c * x[i]
	}
}

// Scale sets dst to c·x.
func Scale(dst []float64, c float64, x []float64) {
	x = x[:len(dst)]
	scale := simd.BroadcastFloat64x2(c)
	i := 0
	for ; i+4 <= len(dst); i += 4 {
		out, x := blockAt(dst, i), blockAt(x, i)
		simd.LoadFloat64x2Array(&x[0]).Mul(scale).StoreArray(&out[0])
		simd.LoadFloat64x2Array(&x[1]).Mul(scale).StoreArray(&out[1])
	}
	for ; i < len(dst); i++ {
		dst[i] = c * x[i]
	}
}
