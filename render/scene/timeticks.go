package scene

import (
	"math"
	"strconv"
	"time"

	"hearsay/core/base/calendar"
)

// durationTicks are round numbers in the unit that suits the span, which the title names.
func (a *axis) durationTicks(n float64) ([]tick, string) {
	unit := calendar.UnitFor(a.length() * a.time.Unit.Seconds())
	ratio := a.time.Unit.Seconds() / unit.Seconds()
	converted := axis{span: span{ratio * a.lo, ratio * a.hi}, title: a.title + " (" + unit.Symbol() + ")"}
	ticks, title := converted.ticks(n)
	for i := range ticks {
		ticks[i].value /= ratio
	}
	return ticks, title
}

// calendarTicks fall on round moments. Each names the largest part of the date that starts there,
// as in Nov, Dec, 2021, Feb, and the title adds what no tick says.
func (a *axis) calendarTicks(n float64) (ticks []tick, title string) {
	from, to := a.time.Time(a.lo), a.time.Time(a.hi)
	moments := roundMoments(from, to, a.length()*a.time.Unit.Seconds()/n)
	for finer := 1.5; len(moments) < 2 && finer < 6; finer *= 1.5 { // one tick alone gives no scale
		moments = roundMoments(from, to, a.length()*a.time.Unit.Seconds()/n/finer)
	}
	clock := "15:04"
	for _, t := range moments {
		if t.Second() != 0 || t.Nanosecond() != 0 {
			clock = "15:04:05.999999"
		}
	}
	if a.time.Kind == calendar.TimeOfDay {
		for _, t := range moments {
			ticks = append(ticks, tick{value: a.time.Number(t), text: t.Format(clock)})
		}
		return ticks, a.title
	}
	byMonths := len(moments) > 1 && moments[1].Sub(moments[0]) >= 28*day
	unsaid := "2 Jan 2006"
	for _, t := range moments {
		layout := "2 Jan"
		switch {
		case !t.Equal(t.Truncate(day)):
			layout = clock
		case t.YearDay() == 1:
			ticks, unsaid = append(ticks, tick{value: a.time.Number(t), text: strconv.Itoa(t.Year())}), ""
			continue
		case byMonths:
			layout = "Jan"
		}
		if layout != clock && unsaid != "" {
			unsaid = "2006"
		}
		ticks = append(ticks, tick{value: a.time.Number(t), text: t.Format(layout)})
	}
	if unsaid == "" || len(moments) == 0 {
		return ticks, a.title
	}
	return ticks, a.title + " (" + moments[0].Format(unsaid) + ")"
}

const day = 24 * time.Hour

// roundMoments are those from one time to another, about so many seconds apart or more.
func roundMoments(from, to time.Time, apart float64) (moments []time.Time) {
	keep := func(t time.Time) {
		if !t.Before(from) && !t.After(to) {
			moments = append(moments, t)
		}
	}
	if step := clockStep(apart); step > 0 {
		for t := from.Truncate(step); !t.After(to); t = t.Add(step) {
			keep(t)
		}
		return moments
	}
	months, days := calendarStep(apart / day.Seconds())
	first := (12*from.Year() + int(from.Month()) - 1) / months * months
	for month := first; month < 12*to.Year()+int(to.Month()); month += months {
		start := time.Date(0, time.Month(month+1), 1, 0, 0, 0, 0, time.UTC)
		length := start.AddDate(0, 1, -1).Day()
		for passed := 0; passed == 0 || passed+(2*days+2)/3 <= length; passed += days { // none crowds the next month's first
			keep(start.AddDate(0, 0, passed))
		}
	}
	return moments
}

// clockStep is the least round step of at least so many seconds, or 0 if that is over half a day.
func clockStep(seconds float64) time.Duration {
	if seconds < 1 {
		return time.Duration(math.Round(1e6*roundUp(max(seconds, 1e-6)))) * time.Microsecond
	}
	const minute, hour = 60, 3600
	for _, step := range [...]time.Duration{1, 2, 5, 10, 15, 30, minute, 2 * minute, 5 * minute, 10 * minute, 15 * minute, 30 * minute, hour, 2 * hour, 3 * hour, 6 * hour, 12 * hour} {
		if float64(step) >= seconds {
			return step * time.Second
		}
	}
	return 0
}

// calendarStep takes every so many months, and every so many days within each.
func calendarStep(leastDays float64) (months, days int) {
	const month = 31
	for _, step := range [...][2]int{{1, 1}, {1, 2}, {1, 7}, {1, 14}, {1, month}, {2, month}, {3, month}, {6, month}} {
		if float64(step[0]*step[1]) >= leastDays {
			return step[0], step[1]
		}
	}
	return 12 * int(roundUp(max(1, leastDays/366))), month
}
