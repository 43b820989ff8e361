// Package learn runs a scenario: its learner, on its problem's observations, over its links.
package learn

import (
	"slices"

	"hearsay/core/model/gain"
	"hearsay/core/model/learner"
	"hearsay/core/model/links"
	"hearsay/core/model/problem"
	"hearsay/core/model/scenario"
	"hearsay/core/model/state"
	"hearsay/core/model/stream"
)

// Options vary a run. The zero value is the scenario as written.
type Options struct {
	Seed *int64 // draws other data on the same graph
}

// Run is a scenario at some step.
type Run struct {
	scenario *scenario.Scenario
	seed     int64
	noise    *stream.Noise
	memory   state.Store

	at      learner.Step // at.Now is the estimates of step at.K
	learner learner.Update
	average []float64 // of the estimates, if the scenario asks for it
	sent    links.Cost
	failure *Diverged
	good    int // the last step whose estimates were seen to be within the limit
	watched int // every update before this step is looked at

	phase      *scenario.Phase // for which the next two lines are set
	a, b       gain.Clock
	equalGains bool

	grid, mean, gap []float64 // scratch for errors
	latest          latestTruth
}

// New is s at step 0.
func New(s *scenario.Scenario, o Options) *Run {
	r := &Run{scenario: s, seed: s.Seed}
	if o.Seed != nil {
		r.seed = *o.Seed
	}
	traits := s.Problem.Traits()
	r.at.Dim, r.at.Now, r.at.Next = traits.Dim, make([]float64, s.Graph.Nodes*traits.Dim), make([]float64, s.Graph.Nodes*traits.Dim)
	r.learner, r.at.Links, r.average = s.Open(r.seed, &r.memory)
	r.grid, r.mean = make([]float64, traits.Space.Size()), make([]float64, traits.Space.Size())
	r.gap = make([]float64, traits.Space.Size())
	r.Restart()
	return r
}

// Restart returns r to step 0.
func (r *Run) Restart() {
	r.at.K, r.sent, r.failure, r.phase = 0, links.Cost{}, nil, nil
	r.good, r.watched = 0, 0
	r.openSensors()
	for _, kept := range r.memory.Kept {
		clear(kept)
	}
	clear(r.at.Now)
	for node, initial := range r.scenario.Problem.Traits().Initial {
		copy(r.at.Now[node*r.at.Dim:], initial())
	}
	copy(r.average, r.at.Now)
	r.enterPhase()
}

func (r *Run) openSensors() {
	r.noise = stream.NewNoise(r.seed, r.scenario.Graph.Nodes)
	r.noise.Set(r.scenario.PhaseAt(r.at.K).Noise)
	r.at.Sensors = r.scenario.Problem.Open(r.seed, r.noise)
	r.at.Innovation.Sensors = problem.InBatches(r.at.Sensors, r.at.Dim)
}

// Scenario is what r runs.
func (r *Run) Scenario() *scenario.Scenario { return r.scenario }

// Sensors hold the observations of the latest update.
func (r *Run) Sensors() problem.Sensors { return r.at.Sensors }

// Step is the number of updates made.
func (r *Run) Step() int { return r.at.K }

// Sent is what has crossed the lines so far.
func (r *Run) Sent() links.Cost { return r.sent }

// estimates are those of all nodes, end to end.
func (r *Run) estimates() []float64 {
	if r.average != nil {
		return r.average
	}
	return r.at.Now
}

// Estimate is the coordinates of a node's estimate, valid until the next update.
func (r *Run) Estimate(node int) []float64 { return r.estimates()[node*r.at.Dim:][:r.at.Dim] }

// LinksUp says, for each edge of this step's phase, whether it is up in the update from step k.
func (r *Run) LinksUp(k int) []bool {
	r.enterPhase()
	return r.at.Up(k)
}

// AdvanceTo makes updates up to step k, also past the scenario's last step. The error, if any,
// is a [*Diverged], and the estimates then stay those of the last good step.
func (r *Run) AdvanceTo(k int) error {
	k = min(k, scenario.MaxSteps)
	for r.at.K < k && r.failure == nil {
		r.enterPhase()
		r.advanceInPhase(min(k, r.scenario.NextEvent(r.at.K)))
	}
	if r.at.K < k {
		return r.failure
	}
	return nil
}

func (r *Run) enterPhase() {
	phase := r.scenario.PhaseAt(r.at.K)
	if phase == r.phase {
		return
	}
	r.phase, r.a, r.b = phase, gain.NewClock(phase.Gains.A), gain.NewClock(phase.Gains.B)
	r.equalGains = phase.Gains.A == phase.Gains.B
	r.watched = max(r.watched, r.at.K+lookEvery)
	r.noise.Set(phase.Noise)
	if follower, ok := r.at.Sensors.(problem.Follower); ok {
		follower.Follow(phase.Truth)
	}
	if r.at.Innovation.Silent = nil; slices.Contains(phase.Silent, true) {
		r.at.Innovation.Silent = phase.Silent
	}
	if r.scenario.Learner.Channels > 0 {
		r.at.Rewire(phase.Edges)
	} else {
		r.at.Rewire(nil)
	}
}

// Adopt continues under s, which must agree with the old scenario up to this step.
func (r *Run) Adopt(s *scenario.Scenario) { r.scenario = s }
