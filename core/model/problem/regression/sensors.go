package regression

import (
	"math"

	"hearsay/core/base/random"
	"hearsay/core/model/kernel"
	"hearsay/core/model/problem"
	"hearsay/core/model/stream"
)

// sensors hold each node's latest sample. A value of NaN means that there was none.
type sensors struct {
	problem        *Problem
	xs, ys, values []float64 // of one step or several; the latest step's start at index at
	at             int
	features       *kernel.Batch
	zero           []float64 // the estimate whose residual is y
	reading        [1]float64

	sampler     *stream.Sampler // nil for recorded data
	followed    problem.Truth   // nil while the problem's own f₀ is fixed and in force
	evaluate    problem.Evaluator
	steps       []float64 // of each point, kept up while f₀ may move
	truths      []float64 // f₀ at xs and ys
	from, drawn int       // the steps that those hold
	noise       *stream.Noise
	model       *stream.NoiseModel // under which they were drawn
	picks       []random.Key       // per node, for resampling
}

// Open implements [problem.Problem].
func (p *Problem) Open(seed int64, noise *stream.Noise) problem.Sensors {
	s, points := &sensors{problem: p, noise: noise, features: kernel.NewBatch(p.basis, p.nodes)}, p.nodes
	if p.inputs != nil {
		s.sampler = p.inputs.Open(seed)
		if len(s.sampler.Memory()) == 0 {
			points *= stream.StepsAhead(p.nodes)
		}
		s.steps, s.truths = make([]float64, points), make([]float64, points)
		s.followed, s.evaluate = p.traits.Moving, p.truth.open(points)
	}
	s.xs, s.ys, s.values = make([]float64, points), make([]float64, points), make([]float64, points)
	if p.resample {
		s.picks = random.Keys(seed, "rows", p.nodes)
	}
	return s
}

func (s *sensors) Observe(k int) {
	if s.sampler != nil {
		if k < s.from || k >= s.from+s.drawn || s.model != s.noise.Model() {
			s.drawAhead(k)
		}
		s.at = (k - s.from) * s.problem.nodes
		if s.model.Remembers {
			s.noise.AddEach(k, s.latest(), s.truths[s.at:])
		}
		return
	}
	for node, r := range s.problem.data {
		i := s.problem.replay.entryAt(k)
		if s.picks != nil {
			draws := s.picks[node].At(k)
			i = int(draws.Uniform() * float64(s.problem.count(r)))
		}
		sample, ok := s.problem.row(r, i)
		if !ok {
			sample = problem.Sample{X: s.problem.domain.Lo[0], Y: s.problem.domain.Lo[1], Value: math.NaN()}
		}
		s.xs[node], s.ys[node], s.values[node] = sample.X, sample.Y, sample.Value
	}
}

// latest is each node's value of the latest step.
func (s *sensors) latest() []float64 { return s.values[s.at:][:s.problem.nodes] }

// drawAhead draws the steps from k on, as far as they depend on the step alone.
func (s *sensors) drawAhead(k int) {
	s.from, s.drawn, s.model = k, len(s.xs)/s.problem.nodes, s.noise.Model()
	s.sampler.Draw(k, s.xs, s.ys)
	if s.followed != nil {
		s.setSteps(k)
	}
	s.evaluate(s.truths, s.xs, s.ys, s.steps)
	if !s.model.Remembers {
		s.noise.AddEach(k, s.values, s.truths)
	}
	if s.drawn == 1 {
		s.drawn = 0 // a rewind may change what this step draws
	}
}

// Innovations are (y − f(x)) K(x, ·).
func (s *sensors) Innovations(first int, f, weights []float64, starts []int) (int, []float64) {
	at := s.at + first
	count, phi := s.features.Residuals(weights, starts, s.values[at:][:len(weights)], s.xs[at:], s.ys[at:], f)
	if s.sampler == nil || s.problem.baseline != 0 {
		for i, value := range s.values[at:][:count] {
			if weights[i] -= s.problem.baseline; math.IsNaN(value) {
				weights[i] = 0
			}
		}
	}
	return count, phi
}

func (s *sensors) Innovation(node int, f []float64) (float64, []float64) {
	if math.IsNaN(s.latest()[node]) {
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

func (s *sensors) AppendSamples(dst []problem.Sample) []problem.Sample {
	for node, value := range s.latest() {
		if !math.IsNaN(value) {
			dst = append(dst, problem.Sample{Node: node, X: s.xs[s.at+node], Y: s.ys[s.at+node], Value: value})
		}
	}
	return dst
}

func (s *sensors) Evidence(asked problem.Inquiry) (out problem.Evidence) {
	out.Data = s.problem.shownAfter(asked.Step)
	out.Extremes, out.Stations = extremes(s.problem.shown), s.problem.stations
	if s.sampler != nil {
		out.Regions = s.sampler.Regions(max(asked.Step-1, 0))
	}
	return out
}

// Rows is φ(x), and y less the baseline.
func (s *sensors) Rows(node int) (h, y []float64) {
	if s.zero == nil {
		s.zero = make([]float64, s.problem.traits.Dim)
	}
	if s.reading[0], h = s.Innovation(node, s.zero); h == nil {
		return nil, nil
	}
	return h, s.reading[:]
}

// Numbers counts a sample's place and its value.
func (s *sensors) Numbers(node int) int {
	if math.IsNaN(s.latest()[node]) {
		return 0
	}
	return s.problem.domain.Axes + 1
}
