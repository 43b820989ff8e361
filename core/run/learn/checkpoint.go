package learn

import "slices"

// Checkpoint is all that a run carries from one step to the next.
type Checkpoint struct {
	Step   int
	sent   float64
	values []float64
}

// state lists the slices that a checkpoint copies.
func (r *Run) state() [][]float64 {
	return [][]float64{r.sensors.Memory(), r.noise.Memory(), r.now}
}

// CheckpointBytes is the memory that a checkpoint of r would hold.
func (r *Run) CheckpointBytes() int {
	return 8 * (len(r.sensors.Memory()) + len(r.noise.Memory()) + len(r.now))
}

// Checkpoint copies the state of r, which must not have diverged.
func (r *Run) Checkpoint() Checkpoint {
	return Checkpoint{Step: r.step, sent: r.sent, values: slices.Concat(r.state()...)}
}

// Restore returns r to a checkpoint of the same run.
func (r *Run) Restore(c Checkpoint) {
	r.step, r.sent, r.failure = c.Step, c.sent, nil
	r.enterPhase()
	values := c.values
	for _, part := range r.state() {
		values = values[copy(part, values):]
	}
}
