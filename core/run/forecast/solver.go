package forecast

import (
	"math"

	"hearsay/core/base/vec"
)

const (
	// tolerance bounds the relative gap between a leap's prediction and its correction. The error
	// that remains is several times smaller.
	tolerance = 0.004
	// The modes are found anew once log(b/a) has moved this far.
	mostImbalance = 0.25
)

// solver follows a recursion. It takes literal steps while the state changes quickly, and else
// leaps: along the modes, the diagonal of M has a closed form over any stretch, and the rest of the
// recursion is a source that varies slowly. That is predicted from its past, then corrected, and
// the gap between the two sets the length of the next leap.
type solver struct {
	*recursion
	gauge *gauge
	k     int
	state state
	work  float64 // roughly, the multiplications so far

	stride      int
	level       bool // predict a level source, and not its trend
	modes       *modes
	turned      state // the state along the modes; without rows if it has not been worked out
	before, now *knot // now is nil until the recursion has been evaluated at k
}

// knot is the recursion evaluated at one step.
type knot struct {
	k             int
	state, change state
	scatter       float64
	modes         *modes
	source        state // along those modes
}

// enter starts a phase, in which nothing can be predicted from the last.
func (s *solver) enter(r *recursion) {
	*s = solver{recursion: r, gauge: s.gauge, k: s.k, state: s.state, work: s.work}
}

// become goes on under l, which may fuse the estimates.
func (s *solver) become(l learner) {
	if l != s.learner {
		s.state = s.state.fused(s.dim)
		s.enter(newRecursion(l, s.Moments, s.phase))
	}
}

func (s *solver) evaluate(at state, k int) (*knot, state) {
	next, scatter := s.step(at, k)
	s.work += 1e4*float64(1+len(s.phase.Silent)) + float64(s.size()*s.size())*float64(8*s.dim+20)
	return &knot{k: k, state: at, change: next.plus(-1, at), scatter: scatter}, next
}

// advance takes one step or one leap, to step limit at most.
func (s *solver) advance(limit int) {
	length := min(s.stride, limit-s.k, s.steadyFor())
	if worthwhile := max(4, s.holders); s.before == nil || length < worthwhile {
		s.before, s.state = s.evaluate(s.state, s.k)
		s.k, s.stride, s.now, s.turned = s.k+1, max(s.stride, min(s.stride+1, worthwhile)), nil, state{}
		return
	}
	gap := s.leap(length)
	if gap > 1 { // near a steady state, a trend only amplifies the last gap
		s.level = !s.level
	}
	if suggested := int(float64(length) * min(max(0.9/math.Sqrt(gap), 0.2), 2)); gap <= 1 && suggested >= length {
		s.stride = max(s.stride, suggested)
	} else {
		s.stride = suggested
	}
}

// steadyFor is the number of steps over which neither gain falls by more than an eighth.
func (s *solver) steadyFor() int {
	a, b := s.phase.Gains.A, s.phase.Gains.B
	return int(min((float64(s.k)+a.Offset+1e-9)/(8*a.Power), (float64(s.k)+b.Offset+1e-9)/(8*b.Power), math.MaxInt32))
}

// leap goes so many steps on, unless its gap, in tolerances, is above 1.
func (s *solver) leap(length int) (gap float64) {
	cube, end := math.Pow(float64(s.size()), 3), s.k+length
	if s.modes == nil || math.Abs(s.balance(s.k+length/2)-s.modes.balance) > mostImbalance {
		s.modes, s.turned, s.work = s.modesAt(end), state{}, s.work+40*cube
	}
	m := s.modes
	if s.turned.Rows == 0 {
		s.turned = s.state.turned(m.rows, m.columns)
	}
	if s.now == nil {
		s.now, _ = s.evaluate(s.state, s.k)
	}
	s.work += 5 * cube

	first, pass := s.sourceAt(s.now), s.passage(m, s.k, length)
	turned := pass.apply(s.turned, first, s.extrapolate(end))
	predicted := turned.turned(m.columns, m.rows)
	last, _ := s.evaluate(predicted, end)
	a, b := s.gains(end)
	last.modes, last.source = m, m.source(turned, last.change, a, b)
	turned = pass.apply(s.turned, first, last.source)
	corrected := turned.turned(m.columns, m.rows)

	// Variance that feeds on itself multiplies a gap by 1/(1 − feedback), or by the number of steps
	// so far if that is less. In the worst direction the feedback may be well above its mean,
	// at up to a·sup‖H*H‖/2.
	feedback := max(s.feedback(predicted, last.scatter), a*s.gauge.traits.Bound/2)
	gap = s.gauge.gap(predicted, corrected, max(1-feedback, min(0.01, 1/float64(end)), 1e-4)) / tolerance
	if math.IsNaN(gap) {
		return math.Inf(1)
	}
	if gap <= 1 {
		s.k, s.state, s.turned, s.before, s.now = end, corrected, turned, s.now, last
	}
	return gap
}

func (s *solver) sourceAt(at *knot) state {
	if m := s.modes; at.modes != m {
		a, b := s.gains(at.k)
		at.modes, at.source = m, m.source(at.state.turned(m.rows, m.columns), at.change, a, b)
	}
	return at.source
}

// extrapolate is the source at step k, on the line through the last two knots.
func (s *solver) extrapolate(k int) state {
	source, ahead := newState(s.size()), float64(k-s.k)/float64(s.k-s.before.k)
	then, _ := s.gains(k)
	add := func(weight float64, at *knot) {
		a, _ := s.gains(at.k)
		fall := ratio(then, a)
		source.cov().Add(weight*fall*fall, s.sourceAt(at).cov())
		vec.AddScaled(source.mean(), weight*fall, s.sourceAt(at).mean())
	}
	if s.level {
		ahead = 0
	}
	add(1+ahead, s.now)
	add(-ahead, s.before)
	return source
}
