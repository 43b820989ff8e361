package scenario

import (
	"hearsay/core/base/field"
	"hearsay/core/model/gain"
)

// maxOffset and maxPower bound a gain's keys, so that every gain is finite.
const (
	maxOffset = 1e12
	maxPower  = 10
)

// givenGains is a "gains" section, of the file or of an event.
type givenGains struct{ a, b givenSchedule }

// givenSchedule has the keys that the file gives, and nil for the others.
type givenSchedule struct {
	exists               bool
	scale, offset, power *float64
}

func readGains(v field.Value) givenGains {
	section := v.Or("{}").Object("a", "b")
	return givenGains{readSchedule(section.Get("a")), readSchedule(section.Get("b"))}
}

func readSchedule(v field.Value) givenSchedule {
	if v.Exists() && !v.IsObject() {
		v.Expected(`{"scale", "offset", "power"}, for scale / (k + offset)^power; a constant gain has power 0`)
	}
	section, given := v.Or("{}").Object("scale", "offset", "power"), givenSchedule{exists: v.Exists()}
	if section.Has("scale") {
		scale := section.Get("scale").AtLeast(0)
		given.scale = &scale
	}
	if section.Has("offset") {
		offset := section.Get("offset").Between(0, maxOffset)
		given.offset = &offset
	}
	if section.Has("power") {
		power := section.Get("power").Between(0, maxPower)
		given.power = &power
	}
	return given
}

// requireFinite refuses the section v if the gains that it results in are infinite at k = 0.
func requireFinite(v field.Value, gains gain.Pair) {
	check := func(name string, s gain.Schedule) {
		if s.Offset < 1e-9 && s.Power > 0 {
			v.Or("{}").Pick(name).Get(name).Or("{}").Pick("offset").Get("offset").
				Expected("an offset of at least 1e-9: k starts at 0, so 1/k is written with offset 1")
		}
	}
	if v.Or("{}").Pick("a").Has("a") {
		check("a", gains.A)
	}
	check("b", gains.B)
}

// whole is s with every key given.
func whole(s gain.Schedule) givenSchedule { return givenSchedule{true, &s.Scale, &s.Offset, &s.Power} }

// over is s with the keys that g gives.
func (g givenSchedule) over(s gain.Schedule) gain.Schedule {
	if g.scale != nil {
		s.Scale = *g.scale
	}
	if g.offset != nil {
		s.Offset = *g.offset
	}
	if g.power != nil {
		s.Power = *g.power
	}
	return s
}

// gainsSoFar follows the gains from phase to phase.
type gainsSoFar struct {
	gain.Pair
	defaultB *gain.Schedule // b as the run began, while nothing has given its scale
}

// nextGains is the gains of a phase that follows g, or that is the first. What an event leaves out
// stays as it was, but a default b follows the largest λmax so far.
func (s *Scenario) nextGains(g gainsSoFar, phase int, given givenGains) gainsSoFar {
	ceiling := s.Phases[phase].ceiling
	if phase == 0 {
		g.Pair = s.withDefaults(given, ceiling)
		first := g.B
		g.defaultB = &first
	} else {
		g.A, g.B = given.a.over(g.A), given.b.over(g.B)
	}
	if given.b.scale != nil {
		g.defaultB = nil
	}
	if g.defaultB != nil {
		g.B.Scale = g.defaultB.Through(0, safeB(ceiling)).Scale
	}
	return g
}
