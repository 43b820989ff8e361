package engine

import (
	"hearsay/core/author/edit"
	"hearsay/core/base/refusal"
	"hearsay/core/model/scenario"
	"hearsay/render/scene"
)

func init() {
	register("edit", (*Session).edit)
	register("cure", (*Session).cure)
	register("isGraph", func(_ *Session, _ none, file []byte) bool { return edit.IsGraph(file) })
	register("locate", (*Session).locate)
	registerQuery("knobs", func(now edit.State, c knobChoice) []edit.Knob { return refusal.Must(edit.Knobs(now, c.Paths)) })
	registerQuery("settings", edit.Describe)
	registerQuery("gains", func(now edit.State, _ none) edit.Gains { return edit.GainsAt(now.Scenario, now.Step) })
	registerQuery("drawable", func(now edit.State, _ none) bool { return edit.Drawable(now.Scenario) })
}

func (s *Session) state() edit.State {
	now := s.edited
	now.Step = s.target()
	return now
}

func registerQuery[Args, Result any](name string, ask func(edit.State, Args) Result) {
	register(name, func(s *Session, args Args, _ []byte) Result { return ask(s.state(), args) })
}

// knobChoice names the settings to show; none means the scenario's own.
type knobChoice struct {
	Paths []string `json:"paths"`
}

// locate says where the plots are, so that a stroke can be followed beyond their edges.
func (s *Session) locate(p Picture, _ []byte) scene.Geometry {
	f, view := s.picture(p)
	return scene.Locate(f, view)
}

// edit applies an operation; a file stands for its Text.
func (s *Session) edit(o edit.Operation, file []byte) revision {
	if len(file) > 0 {
		o.Text = string(file)
	}
	return s.apply(s.state(), o)
}

// cure makes the changes that a warning or a divergence recommends.
func (s *Session) cure(cure scenario.Cure, _ []byte) revision {
	return s.apply(edit.State{Text: s.edited.Text, Scenario: s.current().Scenario()}, edit.Operations(cure.Changes)...)
}

func (s *Session) apply(before edit.State, operations ...edit.Operation) revision {
	return s.revise(refusal.Must(edit.Apply(before, operations...)))
}
