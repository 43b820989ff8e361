package timeline

import (
	"time"

	"hearsay/core/run/learn"
)

// StopBelow makes a forward seek end, once, with [ErrReached] when the worst node's error falls
// below level. Zero cancels that, and a run whose error is unknown never stops.
func (t *Timeline) StopBelow(level float64) {
	t.threshold, t.armedAt = level, t.Step()
	if t.main.run.ErrorName() == "" {
		t.threshold = 0
	}
}

// seekWatching looks at the error only at milestones and at the last step, so that where it
// stops does not depend on how the seeks were timed.
func (t *Timeline) seekWatching(k int, budget time.Duration) (done bool, err error) {
	t.armedAt = min(t.armedAt, t.Step(), k)
	for start := time.Now(); ; {
		check := min(learn.NextMilestone(t.armedAt), t.Scenario().Steps)
		if done, err = t.seek(min(k, check), budget-time.Since(start)); !done || err != nil || k < check || check == t.armedAt {
			return done, err
		}
		if t.below() {
			return true, t.stopAtCrossing(t.armedAt, check)
		}
		t.armedAt = check
	}
}

func (t *Timeline) below() bool { return t.main.run.Summary().Worst < t.threshold }

// stopAtCrossing bisects for a step in (above, below] at which the error has just crossed the level.
func (t *Timeline) stopAtCrossing(above, below int) error {
	for below-above > 1 {
		middle := (above + below) / 2
		t.main.approach(middle)
		if t.main.advance(middle); t.below() {
			below = middle
		} else {
			above = middle
		}
	}
	t.threshold = 0
	if err := t.Seek(below); err != nil {
		return err
	}
	return ErrReached
}
