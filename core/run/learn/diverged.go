package learn

import (
	"fmt"
	"math"
	"slices"
)

// Limit is the size of coordinate past which a run has diverged.
const Limit = 1e150

// Diverged says that the update from Step took a coordinate past [Limit].
type Diverged struct {
	Step   int
	Reason string
}

func (d *Diverged) Error() string {
	return fmt.Sprintf("The run diverged at step %d: an estimate passed %g. %s", d.Step+1, Limit, d.Reason)
}

func withinLimit(coordinates []float64) bool {
	return !slices.ContainsFunc(coordinates, func(x float64) bool { return !(math.Abs(x) <= Limit) })
}

// diverged blames the gains at the start of the phase, where they are largest, so that the gains
// that it names cure the whole phase.
func (r *Run) diverged() *Diverged {
	reason := r.scenario.Amplification(r.phase.Step)
	if reason == "" {
		reason = fmt.Sprintf("Observations far larger than usual made a(k)·‖H*H‖ pass 2, with a(%d) = %.4g; lower the scale of a.", r.step, r.phase.Gains.A.At(r.step))
	}
	return &Diverged{Step: r.step, Reason: reason}
}
