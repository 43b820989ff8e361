package network

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hearsay/core/base/field"
)

func read(text string, seed int64) (*Graph, error) {
	return field.Read([]byte(text), func(v field.Value) *Graph { return Read(v, seed) })
}

func mustRead(t testing.TB, format string, args ...any) *Graph {
	t.Helper()
	g, err := read(fmt.Sprintf(format, args...), 1)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func Example() {
	g, _ := field.Read([]byte(`{"type": "star", "nodes": 5}`), func(v field.Value) *Graph { return Read(v, 1) })
	fmt.Println(len(g.Edges), Lambda2(g.Nodes, g.Edges), LambdaMax(g.Nodes, g.Edges))
	// Output: 4 1 5
}

func TestEveryTypeAtEverySize(t *testing.T) {
	for _, kind := range generators.Names() {
		for _, nodes := range []int{1, 2, 3, 4, 5, 6, 7, 10, 33, 60, 201} {
			text := fmt.Sprintf(`{"type": %q, "nodes": %d}`, kind, nodes)
			g, again := mustRead(t, "%s", text), mustRead(t, "%s", text)
			if !slices.Equal(g.Edges, again.Edges) || !slices.Equal(g.Layout(), again.Layout()) {
				t.Errorf("%s differs between two readings", text)
			}
			if len(Components(g.Nodes, g.Edges)) != 1 {
				t.Errorf("%s is not connected", text)
			}
			for i, e := range g.Edges {
				if e.I >= e.J || i > 0 && CompareEdges(g.Edges[i-1], e) >= 0 {
					t.Fatalf("%s: edge %v is out of order", text, e)
				}
			}
			checkLayout(t, text, g)
		}
	}
}

func checkLayout(t *testing.T, name string, g *Graph) {
	t.Helper()
	points := g.Layout()
	if lo, hi := bounds(points); len(points) != g.Nodes || !(min(lo[0], lo[1]) >= 0 && max(hi[0], hi[1]) <= 1) {
		t.Fatalf("%s: %d points from %v to %v", name, len(points), lo, hi)
	}
	for i, p := range points {
		for j, q := range points[:i] {
			if math.Sqrt(squaredDistance(p, q)) < 0.5/float64(g.Nodes) {
				t.Fatalf("%s: node %d hides node %d", name, i, j)
			}
		}
	}
}

func TestDisconnectedLayout(t *testing.T) {
	for _, nodes := range []int{5, 300} {
		checkLayout(t, "two pairs", mustRead(t, `{"nodes": %d, "edges": [[0, 1], [2, 3]]}`, nodes))
	}
}

func TestEdgeCounts(t *testing.T) {
	for text, want := range map[string]int{
		`"type": "Ring"`: 10, `"type": "ring", "nodes": 2`: 1, `"type": "ring", "weight": 0`: 0, `"type": "path"`: 9,
		`"type": "complete", "nodes": 632`: 199396, `"type": "grid", "nodes": 12`: 17, `"type": "grid", "columns": 5`: 13,
		`"type": "barbell"`: 21, `"type": "random", "probability": 0`: 0, `"type": "random", "probability": 1`: 45,
		`"type": "geometric", "radius": 1.5`: 45, `"type": "geometric", "radius": 0`: 0, `"type": "scale-free", "attach": 3`: 24,
		`"type": "small-world", "neighbours": 8, "rewire": 1`: 40, `"type": "small-world", "nodes": 2000, "neighbours": 200`: MaxEdges,
	} {
		if got := len(mustRead(t, "{%s}", text).Edges); got != want {
			t.Errorf("%s has %d edges, want %d", text, got, want)
		}
	}
}

func TestSeeds(t *testing.T) {
	for _, kind := range []string{"random", "geometric", "small-world", "scale-free"} {
		first := mustRead(t, `{"type": %q, "nodes": 30}`, kind)
		second, _ := read(fmt.Sprintf(`{"type": %q, "nodes": 30}`, kind), 2)
		own := mustRead(t, `{"type": %q, "nodes": 30, "seed": 2}`, kind)
		if slices.Equal(first.Edges, second.Edges) || !slices.Equal(second.Edges, own.Edges) {
			t.Errorf("%s does not follow its seed", kind)
		}
	}
}

func TestListedAndNodeLink(t *testing.T) {
	for _, c := range []struct {
		text  string
		edges []Edge
		names string
	}{
		{`{"nodes": 3, "edges": [[2, 1], [0, 1, 0.5], [1, 1], [1, 2.0], [0, 2, 0]]}`, []Edge{{0, 1, 0.5, false}, {1, 2, 1, false}}, "0 1 2"},
		{`{"nodes": 2, "multigraph": true, "names": ["北", "<b>"], "edges": [[0, 1], [1, 0, 2]]}`, []Edge{{0, 1, 3, false}}, "北 <b>"},
		{`{"directed": false, "graph": {}, "nodes": [{"id": 7, "club": "x"}, {"id": 0}, {"id": "7"}],
		   "edges": [{"source": 0, "target": 7.0, "weight": 2}, {"source": "7", "target": 0}]}`, []Edge{{0, 1, 2, false}, {1, 2, 1, false}}, "7 0 7"},
		{`{"nodes": [{"name": "A"}, {"label": "B"}, {}], "links": [{"source": 2, "target": 0, "value": 4}]}`, []Edge{{0, 2, 4, false}}, "A B 2"},
		{`{"nodes": [{"id": [0, 0]}, {"id": [0, 1]}], "links": [{"source": [0,1], "target": [0,0]}]}`, []Edge{{0, 1, 1, false}}, "[0,0] [0,1]"},
		{`{"nodes": [{"id": "a"}, {"id": "b"}], "links": [{"source": {"id": "b", "vx": 1}, "target": {"id": "a"}}]}`, []Edge{{0, 1, 1, false}}, "a b"},
		{`{"nodes": [{"id": 9007199254740992}, {"id": 9007199254740993}], "links": []}`, nil, "9007199254740992 9007199254740993"},
	} {
		if g := mustRead(t, "%s", c.text); !slices.Equal(g.Edges, c.edges) || strings.Join(g.Names, " ") != c.names {
			t.Errorf("%s: got %v and %q", c.text, g.Edges, g.Names)
		}
	}
}

func TestPositionsAreKept(t *testing.T) {
	for text, want := range map[string][][2]float64{
		`{"type": "ring", "nodes": 2, "positions": [[0.1, 0.2], [0.3, 0.4]]}`:    {{0.1, 0.2}, {0.3, 0.4}},
		`{"nodes": 2, "edges": [], "positions": [[10, 5], [30, 5]]}`:             {{0, 0.5}, {1, 0.5}},
		`{"nodes": [{"x": 100, "y": 50}, {"pos": [300, 150]}], "links": []}`:     {{0, 0.25}, {1, 0.75}},
		`{"nodes": [{"x": 1, "y": 2}], "links": [], "positions": [[0.25, 0.5]]}`: {{0.25, 0.5}},
	} {
		if got := mustRead(t, "%s", text).Layout(); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	var tooMany strings.Builder
	for pair := range MaxEdges + 1 {
		fmt.Fprintf(&tooMany, "[%d,%d],", pair%1000, 1000+pair/1000)
	}
	for text, want := range map[string]string{
		`{"type": "rign"}`: `did you mean "ring"`, `{"type": "ring", "radius": 1}`: `unknown key "radius"`, `{"nodes": 4}`: `"type" is missing`,
		`{"type": "ring", "nodes": 2001}`: "limit of 2000", `{"type": "ring", "nodes": 0}`: "from 1",
		`{"type": "complete", "nodes": 633}`: "limit of 200000", `{"type": "barbell", "nodes": 2000}`: "limit of 200000",
		`{"type": "random", "nodes": 2000, "probability": 0.5}`: "limit of 200000", `{"type": "small-world", "neighbours": 3}`: "even",
		`{"type": "geometric", "nodes": 2000, "radius": 1}`: "limit of 200000", `{"type": "ring", "names": ["a"]}`: "10 names",
		`{"nodes": 2000, "edges": [` + tooMany.String() + `]}`:                       "limit of 200000",
		`{"nodes": [` + strings.Repeat("{},", 2001) + `], "links": []}`:              "limit of 2000",
		`{"nodes": 2, "edges": [[1, 2]]}`:                                            "edges[0][1]: found 2, expected a node's number from 0 to 1",
		`{"nodes": 2, "edges": [[0, 1, -1]]}`:                                        "at least 0",
		`{"nodes": 2, "edges": [[0]]}`:                                               "[i, j, weight]",
		`{"nodes": 2, "edges": [[0, 1], [1, 0, 2]]}`:                                 "two weights, 1 and 2",
		`{"directed": true, "type": "ring"}`:                                         "a directed one lists its links",
		`{"nodes": [{"id": 1}, {"id": 1}], "links": []}`:                             "no earlier node",
		`{"nodes": [{"id": 1}, {}], "links": []}`:                                    "all or to none",
		`{"nodes": [{"id": "a"}], "links": [{"source": "a", "target": "b"}]}`:        `found "b", expected the "id"`,
		`{"nodes": [{}, {}], "links": [{"source": 0, "target": 1, "weight": null}]}`: "found null",
		`{"nodes": [{}], "links": [], "edges": []}`:                                  "keep one",
		`{"nodes": [{}]}`: `under "edges" or "links"`, `{"nodes": [], "links": []}`: "at least one",
	} {
		if _, err := read(text, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.70s: got %v, want %q", text, err, want)
		}
	}
}

func BenchmarkLargest(b *testing.B) {
	for _, keys := range []string{
		`"ring"`, `"path"`, `"grid"`, `"geometric"`, `"random"`, `"scale-free"`, `"small-world"`,
		`"random", "probability": 0.099`, `"small-world", "neighbours": 200, "rewire": 0`, `"geometric", "radius": 0.18`,
		`"small-world", "neighbours": 200, "rewire": 0.0001`, `"scale-free", "attach": 100`,
	} {
		text := `{"nodes": 2000, "type": ` + keys + "}"
		g := mustRead(b, "%s", text)
		for name, work := range map[string]func(){
			"layout": func() { mustRead(b, "%s", text).Layout() },
			"λ2":     func() { Lambda2(g.Nodes, g.Edges) },
			"λmax":   func() { LambdaMax(g.Nodes, g.Edges) },
		} {
			b.Run(keys+" "+name, func(b *testing.B) {
				for b.Loop() {
					work()
				}
			})
		}
	}
}

func TestAttributesThatAreNoPositionArePassedOver(t *testing.T) {
	g := mustRead(t, `{"nodes": [{"pos": ["noun", "verb"]}, {"pos": [1], "x": "far"}], "links": [{"source": 0, "target": 1}]}`)
	if len(g.Edges) != 1 || g.positions != nil {
		t.Errorf("got the edges %v and positions %v", g.Edges, g.positions)
	}
}
