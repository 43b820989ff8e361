package scenario

import (
	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/gain"
)

// maxPower bounds a gain's power, so that every gain is finite.
const maxPower = 10

var (
	gainsKey = key.Object("gains", "Gains", "Each is scale / (k + offset)^power. Left out, they are chosen so that no step amplifies an error.", aKey, bKey)
	aKey     = key.Object("a", "Innovation gain a", "How far a node moves towards its own observation.",
		scaleKey.Help("Left out, a(0) = 0.5 / sup‖H*H‖, or half that while f₀ moves; for Kouritzin's problem, 1 where 1/k works.").LogSliderIn("a", 0.001, 10), offsetKey, powerKey.Gist("power %s"))
	bKey = key.Object("b", "Consensus gain b", "How far a node moves towards its neighbours.",
		scaleKey.Help("Left out, b(0) = 1 / λmax.").LogSliderIn("b", 0.001, 10), offsetKey, powerKey)

	scaleKey  = key.Number("scale", "Scale", "").AtLeast(0)
	offsetKey = key.Number("offset", "Offset", "Delays the decay. Left out, 100; for Kouritzin's problem, 1 where 1/k works.").Between(0, gain.MaxOffset).LogSlider(1, 1e4)
	powerKey  = key.Number("power", "Power", "The theorem needs one power for both gains, above ½ and at most 1; 0 is constant. Left out, 0.6; for Kouritzin's problem, 1; while f₀ moves, 0.").
			Between(0, maxPower).Slider(0, 2)
)

// givenGains is a "gains" section, of the file or of an event.
type givenGains struct{ a, b givenSchedule }

// givenSchedule has the keys that the file gives, and nil for the others.
type givenSchedule struct {
	exists               bool
	scale, offset, power *float64
}

func readGains(v field.Value) givenGains {
	section := gainsKey.Read(v)
	return givenGains{readSchedule(aKey, section), readSchedule(bKey, section)}
}

func readSchedule(schedule key.Key[field.Object], gains field.Object) givenSchedule {
	v := schedule.At(gains)
	if v.Exists() && !v.IsObject() {
		v.Expected(`{"scale", "offset", "power"}, for scale / (k + offset)^power; a constant gain has power 0`)
	}
	section := schedule.Read(v)
	given := func(k key.Key[float64]) *float64 {
		if !k.Given(section) {
			return nil
		}
		return new(k.In(section))
	}
	return givenSchedule{v.Exists(), given(scaleKey), given(offsetKey), given(powerKey)}
}

// leastOffset keeps a decaying gain finite at k = 0.
const leastOffset = 1e-9

// requireFinite refuses the section v if the gains that it results in are infinite at k = 0.
func requireFinite(v field.Value, gains gain.Pair) {
	check := func(name string, s gain.Schedule) {
		if s.Offset < leastOffset && s.Power > 0 {
			v.Key(name).Key("offset").Expected("an offset of at least 1e-9: k starts at 0, so 1/k is written with offset 1")
		}
	}
	if v.Key("a").Exists() {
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
	given    bool           // some phase has given a gain
}

// nextGains is the gains of a phase that follows g, or that is the first. What an event leaves out
// stays as it was, but a default b follows the largest λmax so far, and where no gain has been given
// the defaults follow an f₀ that starts or stops moving.
func (s *Scenario) nextGains(g gainsSoFar, index int, given givenGains) gainsSoFar {
	phase := &s.Phases[index]
	if index == 0 || !g.given && s.moves(phase) != s.moves(&s.Phases[index-1]) {
		g.Pair = s.withDefaults(given, phase)
		first := g.B
		g.defaultB = &first
	} else {
		g.A, g.B = given.a.over(g.A), given.b.over(g.B)
	}
	if g.given = g.given || given.a.exists || given.b.exists; given.b.scale != nil {
		g.defaultB = nil
	}
	if g.defaultB != nil {
		g.B.Scale = s.scaledB(*g.defaultB, phase.ceiling).Scale
	}
	return g
}

// followGains works out each phase's gains, whose defaults depend on the problem and on the largest
// λmax reached so far.
func (s *Scenario) followGains() {
	var soFar gainsSoFar
	for i := range s.Phases {
		soFar = s.nextGains(soFar, i, s.Phases[i].given)
		s.Phases[i].Gains = soFar.Pair
	}
}
