package learn

import (
	"fmt"
	"math"
	"slices"

	"hearsay/core/base/vec"
	"hearsay/core/model/scenario"
)

// advanceInPhase makes the updates up to step end, or up to one that passes the limit.
func (r *Run) advanceInPhase(end int) {
	s := &r.at
	for s.K < end {
		a := r.a.At(s.K)
		b := a
		if !r.equalGains {
			b = r.b.At(s.K)
		}
		s.Sensors.Observe(s.K)
		s.Innovation.Gain, s.Innovation.Estimates = a, s.Now
		s.Begin(s.K, b)
		// No coordinate is past the limit while the sum of all their squares is within its square.
		if squares := r.learner(s); !(squares <= Limit*Limit) && !withinLimit(s.Next) {
			r.failure = &Diverged{Step: s.K, Reason: r.scenario.Blame(s.K)}
			return
		}
		r.sent.Add(1, s.Sent)
		if r.average != nil { // f̄ ← f̄ + 2(f(k+1) − f̄)/(k + 2)
			share := 2 / float64(s.K+2)
			vec.Scale(r.average, 1-share, r.average)
			vec.AddScaled(r.average, share, s.Next)
		}
		s.K, s.Now, s.Next = s.K+1, s.Next, s.Now
	}
}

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
