// Code generated from unroll/loops.tmpl; run `make generate`. DO NOT EDIT.

//go:build goexperiment.simd

package vec

import simd "simd/archsimd"

func (m *Mixer) mix(list []Stencil) {
	whole := m.Length &^ (Lanes - 1)
	for i := 0; i < whole; i += blockSize {
		switch whole - i {
		case 4:
			mixBlock[[4]float64](m, list, i)
		case 8:
			mixBlock[[8]float64](m, list, i)
		case 12:
			mixBlock[[12]float64](m, list, i)
		case 16:
			mixBlock[[16]float64](m, list, i)
		case 20:
			mixBlock[[20]float64](m, list, i)
		default:
			mixBlock[[blockSize]float64](m, list, i)
		}
	}
	if whole < m.Length {
		m.mixFrom(list, whole)
	}
}

func mixBlock[Size blockSizes](m *Mixer, list []Stencil, from int) {
	var size Size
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
		v = simd.LoadFloat64x2Array(&a[1]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[1]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[1]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[1]).Mul(w3)))
		v.StoreArray(&dst[1])
		if len(size) > 4 {
			v = simd.LoadFloat64x2Array(&a[2]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[2]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[2]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[2]).Mul(w3)))
			v.StoreArray(&dst[2])
			v = simd.LoadFloat64x2Array(&a[3]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[3]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[3]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[3]).Mul(w3)))
			v.StoreArray(&dst[3])
		}
		if len(size) > 8 {
			v = simd.LoadFloat64x2Array(&a[4]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[4]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[4]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[4]).Mul(w3)))
			v.StoreArray(&dst[4])
			v = simd.LoadFloat64x2Array(&a[5]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[5]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[5]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[5]).Mul(w3)))
			v.StoreArray(&dst[5])
		}
		if len(size) > 12 {
			v = simd.LoadFloat64x2Array(&a[6]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[6]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[6]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[6]).Mul(w3)))
			v.StoreArray(&dst[6])
			v = simd.LoadFloat64x2Array(&a[7]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[7]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[7]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[7]).Mul(w3)))
			v.StoreArray(&dst[7])
		}
		if len(size) > 16 {
			v = simd.LoadFloat64x2Array(&a[8]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[8]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[8]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[8]).Mul(w3)))
			v.StoreArray(&dst[8])
			v = simd.LoadFloat64x2Array(&a[9]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[9]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[9]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[9]).Mul(w3)))
			v.StoreArray(&dst[9])
		}
		if len(size) > 20 {
			v = simd.LoadFloat64x2Array(&a[10]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[10]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[10]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[10]).Mul(w3)))
			v.StoreArray(&dst[10])
			v = simd.LoadFloat64x2Array(&a[11]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[11]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[11]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[11]).Mul(w3)))
			v.StoreArray(&dst[11])
		}
	}
}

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

// sumBlocks does the whole blocks of [Sum], and returns how many entries that is.
func sumBlocks(dst []float64, out Affine, u []float64, f Affine, v []float64, g Affine) (done int) {
	f1, f0, g1, g0, scale, offset := simd.BroadcastFloat64x2(f.Scale), simd.BroadcastFloat64x2(f.Offset), simd.BroadcastFloat64x2(g.Scale), simd.BroadcastFloat64x2(g.Offset), simd.BroadcastFloat64x2(out.Scale), simd.BroadcastFloat64x2(out.Offset)
	for ; done+8 <= len(dst); done += 8 {
		to, u, v := blockAt(dst, done), blockAt(u, done), blockAt(v, done)
		simd.LoadFloat64x2Array(&u[0]).Mul(f1).Add(f0).Add(simd.LoadFloat64x2Array(&v[0]).Mul(g1).Add(g0)).Mul(scale).Add(offset).StoreArray(&to[0])
		simd.LoadFloat64x2Array(&u[1]).Mul(f1).Add(f0).Add(simd.LoadFloat64x2Array(&v[1]).Mul(g1).Add(g0)).Mul(scale).Add(offset).StoreArray(&to[1])
		simd.LoadFloat64x2Array(&u[2]).Mul(f1).Add(f0).Add(simd.LoadFloat64x2Array(&v[2]).Mul(g1).Add(g0)).Mul(scale).Add(offset).StoreArray(&to[2])
		simd.LoadFloat64x2Array(&u[3]).Mul(f1).Add(f0).Add(simd.LoadFloat64x2Array(&v[3]).Mul(g1).Add(g0)).Mul(scale).Add(offset).StoreArray(&to[3])
	}
	return done
}

// productBlocks does the same for [Product].
func productBlocks(dst []float64, out Affine, u []float64, f Affine, v []float64, g Affine) (done int) {
	f1, f0, g1, g0, scale, offset := simd.BroadcastFloat64x2(f.Scale), simd.BroadcastFloat64x2(f.Offset), simd.BroadcastFloat64x2(g.Scale), simd.BroadcastFloat64x2(g.Offset), simd.BroadcastFloat64x2(out.Scale), simd.BroadcastFloat64x2(out.Offset)
	for ; done+8 <= len(dst); done += 8 {
		to, u, v := blockAt(dst, done), blockAt(u, done), blockAt(v, done)
		simd.LoadFloat64x2Array(&u[0]).Mul(f1).Add(f0).Mul(simd.LoadFloat64x2Array(&v[0]).Mul(g1).Add(g0)).Mul(scale).Add(offset).StoreArray(&to[0])
		simd.LoadFloat64x2Array(&u[1]).Mul(f1).Add(f0).Mul(simd.LoadFloat64x2Array(&v[1]).Mul(g1).Add(g0)).Mul(scale).Add(offset).StoreArray(&to[1])
		simd.LoadFloat64x2Array(&u[2]).Mul(f1).Add(f0).Mul(simd.LoadFloat64x2Array(&v[2]).Mul(g1).Add(g0)).Mul(scale).Add(offset).StoreArray(&to[2])
		simd.LoadFloat64x2Array(&u[3]).Mul(f1).Add(f0).Mul(simd.LoadFloat64x2Array(&v[3]).Mul(g1).Add(g0)).Mul(scale).Add(offset).StoreArray(&to[3])
	}
	return done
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
