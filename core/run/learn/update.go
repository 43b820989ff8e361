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
		r.learner(s)
		if (s.K < r.watched || s.K%lookEvery == 0 || s.K+1 == end) && !r.mayGoOn() {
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

// lookEvery is the number of steps from one look at the size of the estimates to the next, while they are modest.
const lookEvery = 16

// mayGoOn reports whether the estimates just made are within the limit. If not, it leaves the run at
// its last good step. Large estimates are watched at every step, as are the first of a phase.
func (r *Run) mayGoOn() bool {
	const modest = 1e100
	k, next := r.at.K, r.at.Next
	if !(vec.Dot(next, next) <= modest) {
		r.watched = max(r.watched, k+1+lookEvery)
		if !withinLimit(next) {
			r.stop()
			return false
		}
	}
	r.good = k + 1
	return true
}

// stop ends the run at this step or, if the limit was passed in a leap that nobody watched, finds
// the step by watching the run from its start.
func (r *Run) stop() {
	k := r.at.K
	if r.good == k {
		r.failure = &Diverged{Step: k, Reason: r.scenario.Blame(k)}
		return
	}
	r.Restart()
	r.watched = k + 1
	_ = r.AdvanceTo(k + 1) // it sets r.failure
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
