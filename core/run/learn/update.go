package learn

import "hearsay/core/base/vec"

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
			r.failure = r.diverged()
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
