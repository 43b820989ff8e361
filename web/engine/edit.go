package engine

import (
	"hearsay/core/author/edit"
	"hearsay/render/scene"
)

func init() {
	register("edit", (*Session).edit)
	register("isGraph", func(_ *Session, _ none, file []byte) (bool, error) { return edit.IsGraph(file), nil })
	register("locate", (*Session).locate)
	registerQuery("settings", edit.Describe)
	registerQuery("gains", func(now edit.State, _ none) edit.Gains { return edit.GainsAt(now.Scenario, now.Step) })
	registerQuery("drawable", func(now edit.State, _ none) bool { return edit.Drawable(now.Scenario) })
}

// gesture is a series of edits, such as a slider drag, of which only the last counts. Each starts
// from the scenario and step at which the gesture began.
type gesture struct {
	name   string
	start  edit.State
	result string // the text that its latest edit made
}

type editArgs struct {
	edit.Operation
	Gesture string `json:"gesture"`
}

func (s *Session) state() (edit.State, error) {
	run, err := s.current()
	if err != nil {
		return edit.State{}, err
	}
	return edit.State{Text: string(s.text), Scenario: run.Scenario(), Step: s.target()}, nil
}

func registerQuery[Args, Result any](name string, ask func(edit.State, Args) Result) {
	register(name, func(s *Session, args Args, _ []byte) (result Result, err error) {
		now, err := s.state()
		if err != nil {
			return result, err
		}
		return ask(now, args), nil
	})
}

// locate says where the plots are, so that a stroke can be followed beyond their edges.
func (s *Session) locate(p Picture, _ []byte) (scene.Geometry, error) {
	f, view, err := s.picture(p)
	if err != nil {
		return scene.Geometry{}, err
	}
	return scene.Locate(f, view), nil
}

// edit applies an operation; a file stands for its Text.
func (s *Session) edit(args editArgs, file []byte) (revision, error) {
	start, err := s.state()
	if err != nil {
		return revision{}, err
	}
	if args.Gesture != "" && args.Gesture == s.gesture.name && start.Text == s.gesture.result {
		start = s.gesture.start
	}
	if len(file) > 0 {
		args.Text = string(file)
	}
	outcome, err := edit.Apply(start, args.Operation)
	if err != nil {
		return revision{}, err
	}
	if s.gesture = (gesture{}); args.Gesture != "" {
		s.gesture = gesture{args.Gesture, start, outcome.Text}
	}
	return s.revise([]byte(outcome.Text), outcome.Scenario, outcome.Notices), nil
}
