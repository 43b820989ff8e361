package random

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat"
)

// Each step takes the first draw of a new stream, so it is across steps that the law must hold.
func TestNormalHasTheGaussianLaw(t *testing.T) {
	const n = 2_000_000
	levels := []float64{-4, -3.7, -2, -1, -0.1, 0, 0.5, 1.5, 3, 3.8}
	key, below := NewKey(1, "test"), make([]float64, len(levels))
	for k := range n {
		draws := key.At(k)
		x := draws.Normal()
		for i, level := range levels {
			if x < level {
				below[i]++
			}
		}
	}
	for i, level := range levels {
		p := math.Erfc(-level/math.Sqrt2) / 2
		if math.Abs(below[i]-n*p) > 4*math.Sqrt(n*p*(1-p)) {
			t.Errorf("%g draws below %g, want %g", below[i], level, n*p)
		}
	}
}

func TestNeighbouringStreamsAreUncorrelated(t *testing.T) {
	const n = 100_000
	series := func(key Key, from int) (x []float64) {
		for k := range n {
			draws := key.At(from + k)
			x = append(x, draws.Uniform())
		}
		return x
	}
	base := series(NewKey(1, "noise").For(0), 0)
	for name, other := range map[string][]float64{
		"step": series(NewKey(1, "noise").For(0), 1), "node": series(NewKey(1, "noise").For(1), 0),
		"seed": series(NewKey(2, "noise").For(0), 0), "purpose": series(NewKey(1, "links").For(0), 0),
	} {
		if r := stat.Correlation(base, other, nil); math.Abs(r) > 4/math.Sqrt(n) {
			t.Errorf("the next %s has correlation %g", name, r)
		}
	}
}
