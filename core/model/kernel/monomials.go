package kernel

import (
	"math"
)

// monomials is the exact basis of the polynomial kernel. By the multinomial theorem its features
// are √(d!/(i! j! (d−i−j)!) · c^(d−i−j)) xⁱyʲ, in the kernel's own units.
type monomials struct {
	degree, yDegree int
	kernel          Kernel
	scales          []float64
}

func newMonomials(k Kernel, axes int) Basis {
	m := &monomials{degree: k.Degree, yDegree: (axes - 1) * k.Degree, kernel: k}
	factorial := func(n int) float64 { return math.Gamma(float64(n + 1)) }
	for j := range m.yDegree + 1 {
		for i := range m.degree - j + 1 {
			rest := m.degree - i - j
			ways := factorial(m.degree) / (factorial(i) * factorial(j) * factorial(rest))
			m.scales = append(m.scales, math.Sqrt(ways*math.Pow(k.Offset, float64(rest))))
		}
	}
	return m
}

func (m *monomials) Rank() int { return len(m.scales) }

func (m *monomials) NewScratch() []float64 { return make([]float64, m.Rank()) }

func (m *monomials) Features(scratch []float64, x, y float64, f []float64) ([]float64, float64) {
	u := m.kernel.measure(Point{x, y})
	at, value, yPower := 0, 0.0, 1.0
	for j := range m.yDegree + 1 {
		power := yPower
		for range m.degree - j + 1 {
			scratch[at] = m.scales[at] * power
			value += scratch[at] * f[at]
			power *= u[0]
			at++
		}
		yPower *= u[1]
	}
	return scratch, value
}

// newReader takes f as a polynomial in y, whose coefficients are polynomials in x.
func (m *monomials) newReader(xs, ys []float64) Reader {
	alongX := lineReader(m.powers(xs, 0, m.degree), m.degree+1)
	readLine := func(dst []float64, j int, f []float64) {
		first, coefficients := j*(m.degree+1)-j*(j-1)/2, make([]float64, m.degree-j+1)
		for i := range coefficients {
			coefficients[i] = m.scales[first+i] * f[first+i]
		}
		alongX(dst, coefficients)
	}
	return planeReader(len(xs), m.yDegree+1, readLine, m.powers(ys, 1, m.yDegree))
}

// powers has a row 1, u, u², … for each x on an axis.
func (m *monomials) powers(xs []float64, axis, degree int) []row {
	rows := make([]row, len(xs))
	for i, x := range xs {
		for power := 1.0; len(rows[i].values) <= degree; power *= m.kernel.measure(Point{x, x})[axis] {
			rows[i].values = append(rows[i].values, power)
		}
	}
	return rows
}
