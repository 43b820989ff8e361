package links

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/random"
)

var bitsKey = key.Int("bits", "Bits a coordinate", "At least 2: with one, unbiased rounding can double what it leaves out, and the copies never catch up.").
	Between(2, 52).Default(4).Slider(2, 16)

// readRounding takes each coordinate to one of 2ⁿ even levels between ±M, where M is the largest
// size, rounded up. A message holds M as well.
func readRounding(o field.Object, dim int) compressor {
	n := bitsKey.In(o)
	spacing := 2 / (math.Exp2(float64(n)) - 1) // in units of M, and a bound on what is left out
	add := func(c, gap []float64, draws random.Stream) {
		peak := coarsened(floats.Norm(gap, math.Inf(1)))
		if step := spacing * peak; step > 0 {
			for i, x := range gap {
				c[i] += math.Floor((x+peak)/step+draws.Uniform())*step - peak
			}
		}
	}
	return compressor{
		name:   fmt.Sprintf("%d bits", n),
		breaks: Precise,
		cost:   Cost{float64(dim + 1), float64(dim*n + NumberBits)},
		lag:    (1 + spacing) / (1 - spacing),
		open:   func(Setup) func(c, gap []float64, draws random.Stream) { return add },
	}
}

// coarsened is x rounded up to 12 binary digits. Levels that followed the last digits of M would
// amplify rounding errors from step to step, until two processors gave different runs.
func coarsened(x float64) float64 {
	const digits = 12
	fraction, exponent := math.Frexp(x)
	return math.Ldexp(math.Ceil(fraction*(1<<digits)), exponent-digits)
}
