//go:build goexperiment.simd

package vec

import simd "simd/archsimd"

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

// productBlocks does the whole blocks of [Product], and returns how many entries that is.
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
