package learn_test

import (
	"cmp"
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"pgregory.net/rapid"

	"hearsay/core/model/learner"
	"hearsay/core/model/scenario"
	"hearsay/core/run/learn"
)

// vectors has one for each node.
type vectors [][]float64

func (v vectors) plus(c float64, w vectors) (sum vectors) {
	for i := range v {
		sum = append(sum, floats.AddScaledTo(make([]float64, len(v[i])), v[i], c, w[i]))
	}
	return sum
}

func (v vectors) zero() vectors { return v.plus(-1, v) }

func (v vectors) mean() vectors {
	mean := make([]float64, len(v[0]))
	for _, own := range v {
		floats.AddScaled(mean, 1/float64(len(v)), own)
	}
	return slices.Repeat(vectors{mean}, len(v))
}

type reading struct {
	H [][]float64 `json:"H"`
	Y []float64   `json:"y"`
}

// oracle is a linear scenario with recorded data, and the manual's table of learners and links as
// it is written. It shares no code with the product, and asks it only which links are up.
type oracle struct {
	kind                string
	dim, steps          int
	directed, average   bool
	edges               [][3]float64
	data                [][]*reading
	initial             vectors
	period, delay, keep int
	failure             float64
	pairwise            bool
	lie                 []float64 // of node 0
	silenceAt           int       // of the last node

	k       int
	a, b    float64
	up      []bool
	public  [2]vectors
	past    [2][]vectors
	numbers int
}

const (
	oracleRadius, oracleRidge = 0.4, 0.3
	oraclePeriod              = 3
)

func drawOracle(t *rapid.T, round uint64) *oracle {
	draws := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), round))
	sometimes := func() bool { return draws.IntN(4) == 0 }
	vector := func(n int) (v []float64) {
		for range n {
			v = append(v, 2*draws.Float64()-1)
		}
		return v
	}
	o := &oracle{
		kind: learner.Kinds[draws.IntN(len(learner.Kinds))].Type, dim: 1 + draws.IntN(9), steps: 1 + draws.IntN(30), edges: [][3]float64{},
		directed: sometimes(), average: sometimes(), pairwise: sometimes(), period: 1, silenceAt: draws.IntN(60),
	}
	nodes := 1 + draws.IntN(7)
	for i := range nodes {
		for j := range nodes {
			if onCycle := j == (i+1)%nodes; i != j && (o.directed || i < j) && (onCycle || draws.IntN(2) == 0) {
				o.edges = append(o.edges, [3]float64{float64(i), float64(j), 0.02 + 0.1*draws.Float64()})
			}
		}
		stream := make([]*reading, o.steps)
		for k := range stream {
			if k == 0 || !sometimes() {
				stream[k] = &reading{Y: vector(1 + draws.IntN(4))}
				for range stream[k].Y {
					stream[k].H = append(stream[k].H, vector(o.dim))
				}
			}
		}
		o.data, o.initial = append(o.data, stream), append(o.initial, vector(o.dim))
	}
	if sometimes() {
		o.period = 2 + draws.IntN(3)
	}
	if sometimes() {
		o.delay = 1 + draws.IntN(5)
	}
	if sometimes() {
		o.keep = 1 + draws.IntN(o.dim)
	}
	if sometimes() {
		o.failure = 0.4
	}
	if sometimes() {
		o.lie = vector(o.dim)
	}
	return o
}

func (o *oracle) text() []byte {
	type object = map[string]any
	kind := object{"type": o.kind, "average": o.average}
	if parameter, has := map[string]object{"clipped": {"radius": oracleRadius}, "least-squares": {"ridge": oracleRidge}, "federated": {"period": oraclePeriod}}[o.kind]; has {
		for name, value := range parameter {
			kind[name] = value
		}
	}
	links := object{"period": o.period, "delay": o.delay, "failure": o.failure, "pairwise": o.pairwise}
	if o.keep > 0 {
		links["compress"] = object{"type": "top", "keep": o.keep}
	}
	if o.lie != nil {
		links["liars"] = []object{{"node": 0, "sends": o.lie}}
	}
	text, _ := json.Marshal(object{
		"steps": o.steps, "learner": kind, "links": links,
		"graph":   object{"nodes": len(o.data), "edges": o.edges, "directed": o.directed},
		"problem": object{"type": "linear", "data": o.data, "initial": o.initial},
		"gains":   object{"a": object{"scale": 0.1, "offset": 2, "power": 0.6}, "b": object{"scale": 0.9, "offset": 3, "power": 0.3}},
		"events":  []object{{"step": o.silenceAt, "silence": []int{len(o.data) - 1}}},
	})
	return text
}

// eachArc visits the directions of the links that are up, from j to i.
func (o *oracle) eachArc(visit func(j, i int, weight float64)) {
	for e, edge := range o.edges {
		if (o.k+1)%o.period == 0 && o.up[e] {
			visit(int(edge[0]), int(edge[1]), edge[2])
			if !o.directed {
				visit(int(edge[1]), int(edge[0]), edge[2])
			}
		}
	}
}

