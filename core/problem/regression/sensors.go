package regression

import (
	"math"

	"hearsay/core/frame"
	"hearsay/core/kernel"
	"hearsay/core/problem"
	"hearsay/core/random"
	"hearsay/core/stream"
)

// sensors hold each node's latest sample. A value of NaN means that there was none.
type sensors struct {
	problem        *Problem
	xs, ys, values []float64
	features       *kernel.Batch

	sampler  *stream.Sampler // nil for recorded data
	evaluate evaluator
	noise    *stream.Noise
	picks    []random.Key // per node, for resampling
}

// Open implements [problem.Problem].
func (p *Problem) Open(seed int64, noise *stream.Noise) problem.Sensors {
	s := &sensors{
		problem: p, noise: noise, features: kernel.NewBatch(p.basis),
		xs: make([]float64, p.nodes), ys: make([]float64, p.nodes), values: make([]float64, p.nodes),
	}
	if p.inputs != nil {
		s.sampler, s.evaluate = p.inputs.Open(seed), p.truth.open(p.nodes)
	}
	if p.resample {
		for node := range p.nodes {
			s.picks = append(s.picks, random.NewKey(seed, "rows").For(node))
		}
	}
	return s
}

func (s *sensors) Observe(k int) {
	if s.sampler != nil {
		s.sampler.Draw(k, s.xs, s.ys)
		s.evaluate(s.values, s.xs, s.ys)
		s.noise.AddEach(k, s.values)
		return
	}
	for node, r := range s.problem.data {
		i := k
		if s.picks != nil {
			draws := s.picks[node].At(k)
			i = int(draws.Uniform() * float64(s.problem.count(r)))
		}
		sample, ok := s.problem.row(r, i)
		if !ok {
			sample = frame.Sample{X: s.problem.domain.Lo[0], Y: s.problem.domain.Lo[1], Value: math.NaN()}
		}
		s.xs[node], s.ys[node], s.values[node] = sample.X, sample.Y, sample.Value
	}
}

// Innovations are (y − f(x)) K(x, ·).
func (s *sensors) Innovations(first int, f, weights []float64, starts []int) (int, []float64) {
	nodes, phi := s.features.Features(starts, s.xs[first:][:len(weights)], s.ys[first:], f)
	for i, y := range s.values[first:][:nodes] {
		if weights[i] = y - s.problem.baseline - s.features.Value(i); math.IsNaN(y) {
			weights[i] = 0
		}
	}
	return nodes, phi
}

func (s *sensors) Innovation(node int, f []float64) (float64, []float64) {
	if math.IsNaN(s.values[node]) {
		return 0, nil
	}
	var (
		weight [1]float64
		start  [1]int
	)
	_, phi := s.Innovations(node, f, weight[:], start[:])
	return weight[0], phi[start[0]:][:len(f)]
}

func (s *sensors) Memory() []float64 {
	if s.sampler == nil {
		return nil
	}
	return s.sampler.Memory()
}

func (s *sensors) AppendSamples(dst []frame.Sample) []frame.Sample {
	for node, value := range s.values {
		if !math.IsNaN(value) {
			dst = append(dst, frame.Sample{Node: node, X: s.xs[node], Y: s.ys[node], Value: value})
		}
	}
	return dst
}

func (s *sensors) Illustrate(out *frame.Frame, _ int, _ []float64) {
	out.Data = s.problem.shown
	if s.sampler != nil {
		out.Regions = s.sampler.Regions(max(out.Step-1, 0))
	}
}
