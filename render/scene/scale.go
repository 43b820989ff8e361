package scene

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"hearsay/core/base/calendar"
	"hearsay/core/model/geometry"
)

// span is a range of values.
type span struct{ lo, hi float64 }

// nothing is the span that holds no value yet.
var nothing = span{math.Inf(1), math.Inf(-1)}

func (s span) empty() bool     { return s.lo > s.hi }
func (s span) length() float64 { return s.hi - s.lo }
func (s span) middle() float64 { return s.lo + s.length()/2 }
func (s span) reach() float64  { return max(math.Abs(s.lo), math.Abs(s.hi)) }

func (s span) with(values ...float64) span {
	for _, v := range values {
		if v < s.lo {
			s.lo = v
		}
		if v > s.hi {
			s.hi = v
		}
	}
	return s
}

// padded adds a fraction of the length at each end. A span too short to divide gets room around it.
func (s span) padded(fraction float64) span {
	switch {
	case s.empty() || s.reach() < 1e-290:
		return span{-1, 1}
	case s.length() < 1e-14*s.reach():
		return span{s.lo - s.reach()/2, s.hi + s.reach()/2}
	}
	return span{s.lo - fraction*s.length(), s.hi + fraction*s.length()}
}

// holding keeps s while the values pass it by no more than slack times its length, and otherwise
// stretches the end that they pass, by powers of four. An axis made so stands still in playback.
func (s span) holding(values span, slack float64) span {
	stretch := func(excess float64) float64 {
		if excess <= slack*s.length() {
			return 0
		}
		fours := max(-1, math.Ceil((math.Log2(excess)-math.Log2(s.length()))/2))
		return math.Exp2(math.Log2(s.length()) + 2*fours)
	}
	return span{s.lo - stretch(s.lo-values.lo), s.hi + stretch(values.hi-s.hi)}
}

// rounded widens s to multiples of a round step.
func (s span) rounded() span {
	s = s.padded(0.04)
	step := roundUp(s.length() / 6)
	return span{step * math.Floor(s.lo/step), step * math.Ceil(s.hi/step)}
}

// roundUp is the least of 1, 2 or 5 times a power of ten that is at least v.
func roundUp(v float64) float64 {
	power := math.Pow10(decade(v))
	for _, m := range []float64{1, 2, 5} {
		if m*power >= v*(1-1e-9) {
			return m * power
		}
	}
	return 10 * power
}

// decade is ⌊log₁₀ v⌋, right at exact powers of ten too.
func decade(v float64) int { return int(math.Floor(math.Log10(v) + 1e-9)) }

// axis maps values to fractions of a plot's side.
type axis struct {
	span
	log   bool
	title string
	names []string       // label the values 0, 1, … in place of numbers
	time  calendar.Scale // what the values stand for, if they are times

	ownTicks func(n float64) []tick // in place of the usual ones
}

func linearAxis(title string, s span) axis { return axis{span: s.padded(0), title: title} }

// inputAxis is the x (0) or y (1) of a space, over a span.
func inputAxis(space geometry.Space, which int, s span) axis {
	a := linearAxis(cmp.Or([2]string{space.Labels.X, space.Labels.Y}[which], "xy"[which:][:1]), s)
	a.time = space.Times[which]
	return a
}

// logAxis needs 0 < s.lo < s.hi.
func logAxis(title string, s span) axis { return axis{span: s, log: true, title: title} }

func namedAxis(title string, names []string) axis {
	return axis{span: span{-0.5, float64(len(names)) - 0.5}, title: title, names: names}
}

// fraction is 0 at lo and 1 at hi. It is bounded, so that far values and log 0 stay finite.
func (a *axis) fraction(v float64) float64 {
	const far = 1e6
	var t float64
	if a.log {
		t = (math.Log(v) - math.Log(a.lo)) / (math.Log(a.hi) - math.Log(a.lo))
	} else {
		t = (v - a.lo) / (a.hi - a.lo)
	}
	if t > far {
		return far
	}
	if t > -far {
		return t
	}
	return -far
}

func (a *axis) value(fraction float64) float64 {
	if a.log {
		return math.Exp(math.Log(a.lo) + fraction*(math.Log(a.hi)-math.Log(a.lo)))
	}
	return a.lo + fraction*a.length()
}

// exact writes v with enough digits to tell apart the values on this axis.
func (a *axis) exact(v float64) string {
	if a.time.IsTime() {
		return a.time.Text(v, a.length()*a.time.Unit.Seconds()/2000)
	}
	return significant(v, min(17, 6+max(0, decade(a.reach()/a.length()))))
}

// tick is a labelled value.
type tick struct {
	value          float64
	text, exponent string
}

// ticks returns about n round values or fewer, and the title, which names any offset taken off them.
func (a *axis) ticks(n float64) ([]tick, string) {
	n = max(n, 2)
	switch {
	case a.ownTicks != nil:
		return a.ownTicks(n), a.title
	case a.names != nil:
		var ticks []tick
		for i := 0; i < len(a.names); i += int(math.Ceil(float64(len(a.names)) / n)) {
			ticks = append(ticks, tick{value: float64(i), text: a.names[i]})
		}
		return ticks, a.title
	case a.log:
		return a.decades(n), a.title
	case a.time.IsTime() && a.time.Kind == calendar.Duration:
		return a.durationTicks(n)
	case a.time.IsTime():
		return a.calendarTicks(n)
	}
	offset, title := 0.0, a.title
	if a.reach() > 1e5*a.length() {
		power := math.Pow10(decade(a.length()) + 2)
		offset = power * math.Round(a.lo/power)
		sign := " − "
		if offset < 0 {
			sign = " + "
		}
		title += sign + significant(math.Abs(offset), decade(a.reach()/power)+1)
	}
	return roundTicks(span{a.lo - offset, a.hi - offset}, offset, n), title
}

func roundTicks(s span, offset, n float64) (ticks []tick) {
	step := roundUp(s.length() / n)
	if math.Floor(s.hi/step) <= math.Ceil(s.lo/step) { // one tick alone gives no scale
		step = roundUp(step / 2.6)
	}
	exponent := decade(s.reach())
	if exponent > -4 && exponent < 6 {
		exponent = 0
	}
	unit := math.Pow10(exponent)
	for i := math.Ceil(s.lo/step - 1e-6); i <= s.hi/step+1e-6; i++ {
		t := tick{value: offset + i*step, text: "0"}
		if i != 0 {
			t.text = minus(strconv.FormatFloat(i*step/unit, 'f', max(0, exponent-decade(step)), 64))
			if exponent != 0 {
				t.text, t.exponent = t.text+"×10", minus(strconv.Itoa(exponent))
			}
		}
		ticks = append(ticks, t)
	}
	return ticks
}

func (a *axis) decades(n float64) (ticks []tick) {
	first, last := -decade(1/a.lo), decade(a.hi)
	stride := 1
	if needed := float64(last-first) / n; needed > 1 {
		stride = int(roundUp(needed))
	}
	for e := first; e <= last; e++ {
		if e%stride != 0 {
			continue
		}
		t := tick{value: math.Pow10(e), text: "10", exponent: minus(strconv.Itoa(e))}
		if e == 0 || e == 1 {
			t.text, t.exponent = "10"[:e+1], ""
		}
		ticks = append(ticks, t)
	}
	return ticks
}

func minus(number string) string { return strings.Replace(number, "-", "−", 1) }
