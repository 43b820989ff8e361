package learn_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"hearsay/core/run/learn"
)

// literalCase is a small kernel scenario with recorded data. Its oracle shares no code with the product.
type literalCase struct {
	nodes, steps int
	edges        [][3]float64
	axes         int
	kernel       map[string]any
	data         [][][]float64 // by node and step; nil is no observation
	a, b         [3]float64    // scale, offset, power
	centers      [][]float64
	weights      []float64
}

func (c literalCase) k(p, q []float64) float64 {
	var dot, squares float64
	for axis := range c.axes {
		dot, squares = dot+p[axis]*q[axis], squares+(p[axis]-q[axis])*(p[axis]-q[axis])
	}
	if c.kernel["type"] == "polynomial" {
		return math.Pow(dot+c.kernel["offset"].(float64), float64(c.kernel["degree"].(int)))
	}
	d := math.Sqrt(squares) / c.kernel["width"].(float64)
	switch c.kernel["type"] {
	case "gaussian":
		return math.Exp(-d * d)
	case "laplace":
		return math.Exp(-d)
	case "matern32":
		return (1 + math.Sqrt(3)*d) * math.Exp(-math.Sqrt(3)*d)
	}
	return (1 + math.Sqrt(5)*d + 5*d*d/3) * math.Exp(-math.Sqrt(5)*d)
}

// expansion is Σ weights[j] K(centers[j], ·).
func (c literalCase) expansion(centers [][]float64, weights, at []float64) (sum float64) {
	for j, weight := range weights {
		sum += weight * c.k(centers[j], at)
	}
	return sum
}

// literal is (4.14) as written: every sample adds a kernel section, for ever.
func (c literalCase) literal() (centers, weights [][]float64) {
	weights = make([][]float64, c.nodes)
	for k := range c.steps {
		a, b := c.a[0]/math.Pow(float64(k)+c.a[1], c.a[2]), c.b[0]/math.Pow(float64(k)+c.b[1], c.b[2])
		next, old := make([][]float64, c.nodes), len(centers)
		for i := range next {
			next[i] = make([]float64, old+c.nodes)
			copy(next[i], weights[i])
			centers = append(centers, []float64{0, 0})
			if k < len(c.data[i]) && c.data[i][k] != nil {
				sample := c.data[i][k]
				centers[old+i], next[i][old+i] = sample, a*(sample[c.axes]-c.expansion(centers, weights[i], sample))
			}
		}
		for _, edge := range c.edges {
			i, j := int(edge[0]), int(edge[1])
			for m := range old {
				pull := b * edge[2] * (weights[j][m] - weights[i][m])
				next[i][m], next[j][m] = next[i][m]+pull, next[j][m]-pull
			}
		}
		weights = next
	}
	return centers, weights
}

func drawLiteralCase(t *rapid.T) literalCase {
	number := func(lo, hi float64, name string) float64 {
		return lo + (hi-lo)*float64(rapid.Uint32().Draw(t, name)*2654435761%100_001)/100_000
	}
	c := literalCase{nodes: rapid.IntRange(1, 7).Draw(t, "nodes"), steps: rapid.IntRange(1, 40).Draw(t, "steps"), axes: 1, edges: [][3]float64{}}
	kind := rapid.SampledFrom([]string{"gaussian", "laplace", "matern32", "matern52", "polynomial"}).Draw(t, "kernel")
	if (kind == "gaussian" || kind == "polynomial") && rapid.Bool().Draw(t, "plane") {
		c.axes = 2
	}
	c.kernel = map[string]any{"type": kind, "width": 0.06 * math.Pow(40, number(0, 1, "width"))}
	if kind == "polynomial" {
		c.kernel = map[string]any{"type": kind, "degree": rapid.IntRange(1, 5).Draw(t, "degree"), "offset": number(0, 1, "offset")}
	}
	point := func() []float64 { return []float64{number(-1, 1, "x"), number(-1, 1, "y")}[:c.axes] }
	for i := range c.nodes {
		for j := range i {
			if rapid.Bool().Draw(t, "edge") {
				c.edges = append(c.edges, [3]float64{float64(i), float64(j), number(0.01, 0.15, "weight")})
			}
		}
		samples := make([][]float64, rapid.IntRange(0, c.steps).Draw(t, "length"))
		for k := range samples {
			if number(0, 1, "gap") < 0.85 {
				samples[k] = append(point(), number(-1, 1, "value"))
			}
		}
		c.data = append(c.data, samples)
	}
	corner := []float64{1, 1}
	c.a = [3]float64{number(0.1, 1, "a") / c.k(corner, corner), number(1, 5, "offset"), number(0, 1, "power")}
	c.b = [3]float64{number(0, 0.9, "b"), number(1, 5, "offset"), number(0, 1, "power")}
	c.centers, c.weights = [][]float64{point(), point()}, []float64{number(0.3, 1, "w"), number(-1, 1, "w")}
	return c
}

