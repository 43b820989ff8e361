package vec

import "math"

// π/2 in three parts. The first two have few enough bits that n times them is exact.
const (
	quarterHigh   = 0x1.921fb544p0
	quarterMiddle = 0x1.0b4611a6p-34
	quarterLow    = math.Pi/2 - quarterHigh - quarterMiddle
	farthestWave  = 1e6
)

// Sin sets dstᵢ to sin xᵢ, within three units in the last place and never past ±1. dst may be x.
// It takes no branch in the usual range, which makes it several times faster than math.Sin.
func Sin(dst, x []float64) { wave(dst, x[:len(dst)], 0, math.Sin) }

// Cos is [Sin] for the cosine.
func Cos(dst, x []float64) { wave(dst, x[:len(dst)], 1, math.Cos) }

func wave(dst, x []float64, lead uint64, far func(float64) float64) {
	for i := nearWave(dst, x, lead); i < len(x); i++ {
		dst[i] = far(x[i])
		i += nearWave(dst[i+1:], x[i+1:], lead)
	}
}

// nearWave sets dstᵢ to sin(xᵢ + lead·π/2) until it meets an x outside the usual range, and returns
// how many it set. With x = n·π/2 + r and |r| ≤ π/4, that is Taylor's series of ±sin r or ±cos r.
func nearWave(dst, x []float64, lead uint64) int {
	var quadrants [4]float64
	dst = dst[:len(x)]
	for i, v := range x {
		if !(math.Abs(v) < farthestWave) {
			return i
		}
		shifted := v*(2/math.Pi) + rounder
		n := shifted - rounder
		r := v - n*quarterHigh - n*quarterMiddle - n*quarterLow
		z := r * r
		sin := r - r*z*(1.0/6-z*(1.0/120-z*(1.0/5040-z*(1.0/362880-z*(1.0/39916800-z*(1.0/6227020800-z*(1.0/1307674368000)))))))
		cos := 1 - z*(1.0/2-z*(1.0/24-z*(1.0/720-z*(1.0/40320-z*(1.0/3628800-z*(1.0/479001600-z*(1.0/87178291200-z*(1.0/20922789888000))))))))
		quadrants[0], quadrants[1], quadrants[2], quadrants[3] = sin, cos, -sin, -cos
		dst[i] = quadrants[(math.Float64bits(shifted)+lead)%4]
	}
	return len(x)
}
