package learn

import (
	"fmt"
	"math"
	"slices"

	"hearsay/core/model/scenario"
)

// Limit is the size of coordinate past which a run has diverged.
const Limit = 1e150

// Diverged says that the update from Step took a coordinate past [Limit].
type Diverged struct {
	Step   int
	Reason scenario.Warning
}

func (d *Diverged) Error() string {
	return fmt.Sprintf("The run diverged at step %d: an estimate passed %g. %s", d.Step+1, Limit, d.Reason.Text)
}

func withinLimit(coordinates []float64) bool {
	return !slices.ContainsFunc(coordinates, func(x float64) bool { return !(math.Abs(x) <= Limit) })
}

func (r *Run) diverged() *Diverged {
	return &Diverged{Step: r.at.K, Reason: r.scenario.Blame(r.at.K)}
}
