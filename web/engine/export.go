package engine

import (
	"cmp"

	"hearsay/core/author/export"
	"hearsay/core/run/learn"
	"hearsay/render/scene"
	"hearsay/render/svg"
)

func init() {
	register("export.curves", func(s *Session, args Picture, _ []byte) (exported, error) {
		f, _ := s.picture(args)
		if err := learn.CheckResultSize(s.timeline.Scenario()); err != nil {
			return exported{}, err
		}
		return exported{f.Step, string(export.Curves(f))}, nil
	})
	register("export.history", func(s *Session, args Picture, _ []byte) (exported, error) {
		f, _ := s.picture(args)
		return exported{f.Step, string(export.History(f))}, nil
	})
	register("export.figure", (*Session).figure)
}

// exportedFigure is an SVG file, and the options of its error panel.
type exportedFigure struct {
	exported
	Choices scene.Choices `json:"choices"`
}

func (s *Session) figure(args Picture, _ []byte) (exportedFigure, error) {
	f, view := s.picture(args)
	choices, err := cmp.Or(view.Figure, &scene.Figure{}).ForRun(f)
	if err != nil {
		return exportedFigure{}, err
	}
	return exportedFigure{exported{f.Step, svg.Paint(scene.Build(f, view))}, choices}, nil
}

// exported is a file, and the step that it shows.
type exported struct {
	Step int    `json:"step"`
	Text string `json:"text"`
}
