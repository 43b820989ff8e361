package kernel

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/random"
	"hearsay/core/base/vec"
	"hearsay/core/model/geometry"
)

func TestRoughKernelsOnAPlaneFollowTheLiteralRecursion(t *testing.T) {
	const steps, points = 2000, 23
	box := geometry.Box{Hi: Point{1, 1}}
	grid := floats.Span(make([]float64, points), 0, 1)
	for kind, widths := range map[string][]float64{"laplace": {0.125, 0.1, 0.02}, "matern32": {0.07, 0.02}, "matern52": {0.05, 0.03}} {
		for _, width := range widths {
			k := read(t, radialText(kind, width), box)
			basis, _, _ := k.NewBasis(box, 2)
			f, scratch, draws := make([]float64, basis.Rank()), basis.NewScratch(), random.NewKey(1, "test").At(0)
			var xs, ys, weights []float64
			section, spare := make([]float64, steps), make([]float64, steps)
			literal := func(x, y float64) float64 {
				k.Section(section[:len(xs)], spare, Point{x, y}, xs, ys)
				return vec.Dot(weights, section)
			}
			for step := range steps {
				x, y, a := draws.Uniform(), draws.Uniform(), 0.5*math.Pow(1+float64(step)/100, -0.6)
				value := 1.4*math.Sin(7*x)*math.Cos(5*y) + 0.2*draws.Normal()
				phi, predicted := basis.Features(scratch, x, y, f)
				vec.AddScaled(f, a*(value-predicted), phi)
				weights = append(weights, a*(value-literal(x, y)))
				xs, ys = append(xs, x), append(ys, y)
			}
			gaps := make([]float64, points*points)
			NewReader(basis, grid, grid)(gaps, f)
			for i := range gaps {
				gaps[i] -= literal(grid[i%points], grid[i/points])
			}
			rms := floats.Norm(gaps, 2) / points
			if t.Logf("%s, width %g: rank %d, RMS %.4f", kind, width, basis.Rank(), rms); !(rms <= 0.01) {
				t.Errorf("%s of width %g is too far from the literal recursion", kind, width)
			}
		}
	}
}
