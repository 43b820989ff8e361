package stream

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"hearsay/core/base/field"
	"hearsay/core/model/geometry"
	"hearsay/core/model/network"
)

func interval(lo, hi float64) geometry.Box {
	return geometry.Box{Lo: [2]float64{lo}, Hi: [2]float64{hi}}
}

func rectangle(x0, x1, y0, y1 float64) geometry.Box {
	return geometry.Box{Lo: [2]float64{x0, y0}, Hi: [2]float64{x1, y1}}
}

var (
	line  = Domain{interval(-2, 4), 1}
	plane = Domain{rectangle(0, 6, 10, 13), 2}
)

// everyType needs no coordinates, so it suits any domain.
var everyType = []string{
	`{"type": "uniform"}`, `{"type": "windows"}`, `{"type": "nearby"}`, `{"type": "walk"}`,
	`{"type": "walk", "sigma": 1e100, "within": "windows"}`, `{"type": "markov", "stay": 0.7}`,
	`{"type": "drift", "within": "windows"}`, `{"type": "sweep", "period": 7}`,
}

func must[T any](t testing.TB, text string, read func(field.Value) T) T {
	t.Helper()
	value, err := field.Read([]byte(text), read)
	if err != nil {
		t.Fatal(err)
	}
	return value
}

func graph(t testing.TB, kind string, nodes int) *network.Graph {
	return must(t, fmt.Sprintf(`{"type": %q, "nodes": %d}`, kind, nodes), func(v field.Value) *network.Graph { return network.Read(v, 1) })
}

func inputs(t testing.TB, text string, d Domain, g *network.Graph) *Inputs {
	return must(t, text, func(v field.Value) *Inputs { return ReadInputs(v, d, g) })
}

// paths is the inputs of steps from to end − 1, by axis, node and step.
func paths(s *Sampler, from, end int) (path [2][][]float64) {
	nodes := len(s.in.homes)
	point := [2][]float64{make([]float64, nodes), make([]float64, nodes)}
	path = [2][][]float64{make([][]float64, nodes), make([][]float64, nodes)}
	for k := from; k < end; k++ {
		s.Draw(k, point[0], point[1])
		for axis := range path {
			for node, x := range point[axis] {
				path[axis][node] = append(path[axis][node], x)
			}
		}
	}
	return path
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %g, want %g ± %g", what, got, want, tolerance)
	}
}

// distance is Kolmogorov and Smirnov's, times √n. Independent draws pass 2 once in 1,500 samples.
func distance(sample []float64, cdf func(float64) float64) float64 {
	n, worst := float64(len(sample)), 0.0
	for i, x := range slices.Sorted(slices.Values(sample)) {
		worst = max(worst, cdf(x)-float64(i)/n, float64(i+1)/n-cdf(x))
	}
	return worst * math.Sqrt(n)
}

func wantUniform(t *testing.T, sample []float64, lo, hi float64) {
	t.Helper()
	near(t, fmt.Sprintf("distance from uniform on [%g, %g]", lo, hi), distance(sample, func(x float64) float64 { return (x - lo) / (hi - lo) }), 0, 2)
}

func lagOne(x []float64) float64 { return stat.Correlation(x[1:], x[:len(x)-1], nil) }

func TestIndependentInputsAreUniformOnTheirRegions(t *testing.T) {
	for _, c := range []struct {
		text   string
		domain Domain
		want   []geometry.Box
	}{
		{`{"type": "uniform"}`, line, []geometry.Box{line.Box, line.Box}},
		{`{"type": "uniform"}`, plane, []geometry.Box{plane.Box, plane.Box}},
		{`{"type": "windows"}`, line, []geometry.Box{interval(-2, 0), interval(0, 2), interval(2, 4)}},
		{`{"type": "windows"}`, plane, []geometry.Box{rectangle(0, 6, 10, 11), rectangle(0, 3, 11, 13), rectangle(3, 6, 11, 13)}},
		{`{"type": "regions", "regions": [[3, 4], [-2, 3.5]]}`, line, []geometry.Box{interval(3, 4), interval(-2, 3.5)}},
		{`{"type": "regions", "regions": [[[1, 2], [10, 11]], [[0, 6], [12, 13]]]}`, plane, []geometry.Box{rectangle(1, 2, 10, 11), rectangle(0, 6, 12, 13)}},
	} {
		path := paths(inputs(t, c.text, c.domain, graph(t, "path", len(c.want))).Open(1), 0, 10000)
		for axis := range c.domain.Axes {
			for node, box := range c.want {
				wantUniform(t, path[axis][node], box.Lo[axis], box.Hi[axis])
				near(t, "correlation in time", lagOne(path[axis][node]), 0, 0.04)
			}
			near(t, "correlation of two nodes", stat.Correlation(path[axis][0], path[axis][1], nil), 0, 0.04)
		}
		if c.domain.Axes == 2 {
			near(t, "correlation of x and y", stat.Correlation(path[0][0], path[1][0], nil), 0, 0.04)
		}
	}
}

