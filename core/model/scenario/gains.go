package scenario

import (
	"hearsay/core/base/field"
	"hearsay/core/model/gain"
	"hearsay/core/model/problem"
)

// maxOffset and maxPower bound a gain's keys, so that every gain is finite.
const (
	maxOffset = 1e12
	maxPower  = 10
)

// readGains fills in what the file leaves out, so that no step can amplify an error:
// a(0)·sup‖H*H‖ + b(0)·λmax = 1.5, below 2.
func readGains(v field.Value, traits *problem.Traits, lambdaMax float64) gain.Pair {
	section := v.Or("{}").Object("a", "b")
	givenA, givenB := section.Get("a"), section.Get("b")
	usual := gain.Schedule{Offset: 100, Power: 0.6}
	if traits.Gain != nil {
		usual = *traits.Gain
	}
	a, b := readSchedule(givenA, usual), readSchedule(givenB, usual)
	if !givenA.Exists() {
		a.Offset, a.Power = b.Offset, b.Power
	}
	if !givenB.Exists() {
		b.Offset, b.Power = a.Offset, a.Power
	}
	if !hasScale(givenA) && traits.Gain == nil {
		a = a.Through(0, safeA(traits.Bound))
	}
	if !hasScale(givenB) {
		b = b.Through(0, safeB(lambdaMax))
	}
	return gain.Pair{A: a, B: b}
}

func hasScale(schedule field.Value) bool { return schedule.Or("{}").Pick("scale").Has("scale") }

func safeA(bound float64) float64 { return 0.5 * reciprocal(bound) }

func safeB(lambdaMax float64) float64 { return reciprocal(lambdaMax) }

// reciprocal is 1/x, kept finite. Where x is 0 the gain multiplies nothing, and any value will do.
func reciprocal(x float64) float64 {
	if x == 0 {
		return 1
	}
	return 1 / max(x, 1e-150)
}

// reviseGains applies an event's gains; what it leaves out stays as it was.
func reviseGains(v field.Value, before gain.Pair) gain.Pair {
	section := v.Or("{}").Object("a", "b")
	return gain.Pair{A: readSchedule(section.Get("a"), before.A), B: readSchedule(section.Get("b"), before.B)}
}

// readSchedule is s with the keys that v gives.
func readSchedule(v field.Value, s gain.Schedule) gain.Schedule {
	if v.Exists() && !v.IsObject() {
		v.Expected(`{"scale", "offset", "power"}, for scale / (k + offset)^power; a constant gain has power 0`)
	}
	section := v.Or("{}").Object("scale", "offset", "power")
	if scale := section.Get("scale"); scale.Exists() {
		s.Scale = scale.AtLeast(0)
	}
	if offset := section.Get("offset"); offset.Exists() {
		s.Offset = offset.Between(0, maxOffset)
	}
	if power := section.Get("power"); power.Exists() {
		s.Power = power.Between(0, maxPower)
	}
	if s.Offset < 1e-9 && s.Power > 0 {
		section.Get("offset").Expected("an offset of at least 1e-9: k starts at 0, so 1/k is written with offset 1")
	}
	return s
}
