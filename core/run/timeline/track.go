package timeline

import (
	"errors"
	"slices"

	"hearsay/core/model/problem"
	"hearsay/core/model/scenario"
	"hearsay/core/run/frame"
	"hearsay/core/run/learn"
)

// track is one method's run, with what it leaves behind.
type track struct {
	run         *learn.Run
	checkpoints checkpoints
	history     []frame.Point    // as far as the run has ever reached
	failure     *learn.Diverged  // once the run is known to diverge
	trail       []problem.Sample // of the last steps; here Age holds the step that followed each
	trailSteps  int
	restoredAt  int // the step of the last checkpoint restored, before which the trail has nothing
}

func newTrack(s *scenario.Scenario, budget int) *track {
	run := learn.New(s, learn.Options{})
	t := &track{run: run, checkpoints: newCheckpoints(run, budget), history: []frame.Point{run.Summary()}, trailSteps: 1}
	if _, ok := run.Sensors().(problem.PointSensors); ok {
		t.trailSteps = min(max(120/s.Graph.Nodes, 1), 12)
	}
	return t
}

// end is the last step that the run is able to reach, as far as is known.
func (t *track) end() int {
	if t.failure != nil {
		return t.failure.Step
	}
	return scenario.MaxSteps
}

// approach gets the run to k or before it, by a checkpoint if that is needed or nearer.
// It leaves some steps to make, since a checkpoint holds no observations to show.
func (t *track) approach(k int) {
	saved, found := t.checkpoints.latest(k - t.trailSteps)
	trailIsShort := t.restoredAt > max(k-t.trailSteps, 0)
	if step := t.run.Step(); step > k || trailIsShort || found && saved.Step > step {
		t.rewind(saved, found)
	}
}

func (t *track) rewind(saved learn.Checkpoint, found bool) {
	t.trail = t.trail[:0]
	if found {
		t.run.Restore(saved)
	} else {
		t.run.Restart()
	}
	t.restoredAt = t.run.Step()
}

// advance goes forward to k, or to the last step before the run diverges.
func (t *track) advance(k int) {
	for t.run.Step() < min(k, t.end()) {
		step, goal := t.run.Step(), min(k, t.end())
		milestone := t.nextPoint()
		next := min(milestone, t.checkpoints.next(step), max(goal-t.trailSteps, step+1))
		if errors.As(t.run.AdvanceTo(next), &t.failure) {
			// The sensors have moved on to the step that failed, so replay up to the one before.
			t.rewind(t.checkpoints.latest(t.end() - t.trailSteps))
			continue
		}
		if next == milestone {
			t.history = append(t.history, t.run.Summary())
		}
		t.checkpoints.offer(t.run)
		if next > goal-t.trailSteps {
			t.extendTrail()
		}
	}
}

// A network with more values than this on its grids costs far more to measure than to step.
const manyValues = 200_000

// nextPoint is the step of the history's next point: the next milestone, or for many values the fourth.
func (t *track) nextPoint() int {
	s := t.run.Scenario()
	step, stride := t.history[len(t.history)-1].Step, 1
	if s.Graph.Nodes*s.Problem.Traits().Space.Size() > manyValues {
		stride = 4
	}
	for range stride {
		step = learn.NextMilestone(min(step, scenario.MaxSteps))
	}
	return step
}

func (t *track) extendTrail() {
	points, ok := t.run.Sensors().(problem.PointSensors)
	if !ok {
		return
	}
	step := t.run.Step()
	t.trail = slices.DeleteFunc(t.trail, func(s problem.Sample) bool { return s.Age <= step-t.trailSteps })
	silent, kept := t.run.Scenario().PhaseAt(step-1).Silent, len(t.trail)
	for _, sample := range points.AppendSamples(t.trail)[kept:] {
		if sample.Age = step; !silent[sample.Node] {
			t.trail = append(t.trail, sample)
		}
	}
}

// samples are those of the last steps, oldest first.
func (t *track) samples() []problem.Sample {
	samples := append([]problem.Sample(nil), t.trail...)
	for i := range samples {
		samples[i].Age = t.run.Step() - samples[i].Age
	}
	return samples
}

// historyTo is the history before now, and then now.
func (t *track) historyTo(now frame.Point) []frame.Point {
	return append(slices.Clip(t.history[:t.pointsBefore(now.Step)]), now)
}

func (t *track) pointsBefore(step int) int {
	count, _ := slices.BinarySearchFunc(t.history, step, func(p frame.Point, step int) int { return p.Step - step })
	return count
}

// revised is the track under s, with a budget for checkpoints. It keeps all that s leaves true.
func (t *track) revised(s *scenario.Scenario, budget int) *track {
	old := t.run.Scenario()
	if !old.SameExperiment(s) {
		return newTrack(s, budget)
	}
	agreed := min(old.AgreesUntil(s), s.Steps)
	t.run.Adopt(s)
	t.checkpoints.dropAfter(agreed)
	t.checkpoints.limit(budget / t.run.CheckpointBytes())
	t.history, t.failure = t.history[:t.pointsBefore(agreed+1)], nil
	if t.run.Step() > agreed {
		t.approach(agreed)
	}
	return t
}
