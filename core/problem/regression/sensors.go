package regression

import (
	"math"

	"hearsay/core/frame"
	"hearsay/core/problem"
	"hearsay/core/random"
	"hearsay/core/stream"
)

// sensors hold each node's latest sample. A value of NaN means that there was none.
type sensors struct {
	problem        *Problem
	xs, ys, values []float64
	scratch        []float64

	sampler  *stream.Sampler // nil for recorded data
	evaluate evaluator
	noise    *stream.Noise
	picks    []random.Key // per node, for resampling
}

// Open implements [problem.Problem].
func (p *Problem) Open(seed int64, noise *stream.Noise) problem.Sensors {
	s := &sensors{
		problem: p, noise: noise, scratch: p.basis.NewScratch(),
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
		if s.xs[node], s.ys[node], s.values[node] = sample.X, sample.Y, sample.Value; !ok {
			s.values[node] = math.NaN()
		}
	}
}

// Innovation is (y − f(x)) K(x, ·).
func (s *sensors) Innovation(node int, f []float64) (float64, []float64) {
	y := s.values[node]
	if math.IsNaN(y) {
		return 0, nil
	}
	phi, predicted := s.problem.basis.Features(s.scratch, s.xs[node], s.ys[node], f)
	return y - s.problem.baseline - predicted, phi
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
