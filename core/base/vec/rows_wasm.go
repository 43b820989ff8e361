//go:build goexperiment.simd

package vec

import simd "simd/archsimd"

// AddRows adds Σ weightsⱼ·rowⱼ to dst, where row j starts at rows[j·stride].
func AddRows(dst, weights, rows []float64, stride int) {
	if len(dst) == 0 || len(weights) == 0 {
		return
	}
	_ = rows[(len(weights)-1)*stride+len(dst)-1]
	i := 0
	for ; i+16 <= len(dst); i += 16 {
		out := blockAt(dst, i)
		s0, s1 := simd.LoadFloat64x2Array(&out[0]), simd.LoadFloat64x2Array(&out[1])
		s2, s3 := simd.LoadFloat64x2Array(&out[2]), simd.LoadFloat64x2Array(&out[3])
		s4, s5 := simd.LoadFloat64x2Array(&out[4]), simd.LoadFloat64x2Array(&out[5])
		s6, s7 := simd.LoadFloat64x2Array(&out[6]), simd.LoadFloat64x2Array(&out[7])
		for j, weight := range weights {
			w, row := simd.BroadcastFloat64x2(weight), blockAt(rows, j*stride+i)
			s0 = simd.LoadFloat64x2Array(&row[0]).Mul(w).Add(s0)
			s1 = simd.LoadFloat64x2Array(&row[1]).Mul(w).Add(s1)
			s2 = simd.LoadFloat64x2Array(&row[2]).Mul(w).Add(s2)
			s3 = simd.LoadFloat64x2Array(&row[3]).Mul(w).Add(s3)
			s4 = simd.LoadFloat64x2Array(&row[4]).Mul(w).Add(s4)
			s5 = simd.LoadFloat64x2Array(&row[5]).Mul(w).Add(s5)
			s6 = simd.LoadFloat64x2Array(&row[6]).Mul(w).Add(s6)
			s7 = simd.LoadFloat64x2Array(&row[7]).Mul(w).Add(s7)
		}
		s0.StoreArray(&out[0])
		s1.StoreArray(&out[1])
		s2.StoreArray(&out[2])
		s3.StoreArray(&out[3])
		s4.StoreArray(&out[4])
		s5.StoreArray(&out[5])
		s6.StoreArray(&out[6])
		s7.StoreArray(&out[7])
	}
	for ; i < len(dst); i++ {
		sum := dst[i]
		for j, weight := range weights {
			sum += weight * *entry(&rows[0], j*stride+i)
		}
		dst[i] = sum
	}
}
