//go:build goexperiment.simd

package vec

import simd "simd/archsimd"

func (t *Table) blend(residuals, targets []float64, list []Blend, dst, probe []float64) {
	to, from := &residuals[0], &targets[0]
	for i := 0; i < t.Length; i, from = i+blockSize, to {
		out, rows, f := blockAt(dst, i), blockAt(t.Rows, i), blockAt(probe, i)
		switch t.Length - i {
		case 4:
			blendBlock[[4]float64](to, from, list, out, rows, f, t.Near, t.Far)
		case 8:
			blendBlock[[8]float64](to, from, list, out, rows, f, t.Near, t.Far)
		case 12:
			blendBlock[[12]float64](to, from, list, out, rows, f, t.Near, t.Far)
		case 16:
			blendBlock[[16]float64](to, from, list, out, rows, f, t.Near, t.Far)
		case 20:
			blendBlock[[20]float64](to, from, list, out, rows, f, t.Near, t.Far)
		default:
			blendBlock[[blockSize]float64](to, from, list, out, rows, f, t.Near, t.Far)
		}
	}
}

func blendBlock[Size blockSizes](residuals, targets *float64, list []Blend, out, rows, f *block, near, far int) {
	var size Size
	for i := range list {
		blend := &list[i]
		w0, w1, w2, w3 := simd.BroadcastFloat64x2(blend.W[0]), simd.BroadcastFloat64x2(blend.W[1]), simd.BroadcastFloat64x2(blend.W[2]), simd.BroadcastFloat64x2(blend.W[3])
		a, c, dst, probe := rows.plus(blend.Row), rows.plus(blend.Row+far), out.plus(blend.Dst), f.plus(blend.Probe)
		b, d := a.plus(near), c.plus(near)
		endSetUp(blend.Row)
		v := simd.LoadFloat64x2Array(&a[0]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[0]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[0]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[0]).Mul(w3)))
		v.StoreArray(&dst[0])
		sum := v.Mul(simd.LoadFloat64x2Array(&probe[0]))
		v = simd.LoadFloat64x2Array(&a[1]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[1]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[1]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[1]).Mul(w3)))
		v.StoreArray(&dst[1])
		sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[1])))
		if len(size) > 4 {
			v = simd.LoadFloat64x2Array(&a[2]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[2]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[2]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[2]).Mul(w3)))
			v.StoreArray(&dst[2])
			sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[2])))
			v = simd.LoadFloat64x2Array(&a[3]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[3]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[3]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[3]).Mul(w3)))
			v.StoreArray(&dst[3])
			sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[3])))
		}
		if len(size) > 8 {
			v = simd.LoadFloat64x2Array(&a[4]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[4]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[4]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[4]).Mul(w3)))
			v.StoreArray(&dst[4])
			sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[4])))
			v = simd.LoadFloat64x2Array(&a[5]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[5]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[5]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[5]).Mul(w3)))
			v.StoreArray(&dst[5])
			sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[5])))
		}
		if len(size) > 12 {
			v = simd.LoadFloat64x2Array(&a[6]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[6]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[6]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[6]).Mul(w3)))
			v.StoreArray(&dst[6])
			sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[6])))
			v = simd.LoadFloat64x2Array(&a[7]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[7]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[7]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[7]).Mul(w3)))
			v.StoreArray(&dst[7])
			sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[7])))
		}
		if len(size) > 16 {
			v = simd.LoadFloat64x2Array(&a[8]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[8]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[8]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[8]).Mul(w3)))
			v.StoreArray(&dst[8])
			sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[8])))
			v = simd.LoadFloat64x2Array(&a[9]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[9]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[9]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[9]).Mul(w3)))
			v.StoreArray(&dst[9])
			sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[9])))
		}
		if len(size) > 20 {
			v = simd.LoadFloat64x2Array(&a[10]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[10]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[10]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[10]).Mul(w3)))
			v.StoreArray(&dst[10])
			sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[10])))
			v = simd.LoadFloat64x2Array(&a[11]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[11]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[11]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[11]).Mul(w3)))
			v.StoreArray(&dst[11])
			sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[11])))
		}
		*entry(residuals, i) = *entry(targets, i) - (sum.GetElem(0) + sum.GetElem(1))
	}
}
