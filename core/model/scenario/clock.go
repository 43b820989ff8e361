package scenario

import (
	"hearsay/core/base/calendar"
	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/problem"
)

var (
	clockKey = key.Object("clock", "Clock", "The time of each step, which is shown beside k.", problem.UnitKey, problem.OriginKey, everyKey, timesKey).Show(key.Never)
	everyKey = key.Number("every", "Interval", "The time from one entry of the data to the next.").Above(0).Default(1)
	timesKey = key.List("times", "Times", "The time of each entry of the data, where they are uneven.", key.Real)
)

// readClock is nil for a file without a clock.
func readClock(top field.Object) *calendar.Clock {
	if !clockKey.Given(top) {
		return nil
	}
	section := clockKey.In(top)
	scale, list := problem.ReadScale(section), timesKey.At(section)
	if !list.Exists() {
		return calendar.EvenClock(scale, everyKey.In(section))
	}
	if everyKey.Given(section) {
		everyKey.At(section).Failf(`found both "times" and "every", expected one`)
	}
	var times []float64
	for i, item := range list.Items() {
		if times = append(times, item.Number()); i > 0 && times[i] < times[i-1] {
			item.Expected("a time no earlier than the one before, %g", times[i-1])
		}
		problem.RequireOnCalendar(item, scale, times[i])
	}
	if times == nil {
		list.Expected("at least one time")
	}
	return calendar.ListedClock(scale, times)
}

// TimeAfter is the time of the latest entry of the data that so many steps have seen, or of the
// first before any. It is "" without a clock.
func (s *Scenario) TimeAfter(steps int) string {
	traits := s.Problem.Traits()
	if traits.Recorded && !traits.Endless {
		steps = min(steps, traits.Steps)
	}
	return s.clock.At(max(steps-1, 0) / max(traits.Dwell, 1))
}