func TestPartsTileTheDomainEqually(t *testing.T) {
	for n := 1; n <= 120; n++ {
		parts := plane.Parts(n)
		for _, p := range parts {
			near(t, "area", (p.Hi[0]-p.Lo[0])*(p.Hi[1]-p.Lo[1]), 18/float64(n), 1e-12)
		}
		if gaps := append(plane.Uncovered(parts), line.Uncovered(line.Parts(n))...); gaps != nil {
			t.Fatalf("%d parts leave %v", n, gaps)
		}
	}
}

func TestNearbySurroundsEachNode(t *testing.T) {
	g := graph(t, "geometric", 6)
	path := paths(inputs(t, `{"type": "nearby", "radius": 0.1}`, plane, g).Open(2), 0, 5000)
	for node, at := range g.Layout() {
		wantUniform(t, path[0][node], 6*max(at[0]-0.1, 0), 6*min(at[0]+0.1, 1))
		wantUniform(t, path[1][node], 10+3*max(at[1]-0.1, 0), 10+3*min(at[1]+0.1, 1))
	}
}

func TestWalkHasItsStepSizeAndStaysUniform(t *testing.T) {
	path := paths(inputs(t, `{"type": "walk", "sigma": 0.05}`, plane, graph(t, "ring", 1000)).Open(3), 0, 300)
	for axis := range 2 {
		var steps, last []float64
		for _, x := range path[axis] {
			last = append(last, x[len(x)-1])
			for k := range 50 {
				if plane.Lo[axis]+0.3 < x[k] && x[k] < plane.Hi[axis]-0.3 {
					steps = append(steps, x[k+1]-x[k])
				}
			}
			if floats.Distance(x[1:], x[:len(x)-1], math.Inf(1)) > 0.3 {
				t.Fatal("the walk jumps where it should reflect")
			}
		}
		near(t, "step size", stat.StdDev(steps, nil), 0.05, 0.001)
		wantUniform(t, last, plane.Lo[axis], plane.Hi[axis])
	}
}

func TestMarkovFollowsItsTransitionMatrix(t *testing.T) {
	x := paths(inputs(t, `{"type": "markov", "parts": 3, "stay": 0.8}`, line, graph(t, "path", 2)).Open(4), 0, 60000)[0][1]
	var moves [3][3]float64
	for k := range x[1:] {
		moves[int(x[k]+2)/2][int(x[k+1]+2)/2]++
	}
	for from, row := range moves {
		for to, count := range row {
			want := 0.1
			if from == to {
				want = 0.8
			}
			near(t, "transition probability", count/floats.Sum(row[:]), want, 0.012)
		}
	}
}

// Two regions listed twice might seem to alternate, or to be drawn afresh. They do so only for ρ = 0.
func TestARegionListedTwiceStillRemembers(t *testing.T) {
	for stay, rho := range map[string]float64{"0": -1.0 / 3, "0.25": 0, "0.5": 1.0 / 3} {
		in := inputs(t, `{"type": "markov", "regions": [[-2, 0], [0, 4], [-2, 0], [0, 4]], "stay": `+stay+`}`, line, graph(t, "path", 1))
		x, agreement := paths(in.Open(4), 0, 60001)[0][0], 0.0
		for k := range x[1:] {
			agreement += math.Copysign(1.0/60000, x[k]*x[k+1])
		}
		near(t, "correlation of successive regions", agreement, rho, 0.012)
		if got := in.Recurrence(in.Support()[0]); got.Settles != (rho == 0) {
			t.Errorf("stay %s: got %+v", stay, got)
		}
	}
}

func TestDriftApproachesItsLimitLikeAPower(t *testing.T) {
	s := inputs(t, `{"type": "drift", "from": [0, 1], "offset": 10, "power": 0.5}`, line, graph(t, "ring", 2000)).Open(5)
	for k, left := range map[int]float64{0: 1, 30: 0.5, 990: 0.1} {
		wantUniform(t, slices.Concat(paths(s, k, k+1)[0]...), -2+2*left, 4-3*left)
	}
}

func TestSweepCoversTheDomainOnlyOverItsPeriod(t *testing.T) {
	x := paths(inputs(t, `{"type": "sweep", "period": 6}`, line, graph(t, "path", 2)).Open(6), 0, 12000)[0][1]
	var phases [6][]float64
	for k, value := range x {
		phases[k%6] = append(phases[k%6], value)
	}
	for phase, sample := range phases {
		wantUniform(t, sample, float64(phase-2), float64(phase-1))
	}
}

func TestSharedInputsAreTheSameForAll(t *testing.T) {
	for _, kind := range []string{"uniform", "walk", "markov", "drift", "sweep"} {
		x := paths(inputs(t, `{"type": "`+kind+`", "shared": true}`, plane, graph(t, "ring", 3)).Open(7), 0, 500)[1]
		if !slices.Equal(x[0], x[2]) || x[0][0] == x[0][1] {
			t.Errorf("%s: nodes differ, or do not move", kind)
		}
	}
}

