package vec

// Affine is the map x ↦ Scale·x + Offset.
type Affine struct{ Scale, Offset float64 }

// Sum sets dstᵢ to out(f(uᵢ) + g(vᵢ)). Any of the slices may be dst.
func Sum(dst []float64, out Affine, u []float64, f Affine, v []float64, g Affine) {
	u, v = u[:len(dst)], v[:len(dst)]
	for i := sumBlocks(dst, out, u, f, v, g); i < len(dst); i++ {
		dst[i] = ((u[i]*f.Scale+f.Offset)+(v[i]*g.Scale+g.Offset))*out.Scale + out.Offset
	}
}

// Product sets dstᵢ to out(f(uᵢ) · g(vᵢ)). Any of the slices may be dst.
func Product(dst []float64, out Affine, u []float64, f Affine, v []float64, g Affine) {
	u, v = u[:len(dst)], v[:len(dst)]
	for i := productBlocks(dst, out, u, f, v, g); i < len(dst); i++ {
		dst[i] = (u[i]*f.Scale+f.Offset)*(v[i]*g.Scale+g.Offset)*out.Scale + out.Offset
	}
}
