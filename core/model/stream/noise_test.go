package stream

import (
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"hearsay/core/base/field"
)

func noise(t *testing.T, text string, nodes int) *Noise {
	n := NewNoise(1, nodes)
	n.Set(must(t, text, func(v field.Value) *NoiseModel { return ReadNoise(v, nodes) }))
	return n
}

// series is the noise of steps from to end − 1, by node and step.
func series(n *Noise, from, end int) [][]float64 {
	all, step := make([][]float64, len(n.keys)), make([]float64, len(n.keys))
	for k := from; k < end; k++ {
		clear(step)
		n.AddEach(k, step, step)
		for node, v := range step {
			all[node] = append(all[node], v)
		}
	}
	return all
}

func TestNoiseHasItsStatedLaw(t *testing.T) {
	for text, cdf := range map[string]func(float64) float64{
		`{}`: distuv.Normal{Sigma: 0.1}.CDF,
		`{"type": "gaussian", "sigma": 2, "bias": -1}`:    distuv.Normal{Mu: -1, Sigma: 2}.CDF,
		`{"type": "uniform", "sigma": 2}`:                 distuv.Uniform{Min: -2 * math.Sqrt(3), Max: 2 * math.Sqrt(3)}.CDF,
		`{"type": "student", "sigma": 2, "degrees": 2.5}`: distuv.StudentsT{Sigma: 2, Nu: 2.5}.CDF,
		`{"type": "student", "degrees": 1, "bias": 3}`:    distuv.StudentsT{Mu: 3, Sigma: 0.1, Nu: 1}.CDF,
		`{"type": "student", "degrees": 1e100}`:           distuv.Normal{Sigma: 0.1}.CDF,
	} {
		v := series(noise(t, text, 2), 0, 20000)
		near(t, text+" over steps", distance(v[1], cdf), 0, 2)
		near(t, text+" between nodes", stat.Correlation(v[0], v[1], nil), 0, 0.03)
		vector := make([]float64, 20000)
		noise(t, text, 2).Add(1, 5, vector)
		near(t, text+" within a step", distance(vector, cdf), 0, 2)
		if vector[0] != v[1][5] {
			t.Errorf("%s: Add and AddEach differ", text)
		}
		ahead := make([]float64, 2*StepsAhead(2))
		noise(t, text, 2).AddEach(9, ahead, ahead)
		for i, draw := range ahead {
			if draw != v[i%2][9+i/2] {
				t.Fatalf("%s: draw %d of several steps at once differs", text, i)
			}
		}
	}
}

func TestMartingaleNoiseIsUncorrelatedButNotIndependent(t *testing.T) {
	n := noise(t, `{"type": "martingale", "sigma": 2, "dependence": 0.75}`, 1)
	var all []float64
	after := map[float64][]float64{}
	for k := range 100000 {
		loud := n.Memory()[0]
		all = append(all, series(n, k, k+1)[0][0])
		after[loud] = append(after[loud], all[k])
	}
	near(t, "variance", stat.Variance(all, nil), 4, 0.1)
	near(t, "correlation", lagOne(all), 0, 0.015)
	near(t, "law after a large draw", distance(after[1], distuv.Normal{Sigma: math.Sqrt(7)}.CDF), 0, 2)
	near(t, "law after a small draw", distance(after[-1], distuv.Normal{Sigma: 1}.CDF), 0, 2)
	near(t, "bound", n.model.Laws[0].VarianceBound(), 7, 0)
}

func TestOneNodesNoiseLeavesTheOthersAlone(t *testing.T) {
	plain := series(noise(t, `{"sigma": 0.5}`, 3), 0, 10000)
	mixed := series(noise(t, `{"sigma": 0.5, "nodes": [{"node": 1, "type": "uniform", "bias": 4}]}`, 3), 0, 10000)
	if !slices.Equal(plain[2], mixed[2]) {
		t.Error("node 2 changed")
	}
	wantUniform(t, mixed[1], 4-math.Sqrt(0.75), 4+math.Sqrt(0.75))
}

func TestNoiseRewindsAndAllocatesNothing(t *testing.T) {
	for _, name := range shapes.Names() {
		n := noise(t, `{"type": "`+name+`"}`, 4)
		series(n, 0, 10)
		saved := slices.Clone(n.Memory())
		first := series(n, 10, 50)
		copy(n.Memory(), saved)
		if !slices.EqualFunc(first, series(n, 10, 50), slices.Equal) {
			t.Errorf("%s does not replay from its memory", name)
		}
		dst := make([]float64, 4)
		if testing.AllocsPerRun(10, func() { n.AddEach(50, dst, dst) }) > 0 {
			t.Errorf("%s allocates", name)
		}
	}
}

func TestBadNoiseIsRefusedByCause(t *testing.T) {
	for text, want := range map[string]string{
		`0.1`:                                   "expected an object",
		`{"sigma": -1}`:                         "at least 0",
		`{"typ": "student"}`:                    `did you mean "type"`,
		`{"type": "gaussian", "degrees": 3}`:    `unknown key "degrees"`,
		`{"nodes": [{"node": 2}]}`:              "nodes[0].node",
		`{"nodes": [{"bias": 2}]}`:              `"node" is missing`,
		`{"nodes": [{"node": 1}, {"node": 1}]}`: "listed twice",
	} {
		_, err := field.Read([]byte(text), func(v field.Value) *NoiseModel { return ReadNoise(v, 2) })
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
