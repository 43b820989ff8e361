//go:build goexperiment.simd

package vec

import (
	"math"
	simd "simd/archsimd"
)

// exp is expPlain for two numbers at once, until it meets one outside the usual range.
func exp(dst, x []float64) {
	slicesPerUnit, round, high, low := simd.BroadcastFloat64x2(expSlices/math.Ln2), simd.BroadcastFloat64x2(rounder), simd.BroadcastFloat64x2(ln2High/expSlices), simd.BroadcastFloat64x2(ln2Low/expSlices)
	c2, c3, c4 := simd.BroadcastFloat64x2(1.0/2), simd.BroadcastFloat64x2(1.0/6), simd.BroadcastFloat64x2(1.0/24)
	i := 0
	for ; i+2 <= len(dst); i += 2 {
		in, out := blockAt(x, i), blockAt(dst, i)
		if !(math.Abs(in[0][0])+math.Abs(in[0][1]) < 700) {
			break
		}
		v := simd.LoadFloat64x2Array(&in[0])
		shifted := v.Mul(slicesPerUnit).Add(round)
		bits, n := shifted.ToBits(), shifted.Sub(round)
		r := v.Sub(n.Mul(high)).Sub(n.Mul(low))
		entry := bits.SetElem(0, expTable[bits.GetElem(0)%expSlices]).SetElem(1, expTable[bits.GetElem(1)%expSlices])
		power := entry.Add(bits.ShiftAllLeft(44)).BitsToFloat64()
		r.Mul(c4).Add(c3).Mul(r).Add(c2).Mul(r.Mul(r)).Add(r).Mul(power).Add(power).StoreArray(&out[0])
	}
	expPlain(dst[i:], x[i:])
}
