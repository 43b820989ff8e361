package vec

// Affine is the map x ↦ Scale·x + Offset.
type Affine struct{ Scale, Offset float64 }

// At is the map's value at x. The conversion forbids a fused multiply-add, so that a formula with a
// jump takes the same side of it on every machine.
func (a Affine) At(x float64) float64 { return float64(x*a.Scale) + a.Offset }

// Sum sets dstᵢ to out(f(uᵢ) + g(vᵢ)). Any of the slices may be dst.
func Sum(dst []float64, out Affine, u []float64, f Affine, v []float64, g Affine) {
	u, v = u[:len(dst)], v[:len(dst)]
	for i := sumBlocks(dst, out, u, f, v, g); i < len(dst); i++ {
		dst[i] = out.At(f.At(u[i]) + g.At(v[i]))
	}
}

// Product sets dstᵢ to out(f(uᵢ) · g(vᵢ)). Any of the slices may be dst.
func Product(dst []float64, out Affine, u []float64, f Affine, v []float64, g Affine) {
	u, v = u[:len(dst)], v[:len(dst)]
	for i := productBlocks(dst, out, u, f, v, g); i < len(dst); i++ {
		dst[i] = out.At(f.At(u[i]) * g.At(v[i]))
	}
}
