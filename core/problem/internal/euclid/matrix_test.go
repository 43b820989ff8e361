package euclid

import (
	"math"
	"slices"
	"testing"
)

// A matrix whose entries are all c has the eigenvalue n·c once, and 0 otherwise.
func TestEigenvaluesOfLowRankAtAnyScale(t *testing.T) {
	for _, n := range []int{1, 2, 30, 64, 100, 300} {
		for _, c := range []float64{0, 1e-300, 1e-140, 1, 1e200} {
			for i, got := range Eigenvalues(Matrix{n, n, slices.Repeat([]float64{c}, n*n)}) {
				want := 0.0
				if i == 0 {
					want = float64(n) * c
				}
				if !(math.Abs(got-want) <= 1e-13*float64(n)*c) {
					t.Fatalf("%d × %d entries of %g: eigenvalue %d is %g, want %g", n, n, c, i, got, want)
				}
			}
		}
	}
}

func TestEigenvaluesOfATinyBlock(t *testing.T) {
	got := Eigenvalues(Matrix{3, 3, []float64{1, 0, 0, 0, 2e-140, 1e-140, 0, 1e-140, 2e-140}})
	for i, want := range []float64{1, 3e-140, 1e-140} {
		if math.Abs(got[i]/want-1) > 1e-12 {
			t.Errorf("eigenvalue %d is %g, want %g", i, got[i], want)
		}
	}
}
