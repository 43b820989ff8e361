//go:build !(wasm && goexperiment.simd)

package vec

import "gonum.org/v1/gonum/floats"

// Dot is Σ xᵢyᵢ.
func Dot(x, y []float64) float64 { return floats.Dot(x, y[:len(x)]) }

// AddScaled adds c·x to dst.
func AddScaled(dst []float64, c float64, x []float64) { floats.AddScaled(dst, c, x[:len(dst)]) }

// Scale sets dst to c·x.
func Scale(dst []float64, c float64, x []float64) { floats.ScaleTo(dst, c, x[:len(dst)]) }

func exp(dst, x []float64) { expPlain(dst, x) }

func (m *Mixer) mix(list []Stencil) { m.mixFrom(list, 0) }

func (t *Table) blend(residuals, targets []float64, list []Blend, dst, probe []float64) {
	rows, n := t.Rows, t.Length
	for i := range list {
		blend := &list[i]
		a, b := vectorAt(rows, blend.Row, n), vectorAt(rows, blend.Row+t.Near, n)
		c, d := vectorAt(rows, blend.Row+t.Far, n), vectorAt(rows, blend.Row+t.Far+t.Near, n)
		residuals[i] = targets[i] - combine(n, &blend.W, vectorAt(dst, blend.Dst, n), a, b, c, d, vectorAt(probe, blend.Probe, n))
	}
}

// Without vectors there are no blocks, and the plain loops do everything.

func sumBlocks([]float64, Affine, []float64, Affine, []float64, Affine) int { return 0 }

func productBlocks([]float64, Affine, []float64, Affine, []float64, Affine) int { return 0 }
