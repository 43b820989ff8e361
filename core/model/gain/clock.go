package gain

// Clock gives the gains of successive steps without a power at each, which in WebAssembly is slow
// enough to show in a small network. It is a function of the step alone, and agrees with
// [Schedule.At] to rounding.
type Clock struct {
	schedule Schedule
	anchor   int     // a multiple of anchorEvery
	value    float64 // the gain at anchor
	perStep  float64 // δ of one step
	binomial [7]float64
}

const anchorEvery = 128

// NewClock is the clock of s.
func NewClock(s Schedule) Clock {
	clock := Clock{schedule: s, anchor: -1}
	term := 1.0
	for n := range clock.binomial {
		term *= (-s.Power - float64(n)) / float64(n+1)
		clock.binomial[n] = term
	}
	return clock
}

// At is the gain of step k: that of the anchor times (1 + δ)^−power, by the binomial series.
func (c *Clock) At(k int) float64 {
	if anchor := k &^ (anchorEvery - 1); anchor != c.anchor {
		base := float64(anchor) + c.schedule.Offset
		if base < 64*anchorEvery*(1+c.schedule.Power) {
			return c.schedule.At(k)
		}
		c.anchor, c.value, c.perStep = anchor, c.schedule.At(anchor), 1/base
	}
	d, b := float64(k-c.anchor)*c.perStep, &c.binomial
	d2 := d * d
	return c.value + c.value*d*((b[0]+d*b[1])+d2*((b[2]+d*b[3])+d2*(b[4]+d*b[5]+d2*b[6])))
}
