package random

import "math"

// The ziggurat of Marsaglia and Tsang (2000): 256 layers of equal area under exp(−x²/2).
// math/rand/v2 has one too, but it draws through an interface and resolves only 32 bits.
const (
	layers    = 256
	tailStart = 3.6541528853610088
	layerArea = 0.00492867323399
)

// edge[i] is the half-width of layer i, from the base up.
var edge = func() (x [layers + 1]float64) {
	x[0], x[1] = layerArea/bell(tailStart), tailStart
	for i := 2; i < layers; i++ {
		x[i] = math.Sqrt(-2 * math.Log(layerArea/x[i-1]+bell(x[i-1])))
	}
	return x
}()

func bell(x float64) float64 { return math.Exp(-x * x / 2) }

// Normal is Gaussian with mean 0 and variance 1.
func (s *Stream) Normal() float64 {
	for {
		word := s.Uint64()
		layer := word % layers
		x := float64(int64(word)>>11) * 0x1p-52 * edge[layer]
		if math.Abs(x) < edge[layer+1] {
			return x
		}
		if layer == 0 {
			return math.Copysign(s.normalTail(), x)
		}
		if low := bell(edge[layer]); low+s.Uniform()*(bell(edge[layer+1])-low) < bell(x) {
			return x
		}
	}
}

func (s *Stream) normalTail() float64 {
	for {
		x, y := -math.Log(1-s.Uniform())/tailStart, -math.Log(1-s.Uniform())
		if 2*y > x*x {
			return tailStart + x
		}
	}
}
