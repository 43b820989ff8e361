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
	problem  *Problem
	values   []float64
	xs, ys   []float64 // of one step or several; the latest step's start at index at
	at       int
	features *kernel.Batch

	sampler     *stream.Sampler // nil for recorded data
	evaluate    evaluator
	truths      []float64 // f₀ at xs and ys
	from, drawn int       // the steps that those hold
	noise       *stream.Noise
	picks       []random.Key // per node, for resampling
}

// Open implements [problem.Problem].
func (p *Problem) Open(seed int64, noise *stream.Noise) problem.Sensors {
	s, points := &sensors{problem: p, noise: noise, features: kernel.NewBatch(p.basis, p.nodes), values: make([]float64, p.nodes)}, p.nodes
	if p.inputs != nil {
		s.sampler = p.inputs.Open(seed)
		if len(s.sampler.Memory()) == 0 {
			points *= max(pointsAhead/p.nodes, 1)
		}
		s.truths, s.evaluate = make([]float64, points), p.truth.open(points)
	}
	s.xs, s.ys = make([]float64, points), make([]float64, points)
	if p.resample {
		s.picks = random.Keys(seed, "rows", p.nodes)
	}
	return s
}

func (s *sensors) Observe(k int) {
	if s.sampler != nil {
		if k < s.from || k >= s.from+s.drawn {
			s.drawAhead(k)
		}
		s.at = (k - s.from) * s.problem.nodes
		s.noise.AddEach(k, s.values, s.truths[s.at:])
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

// pointsAhead is how many inputs are drawn at once, where they depend on the step alone: a formula
// costs less a point on many points.
const pointsAhead = 256

func (s *sensors) drawAhead(k int) {
	nodes := s.problem.nodes
	s.from, s.drawn = k, len(s.xs)/nodes
	for step := range s.drawn {
		s.sampler.Draw(k+step, s.xs[step*nodes:][:nodes], s.ys[step*nodes:][:nodes])
	}
	s.evaluate(s.truths, s.xs, s.ys)
	if s.drawn == 1 {
		s.drawn = 0 // a rewind may change what this step draws
	}
}

// Innovations are (y − f(x)) K(x, ·).
func (s *sensors) Innovations(first int, f, weights []float64, starts []int) (int, []float64) {
	count, phi := s.features.Residuals(weights, starts, s.values[first:][:len(weights)], s.xs[s.at+first:], s.ys[s.at+first:], f)
	if s.sampler == nil || s.problem.baseline != 0 {
		for i, value := range s.values[first:][:count] {
			if weights[i] -= s.problem.baseline; math.IsNaN(value) {
				weights[i] = 0
			}
		}
	}
	return count, phi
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
			dst = append(dst, frame.Sample{Node: node, X: s.xs[s.at+node], Y: s.ys[s.at+node], Value: value})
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
