package scenario

import (
	"slices"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/problem"
)

var truthKey = key.Value("truth", "Truth", "The new f₀, in any form that the problem's own truth can take.").With("type", `["string","array","object"]`)

// setTruths gives each phase its f₀. The sections are the "truth" of each event, if any.
func (s *Scenario) setTruths(sections []field.Value) {
	movable, isMovable := s.Problem.(problem.Movable)
	s.Phases[0].Truth = s.Problem.Traits().Moving
	for i, section := range sections {
		phase := &s.Phases[i+1]
		if !section.Exists() {
			phase.Truth = s.Phases[i].Truth
		} else if isMovable {
			phase.Truth = movable.ReadTruth(section, phase.Step)
		}
		if section.Exists() && phase.Truth == nil {
			section.Failf(`an event can change only a truth that is known, and this problem has none; give it a "truth" too`)
		}
	}
}

// HasNorm reports whether ‖f − f₀‖ is known at every step.
func (s *Scenario) HasNorm() bool {
	return s.Problem.Traits().Coordinates != nil && !slices.ContainsFunc(s.Phases, func(p Phase) bool { return p.Truth != nil && !p.Truth.HasCoordinates() })
}

// TruthAt is f₀(k), which step k observes and by which its estimates are judged.
func (s *Scenario) TruthAt(k int) problem.Target {
	if truth := s.PhaseAt(k).Truth; truth != nil {
		return truth.At(k)
	}
	traits := s.Problem.Traits()
	return problem.Target{Values: traits.Truth, Coordinates: traits.Coordinates, Remainder: traits.Remainder}
}

// UnsteadyTruth words what keeps f₀ from being the problem's fixed one up to step k, or is "".
func (s *Scenario) UnsteadyTruth(k int) string {
	switch truth := s.PhaseAt(k).Truth; {
	case truth == nil:
		return ""
	case truth == s.PhaseAt(0).Truth && !truth.Moves():
		return "an f₀ that an event sets"
	}
	return "a moving f₀"
}

// moves reports whether f₀ changes throughout a phase: by its formula, or as readings that are replayed in time.
func (s *Scenario) moves(p *Phase) bool {
	return p.Truth != nil && p.Truth.Moves() || s.Problem.Traits().Dwell > 1
}

// lag says why the run will fall ever further behind an f₀ that moves, or is nil.
func (s *Scenario) lag() *Warning {
	const text = "What the nodes observe changes with time, but %s, so the estimates will follow it ever more slowly."
	for k := 0; k < s.Steps; k = s.NextEvent(k) {
		switch phase := s.PhaseAt(k); {
		case !s.moves(phase):
		case s.advice.A == 0 || s.Learner.Average:
			return new(warningf(text, "the learner “"+s.Learner.Name()+"” never forgets"))
		case phase.Gains.A.Power > 0:
			warning, tracking := warningf(text, "the gain a shrinks"), s.withDefaults(givenGains{}, phase)
			warning.Cure = &Cure{"Use gains that track", []Change{
				{phase.path + "gains.a", rounded(tracking.A).String()}, {phase.path + "gains.b", rounded(tracking.B).String()},
			}}
			return &warning
		}
	}
	return nil
}
