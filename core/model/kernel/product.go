package kernel

import "hearsay/core/base/vec"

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

func (p *product) newReader(xs, ys []float64) Reader {
	nx, alongX := p.x.Rank(), NewReader(p.x, xs, []float64{0})
	readLine := func(dst []float64, j int, f []float64) { alongX(dst, f[j*nx:][:nx]) }
	return planeReader(len(xs), p.y.Rank(), readLine, featureRows(p.y, ys))
}
