package gain

// Clock gives the gains of successive steps without a power at each. It is a function of the step
// alone, and agrees with [Schedule.At] to rounding.
type Clock struct {
	schedule Schedule
	anchor   int     // a multiple of anchorEvery
	value    float64 // the gain at anchor
	binomial [7]float64
}

const anchorEvery = 32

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
	anchor := k &^ (anchorEvery - 1)
	base := float64(anchor) + c.schedule.Offset
	if base < 64*anchorEvery*(1+c.schedule.Power) {
		return c.schedule.At(k)
	}
	if anchor != c.anchor {
		c.anchor, c.value = anchor, c.schedule.At(anchor)
	}
	d, b := float64(k-anchor)/base, &c.binomial
	return c.value + c.value*d*(b[0]+d*(b[1]+d*(b[2]+d*(b[3]+d*(b[4]+d*(b[5]+d*b[6]))))))
}
