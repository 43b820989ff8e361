package problem

import (
	"cmp"
	"math"

	"hearsay/core/base/vec"
	"hearsay/core/model/stream"
)

// TypicalSize is the scale of a problem's estimates, as far as the first observations show it. It is
// the RMS norm of the best step from 0 along one innovation, without noise; or that of the starting
// estimates, if it is larger.
func TypicalSize(p Problem, nodes int) float64 {
	const steps = 16
	traits, noise := p.Traits(), stream.NewNoise(1, nodes)
	noise.Set(&stream.NoiseModel{Laws: make([]stream.Law, nodes)})
	sensors, zero, g := p.Open(1, noise), make([]float64, traits.Dim), make([]float64, traits.Dim)
	var observed, count, started float64
	for k := range steps {
		sensors.Observe(k)
		for node := range nodes {
			weight, direction := sensors.Innovation(node, zero)
			if direction == nil {
				continue
			}
			// A trial step t·g leaves the innovation g − t·H*Hg, which gives the curvature along g.
			trial := 1 / traits.Bound
			vec.Scale(g, trial*weight, direction)
			before := weight * vec.Dot(g, direction)
			weight, direction = sensors.Innovation(node, g)
			if size := math.Sqrt(vec.Dot(g, g)) * before / (before - weight*vec.Dot(g, direction)); size > 0 && !math.IsInf(size, 0) {
				observed, count = math.Hypot(observed, size), count+1
			}
		}
	}
	for _, initial := range traits.Initial {
		started += vec.Dot(initial(), initial()) / float64(nodes)
	}
	return cmp.Or(max(observed/math.Sqrt(max(count, 1)), math.Sqrt(started)), 1)
}
