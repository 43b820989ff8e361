package network

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/mat"
	"pgregory.net/rapid"
)

func checkSpectrum(t interface{ Errorf(string, ...any) }, name string, nodes int, edges []Edge, lambda2, lambdaMax float64) {
	if got := Lambda2(nodes, edges); !(math.Abs(got-lambda2) <= 1e-9*lambda2) {
		t.Errorf("%s: λ₂ = %v, want %v", name, got, lambda2)
	}
	if got := LambdaMax(nodes, edges); !(math.Abs(got-lambdaMax) <= 1e-9*lambdaMax) {
		t.Errorf("%s: λmax = %v, want %v", name, got, lambdaMax)
	}
}

func TestClosedForms(t *testing.T) {
	mode := func(angle float64) float64 { return 4 * math.Pow(math.Sin(angle/2), 2) }
	lattice2, latticeMax := math.Inf(1), 0.0
	for k := 1; k < 1000; k++ {
		lambda := 0.0
		for hop := 1; hop <= 10; hop++ {
			lambda += mode(2 * math.Pi * float64(k*hop) / 1000)
		}
		lattice2, latticeMax = min(lattice2, lambda), max(latticeMax, lambda)
	}
	for text, want := range map[string][2]float64{
		`"type": "ring", "nodes": 2000`:                                       {mode(2 * math.Pi / 2000), 4},
		`"type": "ring", "nodes": 1999, "weight": 1e-90`:                      {1e-90 * mode(2*math.Pi/1999), 1e-90 * mode(math.Pi*1998/1999)},
		`"type": "path", "nodes": 2000`:                                       {mode(math.Pi / 2000), mode(math.Pi * 1999 / 2000)},
		`"type": "grid", "nodes": 1600`:                                       {mode(math.Pi / 40), 2 * mode(math.Pi*39/40)},
		`"type": "star", "nodes": 2000, "weight": 1e90`:                       {1e90, 2000e90},
		`"type": "complete", "nodes": 632`:                                    {632, 632},
		`"type": "barbell", "nodes": 400`:                                     {(202 - math.Sqrt(202*202-8)) / 2, (202 + math.Sqrt(202*202-8)) / 2},
		`"type": "small-world", "nodes": 1000, "neighbours": 20, "rewire": 0`: {lattice2, latticeMax},
		`"type": "path", "nodes": 2`:                                          {2, 2},
		`"type": "ring", "nodes": 1`:                                          {0, 0},
		`"nodes": 4, "edges": [[0, 1], [2, 3]]`:                               {0, 2},
		`"nodes": 3, "edges": [[0, 1]]`:                                       {0, 2},
		`"nodes": 4, "edges": [[0, 1, 1e99], [1, 2, 1e-99], [2, 3, 1e99]]`:    {1e-99, 2e99},
	} {
		g := mustRead(t, "{%s}", text)
		checkSpectrum(t, text, g.Nodes, g.Edges, want[0], want[1])
	}
}

// Two nodes joined to all others give the eigenvalue 4 twice, and the heavier edges split it.
func TestNearlyEqualEigenvalues(t *testing.T) {
	const heavier = 1 + 1e-8
	edges := []Edge{{0, 1, 1, false}, {0, 2, 1, false}, {0, 3, 1, false}, {1, 2, heavier, false}, {1, 3, heavier, false}}
	checkSpectrum(t, "diamond", 4, edges, 1+heavier, 1+3*heavier)
}

func TestAgainstDenseEigenvalues(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		kind := rapid.SampledFrom([]string{"random", "geometric", "small-world", "scale-free"}).Draw(r, "type")
		g := mustRead(t, `{"type": %q, "nodes": %d, "seed": %d}`, kind, rapid.IntRange(2, 90).Draw(r, "nodes"), rapid.Int32().Draw(r, "seed"))
		l := mat.NewSymDense(g.Nodes, nil)
		for i, e := range g.Edges {
			w := rapid.SampledFrom([]float64{1, 1 + 1e-8, 0.01, 7}).Draw(r, "weight")
			g.Edges[i].Weight = w
			l.SetSym(e.I, e.J, -w)
			l.SetSym(e.I, e.I, l.At(e.I, e.I)+w)
			l.SetSym(e.J, e.J, l.At(e.J, e.J)+w)
		}
		var eigen mat.EigenSym
		eigen.Factorize(l, false)
		values := eigen.Values(nil)
		checkSpectrum(r, kind, g.Nodes, g.Edges, values[1], values[g.Nodes-1])
	})
}