func (o *oracle) pull(channel int, m vectors, radius float64) vectors {
	if o.keep > 0 {
		c := m.zero()
		if o.k > 0 {
			c = c.plus(1, o.public[channel])
		}
		for i := 0; i < len(m) && (o.k+1)%o.period == 0; i++ {
			gap, order := m.plus(-1, c)[i], make([]int, o.dim)
			for j := range order {
				order[j] = j
			}
			slices.SortStableFunc(order, func(p, q int) int { return cmp.Compare(math.Abs(gap[q]), math.Abs(gap[p])) })
			for _, j := range order[:o.keep] {
				c[i][j] += gap[j]
			}
		}
		o.public[channel], m = c, c
	}
	said := slices.Clone(m)
	if o.lie != nil && channel == 0 {
		said[0] = o.lie
	}
	o.past[channel] = append(o.past[channel], said)
	heard, pull := o.past[channel][max(o.k-o.delay, 0)], m.zero()
	o.eachArc(func(j, i int, weight float64) {
		gap := floats.SubTo(make([]float64, o.dim), heard[j], m[i])
		floats.AddScaled(pull[i], o.b*weight*min(1, radius/floats.Norm(gap, 2)), gap)
		o.numbers += cmp.Or(o.keep, o.dim)
	})
	return pull
}

func (o *oracle) push(m vectors) vectors {
	pushed := m.zero().plus(1, m)
	o.eachArc(func(j, i int, weight float64) {
		floats.AddScaled(pushed[i], o.b*weight, m[j])
		floats.AddScaled(pushed[j], -o.b*weight, m[j])
		o.numbers += len(m[j])
	})
	return pushed
}

// run is the estimates that are reported at the last step.
func (o *oracle) run(upAt func(k int) []bool) vectors {
	f, reported, whole := o.initial, o.initial, math.Inf(1)
	z, lastG, lastPsi, u, w := f.zero(), f.zero(), f, f, slices.Repeat(vectors{{1}}, len(f))
	gram, moment := mat.NewDense(o.dim, o.dim, nil), mat.NewVecDense(o.dim, nil)
	for i := range o.dim {
		gram.Set(i, i, oracleRidge)
	}
	for o.k = 0; o.k < o.steps; o.k++ {
		o.a, o.b, o.up = 0.1/math.Pow(float64(o.k)+2, 0.6), 0.9/math.Pow(float64(o.k)+3, 0.3), upAt(o.k)
		g, observed := f.zero(), 0
		for i, stream := range o.data {
			if r := stream[o.k]; r != nil && (i < len(f)-1 || o.k < o.silenceAt) {
				for row, h := range r.H {
					floats.AddScaled(g[i], r.Y[row]-floats.Dot(h, f[i]), h)
					column := mat.NewVecDense(o.dim, h)
					gram.RankOne(gram, 1, column, column)
					moment.AddScaledVec(moment, r.Y[row], column)
					observed += o.dim + 1
				}
			}
		}
		switch psi := f.plus(o.a, g); o.kind {
		case "consensus":
			f = psi.plus(1, o.pull(0, f, whole))
		case "clipped":
			f = psi.plus(1, o.pull(0, f, oracleRadius))
		case "diffusion":
			f = psi.plus(1, o.pull(0, psi, whole))
		case "alone":
			f = psi
		case "fusion":
			f, o.numbers = psi.mean(), o.numbers+observed
		case "federated":
			if f = psi; (o.k+1)%oraclePeriod == 0 {
				if o.lie != nil {
					f[0] = o.lie
				}
				f, o.numbers = f.mean(), o.numbers+2*len(f)*o.dim
			}
		case "tracking":
			z, lastG = z.plus(1, o.pull(1, z, whole)).plus(1, g).plus(-1, lastG), g
			f = f.plus(o.a, z).plus(1, o.pull(0, f, whole))
		case "exact-diffusion":
			phi := psi.plus(1, f).plus(-1, lastPsi)
			f, lastPsi = phi.plus(0.5, o.pull(0, phi, whole)), psi
		case "push-sum":
			u, w, f = o.push(u.plus(o.a, g)), o.push(w), f.zero()
			for i := range f {
				floats.ScaleTo(f[i], 1/w[i][0], u[i])
			}
		case "least-squares":
			var fit mat.VecDense
			if err := fit.SolveVec(gram, moment); err != nil {
				panic(err)
			}
			f, o.numbers = slices.Repeat(vectors{fit.RawVector().Data}, len(f)), o.numbers+observed
		default:
			panic("the oracle lacks the learner " + o.kind)
		}
		if reported = reported.plus(2/float64(o.k+2), f.plus(-1, reported)); !o.average {
			reported = f
		}
	}
	return reported
}

func TestEveryLearnerOnAnyLinksFollowsItsEquations(t *testing.T) {
	ran := map[string]int{}
	for round := range uint64(5) {
		rapid.Check(t, func(t *rapid.T) {
			o := drawOracle(t, round)
			s, err := scenario.Read(o.text())
			if err != nil && strings.Contains(err.Error(), "cannot go with") {
				return
			} else if err != nil {
				t.Fatal(err)
			}
			run := advance(t, learn.New(s, learn.Options{}), o.steps)
			for node, want := range o.run(run.LinksUp) {
				if got := run.Estimate(node); !floats.EqualApprox(got, want, 1e-10) {
					t.Fatalf("%s: node %d has %v, want %v", o.text(), node, got, want)
				}
			}
			if got := run.Result().Sent.Numbers; got != float64(o.numbers) {
				t.Fatalf("%s: sent %g numbers, want %d", o.text(), got, o.numbers)
			}
			ran[o.kind]++
		})
	}
	if len(ran) < len(learner.Kinds) {
		t.Errorf("only these learners ran: %v", ran)
	}
}
