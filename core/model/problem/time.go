package problem

import (
	"hearsay/core/base/calendar"
	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/seq"
	"hearsay/core/model/stream"
)

// The keys of a time scale, which [ReadScale] reads.
var (
	UnitKey   = key.Enum("unit", "Unit of time", "What 1 stands for. Years follow the calendar.", unitNames...).Default(string(calendar.Second))
	OriginKey = key.Text("origin", "Origin", "The moment that 0 stands for: 2020-01-31, 2020-01-31T09:30:00 or 09:30:00. Left out, numbers are durations.")
)

// TimeKey declares what [ReadTimes] reads.
var TimeKey = key.Object("time", "Time axes", "The axes whose numbers stand for times.", timeAxisKeys[0], timeAxisKeys[1]).Show(key.Never)

var timeAxisKeys = [2]key.Key[field.Object]{
	key.Object("x", "x as time", "", UnitKey, OriginKey),
	key.Object("y", "y as time", "", UnitKey, OriginKey),
}

var unitNames = seq.Map(calendar.Units, func(unit calendar.Unit) string { return string(unit) })

// ReadScale reads a unit of time and its origin.
func ReadScale(o field.Object) calendar.Scale {
	scale, ok := calendar.Unit(UnitKey.In(o)).From(OriginKey.Or(o, ""))
	if !ok {
		OriginKey.At(o).Expected(`a date, a date and time, or a time of day, with no zone: "2020-01-31", "2020-01-31T09:30:00" or "09:30:00"`)
	}
	return scale
}

// RequireOnCalendar refuses v unless x stands for a moment that can be written.
func RequireOnCalendar(v field.Value, scale calendar.Scale, x float64) {
	if !scale.Reaches(x) {
		v.Failf("%g %ss from the origin is outside the years 0 to 9999", x, scale.Unit)
	}
}

// ReadTimes reads which axes of a domain are times, from a problem's section.
func ReadTimes(section field.Object, domain stream.Domain) (scales [2]calendar.Scale) {
	axes := TimeKey.In(section)
	for axis, axisKey := range timeAxisKeys {
		if !axisKey.Given(axes) {
			continue
		}
		if axis >= domain.Axes {
			axisKey.At(axes).Failf("the domain is a line, so it has no y")
		}
		scales[axis] = ReadScale(axisKey.In(axes))
		RequireOnCalendar(axisKey.At(axes), scales[axis], domain.Lo[axis])
		RequireOnCalendar(axisKey.At(axes), scales[axis], domain.Hi[axis])
	}
	return scales
}
