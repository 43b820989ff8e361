package vec

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func near(t *rapid.T, name string, got, want float64) {
	if !(math.Abs(got-want) <= 1e-12) {
		t.Fatalf("%s = %g, want %g", name, got, want)
	}
}

func numbers(t *rapid.T, name string, n int) []float64 {
	return rapid.SliceOfN(rapid.Float64Range(-1, 1), n, n).Draw(t, name)
}

func TestMixMatchesItsDefinitionAtEveryLength(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f, directions := numbers(t, "f", 3*53), numbers(t, "directions", 60)
		for n := 1; n <= 53; n++ {
			list := []Stencil{{0, [2]int{n, 2 * n}, 3, [2]float64{1, 2}}, {2 * n, [2]int{0, n}, 0.5, [2]float64{0.25, -1}}}
			dst := slices.Clone(f)
			m := Mixer{Length: n, A: 0.7, B: 0.2, Dst: dst, Own: dst, Others: f, Directions: directions, Pushes: []float64{-2, 0.5}, Starts: []int{7, 0}}
			m.Mix(list)
			want := slices.Clone(f)
			for i, s := range list {
				for j := range n {
					pull := s.Weights[0]*f[s.Neighbours[0]+j] + s.Weights[1]*f[s.Neighbours[1]+j] - s.Degree*f[s.Own+j]
					want[s.Own+j] += m.A*m.Pushes[i]*directions[m.Starts[i]+j] + m.B*pull
				}
			}
			for j := range want {
				near(t, "Mix", dst[j], want[j])
			}
		}
	})
}

func TestBlendMatchesItsDefinitionAtEveryLength(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows, probe, targets := numbers(t, "rows", 100), numbers(t, "probe", 60), numbers(t, "targets", 2)
		for n := Lanes; n <= 52; n += Lanes {
			table := Table{Rows: rows, Near: -1, Far: 30, Length: n}
			list := []Blend{{[4]float64{0.5, -1, 2, 0.25}, 1, 0, 5}, {[4]float64{1, 3, -2, 0.1}, 12, 55, 0}}
			dst, want, residuals := make([]float64, 110), make([]float64, 110), make([]float64, 2)
			table.Blend(residuals, targets, list, dst, probe)
			for i, blend := range list {
				residual := targets[i]
				for j := range n {
					for corner, offset := range []int{0, -1, 30, 29} {
						want[blend.Dst+j] += blend.W[corner] * rows[blend.Row+offset+j]
					}
					residual -= want[blend.Dst+j] * probe[blend.Probe+j]
				}
				near(t, "Blend's residual", residuals[i], residual)
			}
			for j := range want {
				near(t, "Blend", dst[j], want[j])
			}
		}
	})
}

func TestPrimitivesMatchTheirDefinitionsAtEveryLength(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(0, 37).Draw(t, "n")
		a, b := numbers(t, "a", n), numbers(t, "b", n)
		added, scaled := slices.Clone(a), make([]float64, n)
		AddScaled(added, 3, b)
		Scale(scaled, 3, b)
		sum, product := make([]float64, n), make([]float64, n)
		Sum(sum, Affine{2, 1}, a, Affine{3, -1}, b, Affine{0.5, 4})
		Product(product, Affine{2, 1}, a, Affine{3, -1}, b, Affine{0.5, 4})
		var dot float64
		for i := range n {
			near(t, "AddScaled", added[i], a[i]+3*b[i])
			near(t, "Scale", scaled[i], 3*b[i])
			near(t, "Sum", sum[i], 2*(3*a[i]-1+0.5*b[i]+4)+1)
			near(t, "Product", product[i], 2*(3*a[i]-1)*(0.5*b[i]+4)+1)
			dot += a[i] * b[i]
		}
		near(t, "Dot", Dot(a, b), dot)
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

func TestWavesMatchTheLibrary(t *testing.T) {
	x := []float64{0, 1e-300, 1e6, -3e9, 1e300, math.Pi / 2, math.Pi, 1e6 - 1}
	for v := 1e-3; v < 2e6; v *= 1.0003 {
		x = append(x, v, -v, math.Round(v)*math.Pi/4)
	}
	for name, wave := range map[string]struct {
		each func(dst, x []float64)
		one  func(float64) float64
	}{"sin": {Sin, math.Sin}, "cos": {Cos, math.Cos}} {
		got := slices.Clone(x)
		wave.each(got, got)
		for i, v := range x {
			// Near a zero, the library's own reduction is off by about 1e-30·x.
			if want := wave.one(v); !(math.Abs(got[i]-want) <= 5e-16*math.Abs(want)+1e-29*min(math.Abs(v), 1e6)) || math.Abs(got[i]) > 1 {
				t.Fatalf("%s(%v) = %v, want %v", name, v, got[i], want)
			}
		}
		if wave.each(got[:2], []float64{math.NaN(), math.Inf(1)}); !math.IsNaN(got[0]) || !math.IsNaN(got[1]) {
			t.Errorf("%s of NaN and Inf = %v", name, got[:2])
		}
	}
}
