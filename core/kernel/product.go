package kernel

import "hearsay/core/vec"

// product is a basis for the Gaussian kernel on a plane, which factors by axis:
// φ(x, y) = φ(y) ⊗ φ(x).
type product struct{ x, y Basis }

func (p *product) Rank() int { return p.x.Rank() * p.y.Rank() }

// NewScratch holds φ, then the scratch of each axis, which is at most twice its rank.
func (p *product) NewScratch() []float64 {
	return make([]float64, p.Rank()+2*(p.x.Rank()+p.y.Rank()))
}

func (p *product) Features(scratch []float64, x, y float64, f []float64) ([]float64, float64) {
	nx, ny := p.x.Rank(), p.y.Rank()
	phi, rest := scratch[:nx*ny], scratch[nx*ny:]
	alongX, _ := p.x.Features(rest[:2*nx], x, 0, f)
	alongY, _ := p.y.Features(rest[2*nx:], y, 0, f)
	for j, c := range alongY {
		vec.Scale(phi[j*nx:][:nx], c, alongX)
	}
	return phi, vec.Dot(phi, f)
}

// newReader reads along x first, and then combines whole grid rows along y.
func (p *product) newReader(xs, ys []float64) Reader {
	alongX, alongY := NewReader(p.x, xs, []float64{0}), featureRows(p.y, ys, []float64{0})
	nx, ny, width := p.x.Rank(), p.y.Rank(), len(xs)
	return func(dst, f []float64) {
		lines := make([]float64, ny*width)
		for j := range ny {
			alongX(lines[j*width:][:width], f[j*nx:][:nx])
		}
		clear(dst)
		for i, row := range alongY {
			for j, c := range row.values {
				vec.AddScaled(dst[i*width:][:width], c, lines[(row.start+j)*width:])
			}
		}
	}
}
