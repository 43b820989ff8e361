package timeline

import (
	"math/bits"
	"slices"

	"hearsay/core/run/learn"
)

// checkpointBudget is the memory for the checkpoints of a run, and again for those of its comparisons.
const checkpointBudget = 48 << 20

// checkpoints are evenly spaced within each octave of steps, so that a rewind replays a small
// share of the run however long that is. When the budget is spent, every other one goes.
type checkpoints struct {
	saved     []learn.Checkpoint // by step
	most      int
	perOctave int // a power of two
	leastGap  int // a power of two
}

func newCheckpoints(run *learn.Run, budget int) checkpoints {
	return checkpoints{most: budget / run.CheckpointBytes(), perOctave: 64, leastGap: 32}
}

func (c *checkpoints) gap(step int) int {
	octave := 1 << bits.Len(uint(step)) >> 1
	return max(octave/c.perOctave, c.leastGap)
}

// next is the first step after this one at which a checkpoint is due.
func (c *checkpoints) next(step int) int {
	gap := c.gap(step)
	return (step/gap + 1) * gap
}

// offer saves the run if a checkpoint is due and not yet held.
func (c *checkpoints) offer(run *learn.Run) {
	step := run.Step()
	if c.most == 0 || c.upTo(step-1) < len(c.saved) {
		return
	}
	for step%c.gap(step) == 0 {
		if len(c.saved) < c.most {
			c.saved = append(c.saved, run.Checkpoint())
			return
		}
		c.thin()
	}
}

func (c *checkpoints) thin() {
	c.perOctave, c.leastGap = max(c.perOctave/2, 1), 2*c.leastGap
	c.saved = slices.DeleteFunc(c.saved, func(old learn.Checkpoint) bool { return old.Step%c.gap(old.Step) != 0 })
}

// limit keeps at most so many from now on.
func (c *checkpoints) limit(most int) {
	for c.most = most; len(c.saved) > most; {
		c.thin()
	}
}

// upTo counts the checkpoints at or before step.
func (c *checkpoints) upTo(step int) int {
	count, _ := slices.BinarySearchFunc(c.saved, step+1, func(saved learn.Checkpoint, step int) int { return saved.Step - step })
	return count
}

// latest is the last checkpoint at or before step.
func (c *checkpoints) latest(step int) (saved learn.Checkpoint, found bool) {
	if count := c.upTo(step); count > 0 {
		return c.saved[count-1], true
	}
	return saved, false
}

func (c *checkpoints) dropAfter(step int) {
	c.saved = slices.Delete(c.saved, c.upTo(step), len(c.saved))
}
