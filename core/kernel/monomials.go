package kernel

import (
	"math"

	"hearsay/core/vec"
)

// monomials is the exact basis of the polynomial kernel. By the multinomial theorem its features
// are √(d!/(i! j! (d−i−j)!) · c^(d−i−j)) xⁱyʲ.
type monomials struct {
	degree, yDegree int
	scales          []float64
}

func newMonomials(k Kernel, axes int) Basis {
	m := &monomials{degree: k.Degree, yDegree: (axes - 1) * k.Degree}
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

func (m *monomials) Rank() int { return vec.Padded(len(m.scales)) }

func (m *monomials) NewScratch() []float64 { return make([]float64, m.Rank()) }

func (m *monomials) Features(scratch []float64, x, y float64, f []float64) ([]float64, float64) {
	at, value, yPower := 0, 0.0, 1.0
	for j := range m.yDegree + 1 {
		power := yPower
		for range m.degree - j + 1 {
			scratch[at] = m.scales[at] * power
			value += scratch[at] * f[at]
			power *= x
			at++
		}
		yPower *= y
	}
	return scratch, value
}

// newReader evaluates as it goes, since features cost no more to compute than to store.
func (m *monomials) newReader(xs, ys []float64) Reader { return evaluateOn(m, xs, ys) }
