package network

import (
	"math"
	"reflect"
	"slices"
	"testing"
)

func TestADirectedGraphKeepsEachWayApart(t *testing.T) {
	want := []Edge{{0, 1, 0.5, true}, {1, 0, 2, true}, {2, 1, 1, true}}
	for _, text := range []string{
		`{"nodes": 3, "directed": true, "edges": [[2, 1], [1, 0, 2], [0, 1, 0.5]]}`,
		`{"directed": true, "nodes": [{}, {}, {}], "links": [{"source": 2, "target": 1}, {"source": 1, "target": 0, "weight": 2}, {"source": 0, "target": 1, "weight": 0.5}]}`,
	} {
		if g := mustRead(t, "%s", text); !g.Directed || !slices.Equal(g.Edges, want) {
			t.Errorf("%s has the edges %v", text, g.Edges)
		}
	}
}

func TestDirectedPartsAreStronglyConnected(t *testing.T) {
	g := mustRead(t, `{"nodes": 6, "directed": true, "edges": [[0, 3], [3, 0], [3, 1], [1, 2], [2, 4], [4, 1], [5, 4]]}`)
	if got, want := Components(g.Nodes, g.Edges), [][]int{{0, 3}, {1, 2, 4}, {5}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got the parts %v, want %v", got, want)
	}
	checkSpectrum(t, "not strongly connected", g.Nodes, g.Edges, 0, 4)

	cycle := mustRead(t, `{"nodes": 4, "directed": true, "edges": [[0, 1], [1, 2], [2, 3], [3, 0]]}`)
	checkSpectrum(t, "cycle", 4, cycle.Edges, 1, 2)
	broadcast := mustRead(t, `{"nodes": 4, "directed": true, "edges": [[0, 1], [0, 2], [0, 3]]}`)
	checkSpectrum(t, "broadcast", 4, broadcast.Edges, 0, 6)
}

func TestMetropolisWeights(t *testing.T) {
	for text, want := range map[string][]float64{
		`"type": "star", "nodes": 4, "weight": 7`:                         {0.25, 0.25, 0.25},
		`"nodes": 4, "edges": [[0, 1, 7], [2, 3], [1, 2, 0]]`:             {0.5, 0.5},
		`"nodes": [{}, {}], "links": [{"source": 0, "target": 1}]`:        {0.5},
		`"nodes": 3, "directed": true, "edges": [[0, 1], [0, 2], [1, 0]]`: {1.0 / 3, 1.0 / 3, 0.5},
	} {
		g := mustRead(t, `{"metropolis": true, %s}`, text)
		if !slices.EqualFunc(g.Edges, want, func(e Edge, weight float64) bool { return e.Weight == weight }) {
			t.Errorf("%s: got %v, want the weights %v", text, g.Edges, want)
		}
		if plain := mustRead(t, `{%s}`, text); !slices.Equal(g.Given, plain.Edges) {
			t.Errorf("%s: the given weights became %v", text, g.Given)
		}
	}
}

func TestFiedlerIsAnEigenvectorOfLambda2(t *testing.T) {
	for _, text := range []string{
		`"type": "path", "nodes": 2`, `"type": "path", "nodes": 2000`, `"type": "barbell", "nodes": 12`, `"type": "complete"`,
		`"type": "ring", "nodes": 300`, `"type": "random", "nodes": 500`, `"type": "geometric", "nodes": 400`, `"type": "star"`,
		`"nodes": 5, "edges": [[0, 1], [2, 3], [3, 4]]`, `"nodes": 3, "directed": true, "edges": [[0, 1], [1, 2, 3], [2, 0]]`,
	} {
		g := mustRead(t, "{%s}", text)
		v, lambda := Fiedler(g.Nodes, g.Edges), Lambda2(g.Nodes, g.Edges)
		residual := make([]float64, g.Nodes)
		laplacian(mirrored(g.Edges), 1, -lambda)(residual, v)
		if !(length(residual) <= 1e-4*lambda+1e-15) || math.Abs(length(v)-1) > 1e-12 {
			t.Errorf("%s: ‖Lv − λ₂v‖ = %g with λ₂ = %g and ‖v‖ = %g", text, length(residual), lambda, length(v))
		}
	}
}
