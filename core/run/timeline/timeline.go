// Package timeline is a run that can be rewound, revised and compared, and that makes frames.
package timeline

import (
	"errors"
	"math"
	"time"

	"hearsay/core/model/scenario"
	"hearsay/core/run/learn"
)

// Timeline is a scenario at any step. It is not safe for concurrent use.
type Timeline struct {
	main   *track
	stride int // steps between looks at the clock

	rivals  []rival
	asked   []string // the types of learner to compare with
	leftOut []string // why some of those are no rivals

	threshold float64 // stop once the worst error is below it; 0 means never
	armedAt   int

	latest survey
	links  linkList
}

// ErrReached ends a seek at the step where the error fell below the level given to [Timeline.StopBelow].
var ErrReached = errors.New("the error is below the chosen level")

// New is s at step 0.
func New(s *scenario.Scenario) *Timeline {
	t := &Timeline{main: newTrack(s, checkpointBudget), stride: 1}
	t.chooseRivals()
	return t
}

// Scenario is what t runs.
func (t *Timeline) Scenario() *scenario.Scenario { return t.main.run.Scenario() }

// Step is the number of updates made.
func (t *Timeline) Step() int { return t.main.run.Step() }

// Result is what `hearsay run` prints for this step.
func (t *Timeline) Result() learn.Result { return t.main.run.Result() }

func (t *Timeline) tracks() []*track {
	all := []*track{t.main}
	for _, r := range t.rivals {
		all = append(all, r.track)
	}
	return all
}

// Seek goes to step k, or to the last step if k is beyond it. A [*learn.Diverged] or
// [ErrReached] says why it stopped short.
func (t *Timeline) Seek(k int) error {
	_, err := t.SeekFor(k, math.MaxInt64)
	return err
}

// SeekFor works on [Timeline.Seek] for about budget, and reports whether that was enough.
func (t *Timeline) SeekFor(k int, budget time.Duration) (done bool, err error) {
	k = max(min(k, t.Scenario().Steps), 0)
	if t.threshold > 0 {
		return t.seekWatching(k, budget)
	}
	return t.seek(k, budget)
}

func (t *Timeline) seek(k int, budget time.Duration) (done bool, err error) {
	start := time.Now()
	for worked := false; ; worked = true {
		from := math.MaxInt
		for _, track := range t.tracks() {
			goal := min(k, t.main.end(), track.end())
			if track.approach(goal); track.run.Step() < goal {
				from = min(from, track.run.Step())
			}
		}
		if from == math.MaxInt {
			if t.Step() < k {
				return true, t.main.failure
			}
			return true, nil
		}
		began := time.Now()
		if worked && began.Sub(start) >= budget {
			return false, nil
		}
		to := min(k, from+t.stride)
		for _, track := range t.tracks() {
			track.advance(min(to, t.main.end()))
		}
		t.tuneStride(to-from, time.Since(began))
	}
}

// tuneStride aims at a millisecond or two between looks at the clock.
func (t *Timeline) tuneStride(steps int, took time.Duration) {
	switch {
	case took < time.Millisecond && steps == t.stride:
		t.stride *= 2
	case took > 3*time.Millisecond:
		t.stride = max(t.stride/2, 1)
	}
}

// Revise continues under s. Another graph, problem, learner or seed restarts the run. Otherwise all that
// the two scenarios share is kept: t stays at its step if the change lies ahead, and else goes
// back to before the change, from where a seek replays it.
func (t *Timeline) Revise(s *scenario.Scenario) (restarted bool) {
	restarted = !t.Scenario().SameExperiment(s)
	t.main, t.links, t.latest = t.main.revised(s, checkpointBudget), linkList{}, survey{}
	t.chooseRivals()
	return restarted
}
