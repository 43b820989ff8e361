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

// height[i] is that of the bell at edge[i].
var height = func() (y [layers + 1]float64) {
	for i, x := range edge {
		y[i] = bell(x)
	}
	return y
}()

func bell(x float64) float64 { return math.Exp(-x * x / 2) }

// candidate is a point in a random layer. It is taken at once if it lies within the layer above.
func candidate(word uint64) (layer uint64, x float64) {
	return word % layers, float64(int64(word)>>11) * 0x1p-52 * edge[word%layers]
}

// Gaussian is a source of Gaussian draws.
type Gaussian struct {
	Key         Key
	Mean, Sigma float64
}

// AddGaussians sets dstᵢ to xᵢ plus the first draw of sourcesᵢ at a step.
func AddGaussians(dst, x []float64, sources []Gaussian, step int) {
	for i := 0; ; i++ {
		if i = addCandidates(dst, x, sources, step, i); i == len(sources) {
			return
		}
		draws := sources[i].Key.At(step)
		dst[i] = x[i] + (sources[i].Mean + sources[i].Sigma*draws.Normal())
	}
}

// addCandidates does so from i on, up to a candidate that is not taken at once: one in a hundred.
// Its loop has no call, which would make it save its state at every turn.
func addCandidates(dst, x []float64, sources []Gaussian, step, i int) int {
	dst, x = dst[:len(sources)], x[:len(sources)]
	for ; uint(i) < uint(len(sources)); i++ {
		source := &sources[i]
		layer, z := candidate(mix(source.Key.At(step).state + golden))
		if math.Abs(z) >= edge[layer+1] {
			break
		}
		dst[i] = x[i] + (source.Mean + source.Sigma*z)
	}
	return i
}

// Normal is Gaussian with mean 0 and variance 1.
func (s *Stream) Normal() float64 {
	for {
		layer, x := candidate(s.Uint64())
		if math.Abs(x) < edge[layer+1] {
			return x
		}
		if layer == 0 {
			return math.Copysign(s.normalTail(), x)
		}
		if low := height[layer]; low+s.Uniform()*(height[layer+1]-low) < bell(x) {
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
