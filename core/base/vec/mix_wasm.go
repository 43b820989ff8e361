//go:build goexperiment.simd

package vec

import simd "simd/archsimd"

func (m *Mixer) mix(list []Stencil) (squares float64) {
	whole := m.Length &^ (Lanes - 1)
	for i := 0; i < whole; i += blockSize {
		switch whole - i {
		case 4:
			squares += mixBlock[[4]float64](m, list, i)
		case 8:
			squares += mixBlock[[8]float64](m, list, i)
		case 12:
			squares += mixBlock[[12]float64](m, list, i)
		case 16:
			squares += mixBlock[[16]float64](m, list, i)
		case 20:
			squares += mixBlock[[20]float64](m, list, i)
		default:
			squares += mixBlock[[blockSize]float64](m, list, i)
		}
	}
	if whole < m.Length {
		squares += m.mixFrom(list, whole)
	}
	return squares
}

func mixBlock[Size blockSizes](m *Mixer, list []Stencil, from int) float64 {
	var (
		size    Size
		squares simd.Float64x2
	)
	one, push, pull, pushes, starts := simd.BroadcastFloat64x2(1), simd.BroadcastFloat64x2(m.A), simd.BroadcastFloat64x2(m.B), &m.Pushes[0], &m.Starts[0]
	out, own, others, directions := blockAt(m.Dst, from), blockAt(m.Own, from), blockAt(m.Others, from), blockAt(m.Directions, from)
	for i := range list {
		s := &list[i]
		w0, w1, w2, w3 := one.Sub(pull.Mul(simd.BroadcastFloat64x2(s.Degree))), push.Mul(simd.BroadcastFloat64x2(*entry(pushes, i))), pull.Mul(simd.BroadcastFloat64x2(s.Weights[0])), pull.Mul(simd.BroadcastFloat64x2(s.Weights[1]))
		dst, a, b := out.plus(s.Own), own.plus(s.Own), directions.plus(*entry(starts, i))
		c, d := others.plus(s.Neighbours[0]), others.plus(s.Neighbours[1])
		endSetUp(s.Own)
		v := simd.LoadFloat64x2Array(&a[0]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[0]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[0]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[0]).Mul(w3)))
		v.StoreArray(&dst[0])
		sum := v.Mul(v)
		v = simd.LoadFloat64x2Array(&a[1]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[1]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[1]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[1]).Mul(w3)))
		v.StoreArray(&dst[1])
		sum = sum.Add(v.Mul(v))
		if len(size) > 4 {
			v = simd.LoadFloat64x2Array(&a[2]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[2]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[2]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[2]).Mul(w3)))
			v.StoreArray(&dst[2])
			sum = sum.Add(v.Mul(v))
			v = simd.LoadFloat64x2Array(&a[3]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[3]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[3]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[3]).Mul(w3)))
			v.StoreArray(&dst[3])
			sum = sum.Add(v.Mul(v))
		}
		if len(size) > 8 {
			v = simd.LoadFloat64x2Array(&a[4]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[4]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[4]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[4]).Mul(w3)))
			v.StoreArray(&dst[4])
			sum = sum.Add(v.Mul(v))
			v = simd.LoadFloat64x2Array(&a[5]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[5]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[5]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[5]).Mul(w3)))
			v.StoreArray(&dst[5])
			sum = sum.Add(v.Mul(v))
		}
		if len(size) > 12 {
			v = simd.LoadFloat64x2Array(&a[6]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[6]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[6]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[6]).Mul(w3)))
			v.StoreArray(&dst[6])
			sum = sum.Add(v.Mul(v))
			v = simd.LoadFloat64x2Array(&a[7]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[7]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[7]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[7]).Mul(w3)))
			v.StoreArray(&dst[7])
			sum = sum.Add(v.Mul(v))
		}
		if len(size) > 16 {
			v = simd.LoadFloat64x2Array(&a[8]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[8]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[8]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[8]).Mul(w3)))
			v.StoreArray(&dst[8])
			sum = sum.Add(v.Mul(v))
			v = simd.LoadFloat64x2Array(&a[9]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[9]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[9]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[9]).Mul(w3)))
			v.StoreArray(&dst[9])
			sum = sum.Add(v.Mul(v))
		}
		if len(size) > 20 {
			v = simd.LoadFloat64x2Array(&a[10]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[10]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[10]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[10]).Mul(w3)))
			v.StoreArray(&dst[10])
			sum = sum.Add(v.Mul(v))
			v = simd.LoadFloat64x2Array(&a[11]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[11]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[11]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[11]).Mul(w3)))
			v.StoreArray(&dst[11])
			sum = sum.Add(v.Mul(v))
		}
		squares = squares.Add(sum)
	}
	return squares.GetElem(0) + squares.GetElem(1)
}
