package kernel

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"hearsay/core/base/field"
	"hearsay/core/base/random"
	"hearsay/core/base/vec"
	"hearsay/core/model/geometry"
)

func read(t *testing.T, text string, box geometry.Box) Kernel {
	t.Helper()
	k, err := field.Read([]byte(text), func(v field.Value) Kernel { return Read(v, box) })
	if err != nil {
		t.Fatal(err)
	}
	return k
}

func radialText(kind string, width float64) string {
	return fmt.Sprintf(`{"type": %q, "width": %g}`, kind, width)
}

var (
	line  = geometry.Box{Lo: Point{-2}, Hi: Point{4}}
	far   = geometry.Box{Lo: Point{1e9}, Hi: Point{1e9 + 1}}
	plane = geometry.Box{Lo: Point{-1, 0}, Hi: Point{1, 3}}
)

func TestFeaturesReproduceTheKernel(t *testing.T) {
	for _, c := range []struct {
		kernel    string
		box       geometry.Box
		axes      int
		tolerance float64 // 0 takes the accuracy that the basis reports
	}{
		{radialText("gaussian", 1), line, 1, 2e-8},
		{radialText("gaussian", 0.43), line, 1, 2e-8},
		{radialText("gaussian", 0.18), line, 1, 2e-8},
		{radialText("gaussian", 0.003), line, 1, 2e-8},
		{radialText("gaussian", 1e50), line, 1, 2e-8},
		{radialText("gaussian", 0.2), far, 1, 2e-8},
		{radialText("laplace", 1), line, 1, 1e-3},
		{radialText("laplace", 0.1), line, 1, 1e-3},
		{radialText("laplace", 100), line, 1, 1e-3},
		{radialText("matern32", 1), line, 1, 3e-6},
		{radialText("matern32", 0.2), line, 1, 3e-6},
		{radialText("matern52", 1), line, 1, 1.5e-7},
		{radialText("matern52", 0.2), line, 1, 1.5e-7},
		{`{"type": "polynomial", "degree": 4, "offset": 0.5}`, line, 1, 1e-10},
		{`{"type": "polynomial", "degree": 3, "offset": 0}`, plane, 2, 1e-11},
		{`{"type": "polynomial", "degree": 3, "scaled": true}`, far, 1, 1e-11},
		{`{"type": "polynomial", "degree": 3, "offset": 0, "scaled": true}`, plane, 2, 1e-11},
		{radialText("gaussian", 0.86), plane, 2, 1e-6},
		{radialText("gaussian", 0.18), plane, 2, 1e-6},
		{radialText("matern32", 1), plane, 2, 0},
	} {
		t.Run(c.kernel, func(t *testing.T) {
			k := read(t, c.kernel, c.box)
			basis, accuracy, err := k.NewBasis(c.box, c.axes)
			if err != nil {
				t.Fatal(err)
			}
			if most := k.MostRank(c.box, c.axes); basis.Rank() > most {
				t.Errorf("the rank is %d, above the stated most of %d", basis.Rank(), most)
			}
			if c.tolerance == 0 {
				c.tolerance = 1.05 * accuracy
			}
			draws := random.NewKey(1, "test").At(0)
			// A fifth of the points lie on an edge, and the pairs are close, where errors are largest.
			near := func(p Point, reach float64) (q Point) {
				for a := range c.axes {
					q[a] = min(max(p[a]+reach*(c.box.Hi[a]-c.box.Lo[a])*(2*draws.Uniform()-1), c.box.Lo[a]), c.box.Hi[a])
				}
				return q
			}
			middle := Point{(c.box.Lo[0] + c.box.Hi[0]) / 2, (c.box.Lo[1] + c.box.Hi[1]) / 2}
			scratch, zero, worst := basis.NewScratch(), make([]float64, basis.Rank()), 0.0
			for range 1000 {
				p := near(middle, 0.62)
				q := near(p, math.Pow(10, -5*draws.Uniform()))
				phi, _ := basis.Features(scratch, p[0], p[1], zero)
				phi = slices.Clone(phi)
				other, value := basis.Features(scratch, q[0], q[1], phi)
				worst = max(worst, math.Abs(value-k.At(p, q)), math.Abs(vec.Dot(other, phi)-k.At(p, q)))
			}
			t.Logf("rank %d, error %.2g", basis.Rank(), worst)
			if !(worst <= c.tolerance) {
				t.Errorf("φ·φ′ is off by %g, want at most %g", worst, c.tolerance)
			}

			xs, ys := []float64{c.box.Lo[0], middle[0] + 0.1, c.box.Hi[0]}, []float64{c.box.Lo[1], c.box.Hi[1]}[:c.axes]
			f, _ := basis.Features(basis.NewScratch(), xs[1], middle[1], zero)
			values := make([]float64, len(xs)*len(ys))
			NewReader(basis, xs, ys)(values, f)
			for i, got := range values {
				if _, want := basis.Features(scratch, xs[i%3], ys[i/3], f); !(math.Abs(got-want) <= 1e-11) {
					t.Errorf("grid value %d = %g, want %g", i, got, want)
				}
			}
		})
	}
}

func TestARefusalNamesAWidthThatWorks(t *testing.T) {
	for _, kind := range []string{"gaussian", "laplace"} {
		_, _, err := read(t, radialText(kind, 1e-9), line).NewBasis(line, 1)
		named := regexp.MustCompile(`narrowest width that works is (\S+)$`).FindStringSubmatch(fmt.Sprint(err))
		if named == nil {
			t.Fatalf("%s: %v", kind, err)
		}
		width, _ := strconv.ParseFloat(named[1], 64)
		if _, _, err := read(t, radialText(kind, width), line).NewBasis(line, 1); err != nil {
			t.Errorf("%s: the named width is refused: %v", kind, err)
		}
		if _, _, err := read(t, radialText(kind, 0.98*width), line).NewBasis(line, 1); err == nil {
			t.Errorf("%s: a width below the named %g works", kind, width)
		}
	}
}
