package dense

import (
	"math"
	"slices"
	"testing"
)

// A matrix whose entries are all c has the eigenvalue n·c once, and 0 otherwise.
func TestEigenvaluesOfLowRankAtAnyScale(t *testing.T) {
	for _, n := range []int{1, 2, 30, 64, 100, 300} {
		for _, c := range []float64{0, 1e-300, 1e-140, 1, 1e200} {
			values, ok := Eigenvalues(Matrix{n, n, slices.Repeat([]float64{c}, n*n)})
			if !ok {
				t.Fatalf("%d × %d entries of %g have no eigenvalues", n, n, c)
			}
			for i, got := range values {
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
	got, _ := Eigenvalues(Matrix{3, 3, []float64{1, 0, 0, 0, 2e-140, 1e-140, 0, 1e-140, 2e-140}})
	for i, want := range []float64{1, 3e-140, 1e-140} {
		if math.Abs(got[i]/want-1) > 1e-12 {
			t.Errorf("eigenvalue %d is %g, want %g", i, got[i], want)
		}
	}
}

func TestEigenvaluesReportAFailure(t *testing.T) {
	for _, entry := range []float64{math.NaN(), math.Inf(1)} {
		m := Matrix{2, 2, []float64{1, entry, entry, 2}}
		if values, ok := Eigenvalues(m); ok || values != nil || Spectrum(m) != nil || m.Largest() != 3 {
			t.Errorf("with %g: got %v, %v and the norm %g", entry, values, ok, m.Largest())
		}
	}
}

// Differences of n neighbours have the crowded eigenvalues 4·sin²(πj/2n).
func TestSquaredNormOfLargeMatrices(t *testing.T) {
	const n = 500
	differences, graded := Zeros(n-1, n), Zeros(n, n)
	for i := range n - 1 {
		differences.Row(i)[i], differences.Row(i)[i+1], graded.Row(i)[i] = 1, -1, 3/float64(i+1)
	}
	if got := graded.SquaredNorm(); math.Abs(got-9) > 1e-12 {
		t.Errorf("got %v, want 9", got)
	}
	if ratio := differences.SquaredNorm() / math.Pow(2*math.Cos(math.Pi/(2*n)), 2); ratio > 1 || ratio < 0.999 {
		t.Errorf("got %v of the norm", ratio)
	}
}