func TestStepsDrawnAtOnceAreThoseDrawnInTurn(t *testing.T) {
	const nodes, steps = 7, 100
	for _, text := range everyType {
		in := inputs(t, text, plane, graph(t, "ring", nodes))
		inTurn, xs, ys := paths(in.Open(3), 0, steps), make([]float64, nodes*steps), make([]float64, nodes*steps)
		in.Open(3).Draw(0, xs, ys)
		for i := range xs {
			if node, k := i%nodes, i/nodes; xs[i] != inTurn[0][node][k] || ys[i] != inTurn[1][node][k] {
				t.Fatalf("%s: node %d differs at step %d", text, node, k)
			}
		}
	}
}

func TestEveryTypeStaysInsideRewindsAndAllocatesNothing(t *testing.T) {
	for _, d := range []Domain{line, plane, {interval(1e9, 1e9+1), 1}, {rectangle(1e9, 1e9+1e-6, -1e-9, 0), 2}} {
		for _, text := range everyType {
			s := inputs(t, text, d, graph(t, "ring", 5)).Open(8)
			paths(s, 0, 100)
			saved := slices.Clone(s.Memory())
			first := paths(s, 100, 2000)
			for axis := range d.Axes {
				if all := slices.Concat(first[axis]...); floats.HasNaN(all) || floats.Min(all) < d.Lo[axis] || floats.Max(all) > d.Hi[axis] {
					t.Errorf("%s leaves %v", text, d)
				}
			}
			copy(s.Memory(), saved)
			s.Regions(99)
			if !reflect.DeepEqual(first, paths(s, 100, 2000)) {
				t.Errorf("%s does not replay from its memory", text)
			}
			xs, ys := make([]float64, 5), make([]float64, 5)
			if testing.AllocsPerRun(10, func() { s.Draw(2000, xs, ys) }) > 0 {
				t.Errorf("%s allocates", text)
			}
			for node, boxes := range s.Regions(2000) {
				if xs[node] < boxes[0].Lo[0] || xs[node] > boxes[0].Hi[0] {
					t.Errorf("%s draws %g outside the region that it shows, %v", text, xs[node], boxes)
				}
			}
		}
	}
}

func TestInputsDependOnTheSeedAndNotOnTheEdges(t *testing.T) {
	for _, text := range slices.DeleteFunc(slices.Clone(everyType), func(text string) bool { return strings.Contains(text, "nearby") }) {
		draw := func(kind string, seed int64) [2][][]float64 {
			return paths(inputs(t, text, plane, graph(t, kind, 6)).Open(seed), 0, 50)
		}
		if !reflect.DeepEqual(draw("ring", 1), draw("star", 1)) || reflect.DeepEqual(draw("ring", 1), draw("ring", 2)) {
			t.Error(text)
		}
	}
}

func TestUncovered(t *testing.T) {
	for _, c := range []struct {
		domain      Domain
		boxes, want []geometry.Box
	}{
		{line, nil, []geometry.Box{line.Box}},
		{line, []geometry.Box{interval(1, 3), interval(-2, 0), interval(2, 2.5), interval(0.5, 0.5)}, []geometry.Box{interval(0, 1), interval(3, 4)}},
		{plane, []geometry.Box{rectangle(0, 2, 10, 11), rectangle(0, 2, 11, 13), rectangle(3, 6, 10, 13)}, []geometry.Box{rectangle(2, 3, 10, 13)}},
		{plane, []geometry.Box{rectangle(0, 6, 11, 12)}, []geometry.Box{rectangle(0, 6, 10, 11), rectangle(0, 6, 12, 13)}},
	} {
		if got := c.domain.Uncovered(c.boxes); !slices.Equal(got, c.want) {
			t.Errorf("outside %v: got %v, want %v", c.boxes, got, c.want)
		}
	}
}

func TestDescribeTellsTheEndsApart(t *testing.T) {
	for want, got := range map[string]string{
		"[−0.333, 2]":                     line.Describe(interval(-1.0/3, 2)),
		"[1000000000.25, 1000000000.5]":   line.Describe(interval(1e9+0.25, 1e9+0.5)),
		"[0, 1000000] × [1e−09, 2.5e−09]": plane.Describe(rectangle(0, 1e6, 1e-9, 2.5e-9)),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestBadInputsAreRefusedByCause(t *testing.T) {
	g := graph(t, "path", 2)
	for text, want := range map[string]string{
		`{"type": "wlak"}`:                                 `did you mean "walk"`,
		`{"type": "uniform", "sigma": 1}`:                  `unknown key "sigma"`,
		`{"type": "walk", "sigma": 0}`:                     "above 0",
		`{"type": "regions"}`:                              "one for each node",
		`{"type": "regions", "regions": [[0, 1]]}`:         "found 1 regions, expected 2",
		`{"type": "regions", "regions": [[0, 1], [3, 5]]}`: "regions[1]: found [3, 5], expected an interval inside the domain's [-2, 4]",
		`{"type": "regions", "regions": [[1, 0], [0, 1]]}`: "smaller number first",
		`{"type": "markov", "parts": 2, "regions": []}`:    "keep one",
		`{"type": "sweep", "period": 2.5}`:                 "whole number",
	} {
		_, err := field.Read([]byte(text), func(v field.Value) *Inputs { return ReadInputs(v, line, g) })
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
