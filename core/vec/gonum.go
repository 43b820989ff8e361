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

// Without vectors there are no blocks, and the plain loops do everything.

func sumBlocks([]float64, Affine, []float64, Affine, []float64, Affine) int { return 0 }

func productBlocks([]float64, Affine, []float64, Affine, []float64, Affine) int { return 0 }
