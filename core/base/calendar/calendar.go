// Package calendar says which moment a number stands for, and writes it for people to read.
// Moments have no time zone: they are shown as the file gives them.
package calendar

import (
	"encoding/json"
	"math"
	"time"

	"hearsay/core/base/wording"
)

// Unit is a length of time, by its name in a scenario.
type Unit string

// The units. Years follow the calendar where there are dates, and otherwise have the mean length.
const (
	Second Unit = "second"
	Minute Unit = "minute"
	Hour   Unit = "hour"
	Day    Unit = "day"
	Year   Unit = "year"
)

// Units lists them from the shortest.
var Units = []Unit{Second, Minute, Hour, Day, Year}

var measures = map[Unit]struct {
	seconds float64
	symbol  string
}{
	Second: {1, "s"}, Minute: {60, "min"}, Hour: {3600, "h"}, Day: {86400, "days"}, Year: {365.2425 * 86400, "years"},
}

// Seconds is the length of u.
func (u Unit) Seconds() float64 { return measures[u].seconds }

// Symbol is what follows a number of u.
func (u Unit) Symbol() string { return measures[u].symbol }

// UnitFor is the longest unit of which a span of so many seconds holds at least three.
func UnitFor(seconds float64) Unit {
	best := Second
	for _, u := range Units {
		if seconds >= 3*u.Seconds() {
			best = u
		}
	}
	return best
}

// Kind says how much is known of the moment from which a scale counts.
type Kind int

// The kinds of scale.
const (
	Duration  Kind = iota // nothing, so numbers are lengths of time
	TimeOfDay             // the time on a clock, but not the day
	Date
)

// Scale counts units from an origin. In the zero Scale, numbers are not times.
type Scale struct {
	Unit   Unit
	Kind   Kind
	Origin time.Time // in UTC
}

// IsTime reports whether numbers on s stand for times.
func (s Scale) IsTime() bool { return s.Unit != "" }

const dateAndTime = "2006-01-02T15:04:05"

// From is the scale that counts u from a date, a date and time, or a time of day, as ISO 8601
// writes them. Without an origin it measures durations.
func (u Unit) From(origin string) (s Scale, ok bool) {
	if origin == "" {
		return Scale{Unit: u}, true
	}
	for layout, kind := range map[string]Kind{
		time.DateOnly: Date, "2006-01-02T15:04": Date, dateAndTime: Date, "15:04": TimeOfDay, time.TimeOnly: TimeOfDay,
	} {
		if t, err := time.Parse(layout, origin); err == nil {
			return Scale{u, kind, t}, true
		}
	}
	return s, false
}

// MarshalJSON writes s as a scenario does.
func (s Scale) MarshalJSON() ([]byte, error) {
	const fraction = ".999999999"
	origin := ""
	switch {
	case s.Kind == TimeOfDay:
		origin = s.Origin.Format(time.TimeOnly + fraction)
	case s.Kind == Date && s.Origin.Equal(s.Origin.Truncate(24*time.Hour)):
		origin = s.Origin.Format(time.DateOnly)
	case s.Kind == Date:
		origin = s.Origin.Format(dateAndTime + fraction)
	}
	return json.Marshal(struct {
		Unit   Unit   `json:"unit,omitempty"`
		Origin string `json:"origin,omitempty"`
	}{s.Unit, origin})
}

// Reaches reports whether x stands for a moment in the years 0 to 9999, or for a duration.
func (s Scale) Reaches(x float64) bool {
	year := float64(s.Origin.Year()) + x*s.Unit.Seconds()/Year.Seconds()
	return s.Kind == Duration || (year > -1 && year < 10_000)
}

// Time is the moment that x stands for, to the microsecond.
func (s Scale) Time(x float64) time.Time {
	from, seconds := s.Origin, x*s.Unit.Seconds()
	if s.Unit == Year {
		years := math.Floor(x)
		from = s.Origin.AddDate(int(years), 0, 0)
		seconds = (x - years) * secondsBetween(from, s.Origin.AddDate(int(years)+1, 0, 0))
	}
	return time.UnixMicro(from.UnixMicro() + int64(math.Round(seconds*1e6))).UTC()
}

// Number is the inverse of [Scale.Time].
func (s Scale) Number(t time.Time) float64 {
	if s.Unit != Year {
		return secondsBetween(s.Origin, t) / s.Unit.Seconds()
	}
	years := t.Year() - s.Origin.Year()
	if s.Origin.AddDate(years, 0, 0).After(t) {
		years--
	}
	from := s.Origin.AddDate(years, 0, 0)
	return float64(years) + secondsBetween(from, t)/secondsBetween(from, s.Origin.AddDate(years+1, 0, 0))
}

// secondsBetween is not limited to 292 years, as a [time.Duration] is.
func secondsBetween(from, to time.Time) float64 {
	return float64(to.Unix()-from.Unix()) + float64(to.Nanosecond()-from.Nanosecond())/1e9
}

// Text writes x finely enough to tell apart moments that are so many seconds from each other.
func (s Scale) Text(x, resolution float64) string {
	if s.Kind == Duration {
		seconds := x * s.Unit.Seconds()
		unit := UnitFor(math.Abs(seconds))
		digits := 1 + math.Ceil(math.Log10(math.Abs(seconds)/resolution))
		return wording.Exact(wording.Round(seconds/unit.Seconds(), int(max(3, min(digits, 15))))) + " " + unit.Symbol()
	}
	const date = "2 Jan 2006"
	clock, step := "15:04", time.Minute
	switch {
	case resolution >= Day.Seconds() && s.Kind == Date:
		return s.Time(x).Round(time.Minute).Format(date)
	case resolution < 1e-3:
		clock, step = "15:04:05.000000", time.Microsecond
	case resolution < 1:
		clock, step = "15:04:05.000", time.Millisecond
	case resolution < Minute.Seconds():
		clock, step = time.TimeOnly, time.Second
	}
	if s.Kind == Date {
		clock = date + ", " + clock
	}
	return s.Time(x).Round(step).Format(clock)
}
