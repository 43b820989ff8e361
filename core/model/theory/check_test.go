package theory

import (
	"math"
	"strings"
	"testing"

	"hearsay/core/base/field"
	"hearsay/core/model/gain"
	"hearsay/core/model/network"
	"hearsay/core/model/stream"
)

func powers(a, b float64) gain.Pair {
	return gain.Pair{A: gain.Schedule{Scale: 8, Offset: 100, Power: a}, B: gain.Schedule{Scale: 1, Offset: 3, Power: b}}
}

func noises(t *testing.T, texts ...string) (models []*stream.NoiseModel) {
	for _, text := range texts {
		model, err := field.Read([]byte(text), func(v field.Value) *stream.NoiseModel { return stream.ReadNoise(v, 4) })
		if err != nil {
			t.Fatal(err)
		}
		models = append(models, model)
	}
	return models
}

// covered is a path of four nodes for which every general condition holds.
func covered(t *testing.T) Setting {
	path := []network.Edge{{I: 0, J: 1, Weight: 1}, {I: 1, J: 2, Weight: 1}, {I: 2, J: 3, Weight: 1}}
	return Setting{Nodes: 4, Edges: path, FinalEdges: path, Gains: []gain.Pair{powers(0.6, 0.6)}, Noise: noises(t, `{}`)}
}

func TestReportOfAPath(t *testing.T) {
	r := Check(covered(t))
	if !r.Covered || r.Nodes != 4 || r.Edges != 3 || math.Abs(r.Lambda2-(2-math.Sqrt2)) > 1e-9 || math.Abs(r.LambdaMax-(2+math.Sqrt2)) > 1e-9 {
		t.Errorf("got %+v", r)
	}
}

func TestGainsNeedOnePowerAboveAHalfAndUpToOne(t *testing.T) {
	for _, c := range []struct {
		a, b float64
		want [3]Status
	}{
		{0.51, 0.51, [3]Status{Holds, Holds, Holds}},
		{1, 1, [3]Status{Holds, Holds, Holds}},
		{0.5, 0.5, [3]Status{Holds, Fails, Holds}},
		{1.01, 1.01, [3]Status{Holds, Holds, Fails}},
		{0.6, 0.9, [3]Status{Holds, Holds, Fails}}, // b − a is bounded above, but |b − a| is not
		{0.9, 0.6, [3]Status{Holds, Holds, Fails}},
		{0.6, 0.4, [3]Status{Holds, Fails, Fails}},
		{0, 0, [3]Status{Fails, Fails, Holds}},
	} {
		s := covered(t)
		s.Gains = []gain.Pair{powers(c.a, c.b)}
		r := Check(s)
		for i, id := range []string{"gains-decreasing", "gains-square-summable", "gains-balanced"} {
			if got := r.Condition(id); got.Status != c.want[i] {
				t.Errorf("powers %g, %g: %+v", c.a, c.b, got)
			}
		}
	}
}

func TestVerdicts(t *testing.T) {
	kouritzin := func(s *Setting) { s.Claims.Kouritzin, s.Gains = true, []gain.Pair{powers(1, 1)} }
	for name, c := range map[string]struct {
		change func(*Setting)
		id     string
		want   Status
		reason string
	}{
		"cut for good":    {func(s *Setting) { s.FinalEdges = s.Edges[:2] }, "connected", Fails, "from node 3 to the rest"},
		"linked later":    {func(s *Setting) { s.Edges = nil }, "connected", Holds, "λ₂ = 0.5858"},
		"one node":        {func(s *Setting) { s.Nodes, s.Edges, s.FinalEdges, s.Gains[0] = 1, nil, nil, powers(0.6, 0) }, "gains-balanced", Holds, "0.6"},
		"failing links":   {func(s *Setting) { s.LinkFailure = 0.3 }, "links", Fails, "30%"},
		"no consensus":    {func(s *Setting) { s.Gains[0].B.Scale = 0 }, "gains-decreasing", Fails, "b(k) is not positive"},
		"gains mended":    {func(s *Setting) { s.Gains = []gain.Pair{powers(0, 0), powers(1, 1)} }, "gains-decreasing", Holds, "last change"},
		"gains spoilt":    {func(s *Setting) { s.Gains = append(s.Gains, powers(2, 2)) }, "gains-balanced", Fails, "last change"},
		"bias":            {func(s *Setting) { s.Noise = noises(t, `{"nodes": [{"node": 2, "bias": -0.5}]}`) }, "noise", Fails, "node 2 has mean −0.5"},
		"bias mended":     {func(s *Setting) { s.Noise = noises(t, `{"bias": 1}`, `{}`) }, "noise", Holds, "0.01"},
		"heavy tails":     {func(s *Setting) { s.Noise = noises(t, `{"type": "student", "sigma": 1}`) }, "noise", Holds, "at most 3"},
		"no variance":     {func(s *Setting) { s.Noise = noises(t, `{"type": "student", "degrees": 2}`) }, "noise", Fails, "infinite"},
		"none at first":   {func(s *Setting) { s.Noise = noises(t, `{"type": "student", "degrees": 2}`, `{}`) }, "noise", Fails, "part of the run"},
		"martingale":      {func(s *Setting) { s.Noise = noises(t, `{"type": "martingale", "sigma": 1}`) }, "noise", Holds, "1.8"},
		"recorded":        {func(s *Setting) { s.Recorded = true }, "noise", Unknown, "recorded"},
		"family's claim":  {func(s *Setting) { s.Claims.Conditions = []Condition{fairNoise.Failing("Own.")} }, "noise", Fails, "Own."},
		"1/k":             {kouritzin, "gain-harmonic", Holds, "power 1"},
		"not 1/k":         {func(s *Setting) { s.Claims.Kouritzin = true }, "gain-harmonic", Fails, "0.6"},
		"a mean suffices": {func(s *Setting) { kouritzin(s); s.Noise = noises(t, `{"type": "student", "degrees": 1.5}`) }, "noise", Holds, "large numbers"},
		"Cauchy":          {func(s *Setting) { kouritzin(s); s.Noise = noises(t, `{"type": "student", "degrees": 1}`) }, "noise", Fails, "no mean"},
		"biased sensor silenced": {func(s *Setting) {
			s.Noise, s.Silent = noises(t, `{"nodes": [{"node": 0, "bias": 1}]}`), [][]bool{{true, false, false, false}}
		}, "noise", Holds, "mean 0"},
		"wild only while silent": {func(s *Setting) {
			s.Noise, s.Silent = noises(t, `{"nodes": [{"node": 0, "type": "student", "degrees": 1}]}`, `{}`), [][]bool{{true}, nil}
		}, "noise", Holds, "mean 0"},
		"wild before it is silenced": {func(s *Setting) {
			s.Noise, s.Silent = noises(t, `{"type": "student", "degrees": 1}`, `{}`), [][]bool{nil, {true, true, true, true}}
		}, "noise", Fails, "infinite"},
		"links fail under Kouritzin": {func(s *Setting) { kouritzin(s); s.LinkFailure = 0.3 }, "links", Holds, "independently"},
	} {
		s := covered(t)
		c.change(&s)
		r := Check(s)
		if got := r.Condition(c.id); got.Status != c.want || !strings.Contains(got.Reason, c.reason) {
			t.Errorf("%s: got %+v", name, got)
		}
		if r.Verdict != c.want || r.Covered != (c.want == Holds) {
			t.Errorf("%s: the verdict is %s", name, r.Verdict)
		}
	}
}