func (c literalCase) text() string {
	schedule := func(g [3]float64) any { return map[string]any{"scale": g[0], "offset": g[1], "power": g[2]} }
	var domain, centers any = [][]int{{-1, 1}, {-1, 1}}, c.centers
	if c.axes == 1 {
		domain, centers = []int{-1, 1}, []float64{c.centers[0][0], c.centers[1][0]}
	}
	text, _ := json.Marshal(map[string]any{
		"steps": c.steps, "graph": map[string]any{"nodes": c.nodes, "edges": c.edges},
		"gains": map[string]any{"a": schedule(c.a), "b": schedule(c.b)},
		"problem": map[string]any{
			"type": "kernel", "domain": domain, "grid": []int{47, 7}[c.axes-1], "kernel": c.kernel, "data": c.data,
			"truth": map[string]any{"centers": centers, "weights": c.weights},
		},
	})
	return string(text)
}

func TestTheBasisAgreesWithTheLiteralRecursion(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { drawLiteralCase(t).compare(t) })
}

// A constant gain keeps fitting the noise, and inputs that lie close then need large coefficients.
func TestRoughKernelsKeepTheirAccuracyOnCrowdedInputs(t *testing.T) {
	for _, kind := range []string{"laplace", "matern32", "matern52"} {
		for _, width := range []float64{0.3, 2, 10} {
			draws := rand.New(rand.NewPCG(1, uint64(10*width)))
			c := literalCase{
				nodes: 1, steps: 600, axes: 1, edges: [][3]float64{}, data: [][][]float64{nil}, a: [3]float64{0.9, 1, 0}, b: [3]float64{0, 1, 0},
				kernel: map[string]any{"type": kind, "width": width}, centers: [][]float64{{0}, {0.5}}, weights: []float64{1, 0},
			}
			for range c.steps {
				x := math.Sin(float64(draws.IntN(40)))
				c.data[0] = append(c.data[0], []float64{x, c.k([]float64{x}, c.centers[0]) + 0.3*draws.NormFloat64()})
			}
			c.compare(t)
		}
	}
}

func (c literalCase) compare(t interface {
	failer
	Fatalf(string, ...any)
}) {
	tolerance := map[any]float64{"laplace": 2e-3, "matern32": 1e-4}[c.kernel["type"]]
	if tolerance == 0 {
		tolerance = []float64{1e-6, 1e-4}[c.axes-1]
	}
	got := finish(t, c.text(), learn.Options{}).Result()
	grid, _ := got.Grid.([][2]float64)
	if xs, onLine := got.Grid.([]float64); onLine {
		for _, x := range xs {
			grid = append(grid, [2]float64{x})
		}
	}
	centers, weights := c.literal()
	for node, own := range weights {
		for i, at := range grid {
			if want := c.expansion(centers, own, at[:]); !(math.Abs(got.Estimates[node][i]-want) <= tolerance) {
				t.Fatalf("node %d at %v: %v, want %v", node, at, got.Estimates[node][i], want)
			}
		}
		all, gap, squares := append(centers, c.centers...), append(own, -c.weights[0], -c.weights[1]), 0.0
		for j, center := range all {
			squares += gap[j] * c.expansion(all, gap, center)
		}
		if want := math.Sqrt(max(squares, 0)); !(math.Abs(got.Errors.Norm[node]-want) <= 10*tolerance) {
			t.Fatalf("node %d: norm %v, want %v", node, got.Errors.Norm[node], want)
		}
	}
}
