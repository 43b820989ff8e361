//go:build goexperiment.simd

package vec

import simd "simd/archsimd"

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
