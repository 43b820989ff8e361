//go:build goexperiment.simd

package vec

import simd "simd/archsimd"

// combine checks no bounds; the plain forms, on which the tests also run, check them all.
func combine(list []Combination, n int, in *Operands) {
	i := 0
	for ; i+24 <= n; i += 24 {
		combine24(list, i, in)
	}
	for ; i+4 <= n; i += 4 {
		combine4(list, i, in)
	}
	for j := 0; (i < n || n == 0) && j < len(list); j++ {
		if i == 0 {
			list[j].Dot = 0
		}
		list[j].Dot += combinePlain(&list[j], i, n, in)
	}
}

// combine24 does 24 entries from i on of every combination. The test of i stands where it does to
// end the basic block: in one block with the set-up, the compiler would spill every address.
func combine24(list []Combination, i int, in *Operands) {
	for j := range list {
		job := &list[j]
		w0, w1 := simd.BroadcastFloat64x2(job.W[0]), simd.BroadcastFloat64x2(job.W[1])
		w2, w3 := simd.BroadcastFloat64x2(job.W[2]), simd.BroadcastFloat64x2(job.W[3])
		dst, probe := blockAt(in.Dst, job.Dst+i), blockAt(in.Probe, job.Probe+i)
		a, b, c, d := blockAt(in.A, job.A+i), blockAt(in.B, job.B+i), blockAt(in.C, job.C+i), blockAt(in.D, job.D+i)
		if i == 0 {
			job.Dot = 0
		}
		v := simd.LoadFloat64x2Array(&a[0]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[0]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[0]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[0]).Mul(w3)))
		v.StoreArray(&dst[0])
		sum := v.Mul(simd.LoadFloat64x2Array(&probe[0]))
		v = simd.LoadFloat64x2Array(&a[1]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[1]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[1]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[1]).Mul(w3)))
		v.StoreArray(&dst[1])
		sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[1])))
		v = simd.LoadFloat64x2Array(&a[2]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[2]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[2]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[2]).Mul(w3)))
		v.StoreArray(&dst[2])
		sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[2])))
		v = simd.LoadFloat64x2Array(&a[3]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[3]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[3]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[3]).Mul(w3)))
		v.StoreArray(&dst[3])
		sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[3])))
		v = simd.LoadFloat64x2Array(&a[4]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[4]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[4]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[4]).Mul(w3)))
		v.StoreArray(&dst[4])
		sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[4])))
		v = simd.LoadFloat64x2Array(&a[5]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[5]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[5]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[5]).Mul(w3)))
		v.StoreArray(&dst[5])
		sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[5])))
		v = simd.LoadFloat64x2Array(&a[6]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[6]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[6]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[6]).Mul(w3)))
		v.StoreArray(&dst[6])
		sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[6])))
		v = simd.LoadFloat64x2Array(&a[7]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[7]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[7]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[7]).Mul(w3)))
		v.StoreArray(&dst[7])
		sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[7])))
		v = simd.LoadFloat64x2Array(&a[8]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[8]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[8]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[8]).Mul(w3)))
		v.StoreArray(&dst[8])
		sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[8])))
		v = simd.LoadFloat64x2Array(&a[9]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[9]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[9]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[9]).Mul(w3)))
		v.StoreArray(&dst[9])
		sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[9])))
		v = simd.LoadFloat64x2Array(&a[10]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[10]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[10]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[10]).Mul(w3)))
		v.StoreArray(&dst[10])
		sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[10])))
		v = simd.LoadFloat64x2Array(&a[11]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[11]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[11]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[11]).Mul(w3)))
		v.StoreArray(&dst[11])
		sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[11])))
		job.Dot += sum.GetElem(0) + sum.GetElem(1)
	}
}

func combine4(list []Combination, i int, in *Operands) {
	for j := range list {
		job := &list[j]
		w0, w1 := simd.BroadcastFloat64x2(job.W[0]), simd.BroadcastFloat64x2(job.W[1])
		w2, w3 := simd.BroadcastFloat64x2(job.W[2]), simd.BroadcastFloat64x2(job.W[3])
		dst, probe := blockAt(in.Dst, job.Dst+i), blockAt(in.Probe, job.Probe+i)
		a, b, c, d := blockAt(in.A, job.A+i), blockAt(in.B, job.B+i), blockAt(in.C, job.C+i), blockAt(in.D, job.D+i)
		if i == 0 {
			job.Dot = 0
		}
		v := simd.LoadFloat64x2Array(&a[0]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[0]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[0]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[0]).Mul(w3)))
		v.StoreArray(&dst[0])
		sum := v.Mul(simd.LoadFloat64x2Array(&probe[0]))
		v = simd.LoadFloat64x2Array(&a[1]).Mul(w0).Add(simd.LoadFloat64x2Array(&b[1]).Mul(w1)).Add(simd.LoadFloat64x2Array(&c[1]).Mul(w2).Add(simd.LoadFloat64x2Array(&d[1]).Mul(w3)))
		v.StoreArray(&dst[1])
		sum = sum.Add(v.Mul(simd.LoadFloat64x2Array(&probe[1])))
		job.Dot += sum.GetElem(0) + sum.GetElem(1)
	}
}
