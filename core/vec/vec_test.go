package vec

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestPrimitivesMatchTheirDefinitionsAtEveryLength(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(0, 37).Draw(t, "n")
		vector := rapid.SliceOfN(rapid.Float64Range(-1, 1), n, n)
		a, b, c, d := vector.Draw(t, "a"), vector.Draw(t, "b"), vector.Draw(t, "c"), vector.Draw(t, "d")
		near := func(name string, got, want float64) {
			if !(math.Abs(got-want) <= 1e-12) {
				t.Fatalf("%s = %g, want %g", name, got, want)
			}
		}
		combined, added, scaled := slices.Clone(a), slices.Clone(a), make([]float64, n)
		list, rest := []Combination{{W: [4]float64{0.5, -1, 2, 0.25}, C: n, D: 2 * n}}, slices.Concat(b, c, d)
		Combine(list, n, &Operands{Dst: combined, A: combined, B: rest, C: rest, D: rest, Probe: combined})
		AddScaled(added, 3, b)
		Scale(scaled, 3, b)
		sum, product := make([]float64, n), make([]float64, n)
		Sum(sum, Affine{2, 1}, a, Affine{3, -1}, b, Affine{0.5, 4})
		Product(product, Affine{2, 1}, a, Affine{3, -1}, b, Affine{0.5, 4})
		var squares, dot float64
		for i := range n {
			want := 0.5*a[i] - b[i] + 2*c[i] + 0.25*d[i]
			near("Combine", combined[i], want)
			near("AddScaled", added[i], a[i]+3*b[i])
			near("Scale", scaled[i], 3*b[i])
			near("Sum", sum[i], 2*(3*a[i]-1+0.5*b[i]+4)+1)
			near("Product", product[i], 2*(3*a[i]-1)*(0.5*b[i]+4)+1)
			squares += want * want
			dot += a[i] * b[i]
		}
		near("Combine's product", list[0].Dot, squares)
		near("Dot", Dot(a, b), dot)
	})
}

func TestExpMatchesTheLibrary(t *testing.T) {
	x := []float64{0, math.Inf(-1), math.Inf(1), 1e-300}
	for v := -750.0; v < 720; v += 0.0137 {
		x = append(x, v)
	}
	got := make([]float64, len(x))
	Exp(got, x)
	for i, v := range x {
		if want := math.Exp(v); got[i] != want && !(math.Abs(got[i]-want) <= 6e-16*want) {
			t.Fatalf("exp(%v) = %v, want %v", v, got[i], want)
		}
	}
	if Exp(got[:1], []float64{math.NaN()}); !math.IsNaN(got[0]) {
		t.Errorf("exp(NaN) = %v", got[0])
	}
}
