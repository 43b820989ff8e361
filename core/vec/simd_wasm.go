//go:build goexperiment.simd

package vec

import (
	"simd/archsimd"
	"unsafe"
)

// A turn of a loop is dear in Go's WebAssembly, where it passes through a jump table, and so is a
// bounds check. These loops check once, then take blocks of eight through array pointers.
type block = [4][2]float64

func blockAt(x []float64, i int) *block {
	return (*block)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(x)), 8*i))
}

func load(pair *[2]float64) archsimd.Float64x2 { return archsimd.LoadFloat64x2Array(pair) }

// Combine sets dst to w₀a + w₁b + w₂c + w₃d and returns dst·probe. Any of the slices may be dst.
func Combine(dst []float64, w *[4]float64, a, b, c, d, probe []float64) float64 {
	n := len(dst)
	if len(a) < n || len(b) < n || len(c) < n || len(d) < n || len(probe) < n {
		panic("vec: a slice is too short")
	}
	w0, w1 := archsimd.BroadcastFloat64x2(w[0]), archsimd.BroadcastFloat64x2(w[1])
	w2, w3 := archsimd.BroadcastFloat64x2(w[2]), archsimd.BroadcastFloat64x2(w[3])
	var sum archsimd.Float64x2
	i := 0
	for ; i+8 <= n; i += 8 {
		out, a, b, c, d, p := blockAt(dst, i), blockAt(a, i), blockAt(b, i), blockAt(c, i), blockAt(d, i), blockAt(probe, i)
		v0 := load(&a[0]).Mul(w0).Add(load(&b[0]).Mul(w1)).Add(load(&c[0]).Mul(w2).Add(load(&d[0]).Mul(w3)))
		v1 := load(&a[1]).Mul(w0).Add(load(&b[1]).Mul(w1)).Add(load(&c[1]).Mul(w2).Add(load(&d[1]).Mul(w3)))
		v2 := load(&a[2]).Mul(w0).Add(load(&b[2]).Mul(w1)).Add(load(&c[2]).Mul(w2).Add(load(&d[2]).Mul(w3)))
		v3 := load(&a[3]).Mul(w0).Add(load(&b[3]).Mul(w1)).Add(load(&c[3]).Mul(w2).Add(load(&d[3]).Mul(w3)))
		v0.StoreArray(&out[0])
		v1.StoreArray(&out[1])
		v2.StoreArray(&out[2])
		v3.StoreArray(&out[3])
		sum = sum.Add(v0.Mul(load(&p[0])).Add(v1.Mul(load(&p[1]))).Add(v2.Mul(load(&p[2])).Add(v3.Mul(load(&p[3])))))
	}
	if i+4 <= n {
		out, a, b, c, d, p := blockAt(dst, i), blockAt(a, i), blockAt(b, i), blockAt(c, i), blockAt(d, i), blockAt(probe, i)
		v0 := load(&a[0]).Mul(w0).Add(load(&b[0]).Mul(w1)).Add(load(&c[0]).Mul(w2).Add(load(&d[0]).Mul(w3)))
		v1 := load(&a[1]).Mul(w0).Add(load(&b[1]).Mul(w1)).Add(load(&c[1]).Mul(w2).Add(load(&d[1]).Mul(w3)))
		v0.StoreArray(&out[0])
		v1.StoreArray(&out[1])
		sum = sum.Add(v0.Mul(load(&p[0])).Add(v1.Mul(load(&p[1]))))
		i += 4
	}
	dot := sum.GetElem(0) + sum.GetElem(1)
	if i < n {
		dot += combinePlain(i, dst, w, a, b, c, d, probe)
	}
	return dot
}

// Dot is Σ xᵢyᵢ.
func Dot(x, y []float64) float64 {
	y = y[:len(x)]
	var sum archsimd.Float64x2
	i := 0
	for ; i+8 <= len(x); i += 8 {
		x, y := blockAt(x, i), blockAt(y, i)
		low := load(&x[0]).Mul(load(&y[0])).Add(load(&x[1]).Mul(load(&y[1])))
		sum = sum.Add(low.Add(load(&x[2]).Mul(load(&y[2])).Add(load(&x[3]).Mul(load(&y[3])))))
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
	scale := archsimd.BroadcastFloat64x2(c)
	i := 0
	for ; i+8 <= len(dst); i += 8 {
		out, x := blockAt(dst, i), blockAt(x, i)
		load(&x[0]).Mul(scale).Add(load(&out[0])).StoreArray(&out[0])
		load(&x[1]).Mul(scale).Add(load(&out[1])).StoreArray(&out[1])
		load(&x[2]).Mul(scale).Add(load(&out[2])).StoreArray(&out[2])
		load(&x[3]).Mul(scale).Add(load(&out[3])).StoreArray(&out[3])
	}
	for ; i < len(dst); i++ {
		dst[i] += c * x[i]
	}
}

// Scale sets dst to c·x.
func Scale(dst []float64, c float64, x []float64) {
	x = x[:len(dst)]
	scale := archsimd.BroadcastFloat64x2(c)
	i := 0
	for ; i+4 <= len(dst); i += 4 {
		out, x := blockAt(dst, i), blockAt(x, i)
		load(&x[0]).Mul(scale).StoreArray(&out[0])
		load(&x[1]).Mul(scale).StoreArray(&out[1])
	}
	for ; i < len(dst); i++ {
		dst[i] = c * x[i]
	}
}
