package learn

import (
	"slices"

	"hearsay/core/model/links"
)

// Checkpoint is all that a run carries from one step to the next.
type Checkpoint struct {
	Step   int
	sent   links.Cost
	values []float64
}

// state lists the slices that a checkpoint copies.
func (r *Run) state() [][]float64 {
	return append([][]float64{r.at.Sensors.Memory(), r.noise.Memory(), r.at.Now}, r.memory.Kept...)
}

// CheckpointBytes is the memory that a checkpoint of r would hold.
func (r *Run) CheckpointBytes() (bytes int) {
	for _, part := range r.state() {
		bytes += 8 * len(part)
	}
	return bytes
}

// Checkpoint copies the state of r, which must not have diverged.
func (r *Run) Checkpoint() Checkpoint {
	return Checkpoint{Step: r.at.K, sent: r.sent, values: slices.Concat(r.state()...)}
}

// Restore returns r to a checkpoint of the same run.
func (r *Run) Restore(c Checkpoint) {
	r.at.K, r.good, r.sent, r.failure = c.Step, c.Step, c.sent, nil
	r.enterPhase()
	values := c.values
	for _, part := range r.state() {
		values = values[copy(part, values):]
	}
}
