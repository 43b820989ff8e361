package calendar

import (
	"time"
)

// Clock gives each row of a record its time.
type Clock struct {
	scale      Scale
	at         func(row int) float64
	resolution float64 // in seconds
}

// EvenClock puts row k at k × every.
func EvenClock(scale Scale, every float64) *Clock {
	at := func(row int) float64 { return float64(row) * every }
	return &Clock{scale, at, scale.resolution([]float64{0, every})}
}

// ListedClock puts row k at times[k], and stops at the last.
func ListedClock(scale Scale, times []float64) *Clock {
	at := func(row int) float64 { return times[min(row, len(times)-1)] }
	return &Clock{scale, at, scale.resolution(times)}
}

// At is the time of a row. It is "" for a nil clock, and past the calendar's end.
func (c *Clock) At(row int) string {
	if c == nil {
		return ""
	}
	x := c.at(row)
	if !c.scale.Reaches(x) {
		return ""
	}
	return c.scale.Text(x, c.resolution)
}

// resolution is the least gap between the times, in seconds. It is under a day unless they all
// fall at midnight or count years, since the hour of a daily reading is worth showing.
func (s Scale) resolution(times []float64) float64 {
	least := Day.Seconds()
	for i, x := range times {
		if s.Kind == Date && s.Unit != Year && !s.isMidnight(x) {
			least = min(least, Hour.Seconds())
		}
		if i > 0 && x > times[i-1] {
			gap := (x - times[i-1]) * s.Unit.Seconds()
			least = min(least, gap*(1+1e-3)) // a minute written in days falls a little short
		}
	}
	return max(least, 1e-9)
}

func (s Scale) isMidnight(x float64) bool {
	hour, minute, _ := s.Time(x).Round(time.Minute).Clock()
	return hour == 0 && minute == 0
}
