package vec

import "math"

// exp x = 2^(n/256) · exp r, where n is the whole number nearest 256x/ln 2 and |r| ≤ ln 2/512.
const (
	expSlices = 256
	ln2High   = 0x1.62e42feep-1 // few enough bits that n times it is exact
	ln2Low    = math.Ln2 - ln2High
	rounder   = 0x1.8p52 // adding it leaves the nearest whole number in the low bits
)

// expTable[j] is the bits of 2^(j/256), less the j that shifting n into the exponent brings along.
var expTable = func() (table [expSlices]uint64) {
	for j := range table {
		table[j] = math.Float64bits(math.Exp2(float64(j)/expSlices)) - uint64(j)<<44
	}
	return table
}()

// Exp sets dstᵢ to exp xᵢ, within two units in the last place. dst may be x.
// It makes no call in the usual range, which makes it several times faster than math.Exp.
func Exp(dst, x []float64) { exp(dst, x[:len(dst)]) }

func expPlain(dst, x []float64) {
	for i, v := range x[:len(dst)] {
		if !(math.Abs(v) < 700) {
			dst[i] = math.Exp(v)
			continue
		}
		shifted := v*(expSlices/math.Ln2) + rounder
		bits, n := math.Float64bits(shifted), shifted-rounder
		r := v - n*(ln2High/expSlices) - n*(ln2Low/expSlices)
		power := math.Float64frombits(expTable[bits%expSlices] + bits<<44)
		dst[i] = power + power*(r+r*r*(1.0/2+r*(1.0/6+r*(1.0/24))))
	}
}
