// Package learn is recursion (3.6) of Li and Zhang, for every family of problems:
//
//	fᵢ(k+1) = fᵢ(k) + a(k) Hᵢ*(k)(yᵢ(k) − Hᵢ(k)fᵢ(k)) + b(k) Σⱼ aᵢⱼ(fⱼ(k) − fᵢ(k))
package learn

import (
	"slices"

	"hearsay/core/base/vec"
	"hearsay/core/model/gain"
	"hearsay/core/model/problem"
	"hearsay/core/model/scenario"
	"hearsay/core/model/stream"
)

// Options vary a run. The zero value is the scenario as written.
type Options struct {
	Method Method
	Seed   *int64 // draws other data on the same graph
}

// Run is a scenario at some step.
type Run struct {
	scenario *scenario.Scenario
	method   Method
	seed     int64
	noise    *stream.Noise
	sensors  problem.Sensors
	batched  problem.BatchSensors // the same sensors

	step            int
	sent            float64
	dim             int
	now, next, half []float64 // estimates end to end; half is diffusion's adapted estimate
	failure         *Diverged

	phase                 *scenario.Phase // for which the next three lines are set
	a, b                  gain.Clock
	anySilent, equalGains bool
	wiring                wiring

	mixer           vec.Mixer // with scratch for the innovations of a batch
	grid, mean, gap []float64 // scratch for errors
}

// New is s at step 0.
func New(s *scenario.Scenario, o Options) *Run {
	r := &Run{scenario: s, method: o.Method, seed: s.Seed}
	if o.Seed != nil {
		r.seed = *o.Seed
	}
	traits, holders := s.Problem.Traits(), s.Graph.Nodes
	if r.method == Fusion {
		holders = 1
	}
	r.dim, r.now, r.next = traits.Dim, make([]float64, holders*traits.Dim), make([]float64, holders*traits.Dim)
	if r.method == Diffusion {
		r.half = make([]float64, len(r.now))
	}
	r.mixer = vec.Mixer{Length: r.dim, Pushes: make([]float64, holders), Starts: make([]int, holders)}
	r.grid, r.mean = make([]float64, traits.Space.Size()), make([]float64, traits.Space.Size())
	r.gap = make([]float64, traits.Space.Size())
	r.Restart()
	return r
}

// Restart returns r to step 0.
func (r *Run) Restart() {
	r.step, r.sent, r.failure, r.phase = 0, 0, nil, nil
	r.noise, r.sensors = r.openSensors()
	if r.batched, _ = r.sensors.(problem.BatchSensors); r.batched == nil {
		r.batched = oneByOne{r.sensors, r.dim}
	}
	clear(r.now)
	for f := range slices.Chunk(r.now, r.dim) {
		copy(f, r.scenario.Problem.Traits().Initial)
	}
}

func (r *Run) openSensors() (*stream.Noise, problem.Sensors) {
	noise := stream.NewNoise(r.seed, r.scenario.Graph.Nodes)
	noise.Set(r.scenario.PhaseAt(r.step).Noise)
	return noise, r.scenario.Problem.Open(r.seed, noise)
}

// Scenario is what r runs.
func (r *Run) Scenario() *scenario.Scenario { return r.scenario }

// Sensors hold the observations of the latest update.
func (r *Run) Sensors() problem.Sensors { return r.sensors }

// Step is the number of updates made.
func (r *Run) Step() int { return r.step }

// Estimate is the coordinates of a node's estimate, valid until the next update.
func (r *Run) Estimate(node int) []float64 {
	if r.method == Fusion {
		node = 0
	}
	return r.now[node*r.dim:][:r.dim]
}

// AdvanceTo makes updates up to step k, also past the scenario's last step. The error, if any,
// is a [*Diverged], and the run then stays at its last good step.
func (r *Run) AdvanceTo(k int) error {
	k = min(k, scenario.MaxSteps)
	for r.step < k {
		if r.failure != nil {
			return r.failure
		}
		r.enterPhase()
		for end := min(k, r.scenario.NextEvent(r.step)); r.step < end; r.step++ {
			if !r.update() {
				r.failure = r.diverged()
				break
			}
			r.now, r.next = r.next, r.now
		}
	}
	return nil
}

func (r *Run) enterPhase() {
	phase := r.scenario.PhaseAt(r.step)
	if phase == r.phase {
		return
	}
	rewire := r.phase == nil || !slices.Equal(r.phase.Edges, phase.Edges)
	r.phase, r.a, r.b = phase, gain.NewClock(phase.Gains.A), gain.NewClock(phase.Gains.B)
	r.noise.Set(phase.Noise)
	r.anySilent, r.equalGains = slices.Contains(phase.Silent, true), phase.Gains.A == phase.Gains.B
	edges := phase.Edges
	if r.method == Alone || r.method == Fusion {
		edges = nil
	}
	if rewire {
		r.wiring = newWiring(r.scenario, edges, r.seed, r.dim)
	}
}

// Adopt continues under s, which must agree with the old scenario up to this step.
func (r *Run) Adopt(s *scenario.Scenario) { r.scenario = s }
