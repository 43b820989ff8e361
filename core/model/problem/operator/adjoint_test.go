package operator

import (
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/field"
	"hearsay/core/base/random"
	"hearsay/core/model/network"
)

const testNodes = 3

func readModel(t testing.TB, keys string) *model {
	t.Helper()
	m, err := field.Read([]byte("{"+keys+"}"), func(v field.Value) *model {
		return read(form.Read(v), &network.Graph{Nodes: testNodes}).Build(nil).(*model)
	})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func normals(n int, draws *random.Stream) []float64 {
	x := make([]float64, n)
	for i := range x {
		x[i] = draws.Normal()
	}
	return x
}

// ⟨Hf, g⟩ = ⟨f, H*g⟩, and no draw of H passes the bound.
func TestAdjointsAndBounds(t *testing.T) {
	for _, keys := range []string{
		`"operator": {"type": "blur", "widths": [0.001, 0.05, 2]}, "domain": [-1, 3], "grid": 100`,
		`"operator": {"type": "blur"}, "coverage": {"type": "regions", "regions": [[0, 0.001], [0.2, 0.3], [0.95, 1]]}`,
		`"operator": {"type": "integration"}, "domain": [2, 7], "grid": 37`,
		`"operator": {"type": "integral", "kernel": "sin(w*x - t^2)", "widths": [1, 9]}, "coverage": {"type": "whole"}`,
		`"operator": {"type": "mask", "tiles": 7}, "grid": 50`,
		`"operator": {"type": "mask"}, "domain": [[0, 1], [0, 5]], "grid": 25`,
		`"operator": {"type": "radon"}`,
		`"operator": {"type": "radon"}, "grid": 2`,
		`"operator": {"type": "radon"}, "domain": [[0, 4], [1, 4]], "grid": 20`,
		`"operator": {"type": "radon"}, "domain": [[0, 0.01], [1, 4]], "grid": 20`,
	} {
		m := readModel(t, `"truth": 0, `+keys)
		h, draws := m.discrete.newInstance(), random.NewKey(1, keys).At(0)
		for k := range 30 {
			_, weights := h.draw(k%testNodes, random.NewKey(1, "H").At(k))
			f, g := normals(m.traits.Dim, &draws), normals(len(weights), &draws)
			hf, back := make([]float64, len(g)), make([]float64, len(f))
			floats.Mul(g, weights)
			h.apply(hf, f)
			h.adjoint(back, g)
			if left, right := floats.Dot(hf, g), floats.Dot(f, back); math.Abs(left-right) > 1e-10 {
				t.Fatalf("%s: ⟨Hf, g⟩ = %v but ⟨f, H*g⟩ = %v", keys, left, right)
			}
			norm := floats.Norm(f, 2)
			for round := 0; round < 15 && norm > 0; round++ {
				floats.Scale(1/norm, f)
				h.apply(hf, f)
				floats.Mul(hf, weights)
				h.adjoint(f, hf)
				norm = floats.Norm(f, 2)
			}
			if norm > m.traits.Bound*(1+1e-9) {
				t.Fatalf("%s: ‖H*H‖ reaches %v, past the bound %v", keys, norm, m.traits.Bound)
			}
		}
	}
}

// A disc of radius r projects to 2√(r² − s²), here averaged over each bin.
func TestRadonOfADisc(t *testing.T) {
	const r, x, y = 0.5, 0.3, -0.2
	area := func(s float64) float64 {
		s = max(-r, min(r, s))
		return s*math.Sqrt(r*r-s*s) + r*r*math.Asin(s/r)
	}
	for cells, tolerance := range map[int]float64{64: 0.015, 256: 0.008} {
		m := readModel(t, fmt.Sprintf(`"operator": {"type": "radon"}, "grid": %d,
			"truth": {"ellipses": [{"center": [%g, %g], "radii": [%g, %[4]g]}]}`, cells, x, y, r))
		h, detector := m.discrete.newInstance().(*projection), m.discrete.readings()
		got, want, bin := make([]float64, detector.n), make([]float64, detector.n), detector.cellSize()
		for degrees := 0.0; degrees <= 180; degrees += 7.5 {
			h.turn(degrees)
			h.apply(got, m.traits.Coordinates)
			sin, cos := math.Sincos(degrees * math.Pi / 180)
			for i, s := range detector.centres(0) {
				s -= x*cos + y*sin
				want[i] = (area(s+bin/2) - area(s-bin/2)) / bin
			}
			if gap := floats.Distance(got, want, 2) / floats.Norm(want, 2); gap > tolerance {
				t.Errorf("%d cells at %g°: off by %.3g of its norm", cells, degrees, gap)
			}
		}
	}
}

func TestIntegralOperatorsMatchClosedForms(t *testing.T) {
	blurred := func(x float64) float64 { return 0.6 * math.Exp(-(x-0.5)*(x-0.5)/0.01) } // widths add in squares
	const bump = `"truth": "exp(-((x-0.5)/0.06)^2)", `
	for keys, want := range map[string]func(x float64) float64{
		bump + `"operator": {"type": "blur", "widths": [0.08]}`:                                                 blurred,
		bump + `"operator": {"type": "integral", "kernel": "exp(-((x-t)/w)^2)/(w*sqrt(pi))", "widths": [0.08]}`: blurred,
		`"truth": "x", "operator": {"type": "blur", "widths": [1e-9]}`:                                          func(x float64) float64 { return x },
		`"truth": 100, "operator": {"type": "blur", "widths": [50]}`:                                            func(x float64) float64 { return 50 * (math.Erf(x/50) + math.Erf((1-x)/50)) },
		`"truth": "cos(x)", "operator": {"type": "integration"}`:                                                math.Sin,
		`"truth": "x", "operator": {"type": "integral", "kernel": "x*t^2"}`:                                     func(x float64) float64 { return x / 4 },
	} {
		m := readModel(t, keys+`, "coverage": {"type": "whole"}`)
		h, got := m.discrete.newInstance(), make([]float64, m.traits.Dim)
		h.draw(0, random.Stream{})
		h.apply(got, m.traits.Coordinates)
		for i, x := range m.traits.Space.X {
			if math.Abs(got[i]-want(x)) > 5e-4 {
				t.Fatalf("%s: Hf(%g) = %g, want %g", keys, x, got[i], want(x))
			}
		}
	}
}

func TestMaskShowsTilesWithItsProbability(t *testing.T) {
	m := readModel(t, `"truth": 0, "operator": {"type": "mask", "probability": 0.2}`)
	h, mean := m.discrete.newInstance(), 0.0
	for k := range 5000 {
		_, weights := h.draw(1, random.NewKey(1, "H").At(k))
		mean += floats.Sum(weights) / 5000
	}
	if want := 0.2 / testNodes; math.Abs(mean-want) > 0.002 {
		t.Errorf("a mask shows a length of %g on average, want %g", mean, want)
	}
}
