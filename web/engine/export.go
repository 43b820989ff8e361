package engine

import (
	"cmp"

	"hearsay/core/author/export"
	"hearsay/core/base/refusal"
	"hearsay/core/run/learn"
	"hearsay/render/scene"
	"hearsay/render/svg"
)

func init() {
	register("export.curves", func(s *Session, args Picture, _ []byte) exported {
		f, _ := s.picture(args)
		refusal.Check(learn.CheckResultSize(s.timeline.Scenario()))
		return exported{f.Step, string(export.Curves(f))}
	})
	register("export.history", func(s *Session, args Picture, _ []byte) exported {
		f, _ := s.picture(args)
		return exported{f.Step, string(export.History(f))}
	})
	register("export.figure", (*Session).figure)
}

// exportedFigure is an SVG file, and the options of its error panel.
type exportedFigure struct {
	exported
	Choices scene.Choices `json:"choices"`
}

func (s *Session) figure(args Picture, _ []byte) exportedFigure {
	f, view := s.picture(args)
	choices := refusal.Must(cmp.Or(view.Figure, &scene.Figure{}).ForRun(f))
	return exportedFigure{exported{f.Step, svg.Paint(scene.Build(f, view))}, choices}
}

// exported is a file, and the step that it shows.
type exported struct {
	Step int    `json:"step"`
	Text string `json:"text"`
}
