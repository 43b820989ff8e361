package engine

import (
	"cmp"
	"errors"

	"hearsay/core/author/export"
	"hearsay/core/base/refusal"
	"hearsay/core/run/frame"
	"hearsay/core/run/learn"
	"hearsay/render/film"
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
	register("export.animation", (*Session).animation)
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

// animation films the run up to its present step. It replays from checkpoints, and ends where it began.
func (s *Session) animation(args Picture, _ []byte) exported {
	args.Anatomy = false
	now, view := s.picture(args)
	if now.Step == 0 {
		refusal.Raise(errors.New("an animation shows the run up to this step, which is 0; play or seek first"))
	}
	s.watched = 0
	s.timeline.StopBelow(0)
	file := refusal.Must(film.Loop(s.timeline.Scenario(), now.Step, view, func(step int) (*frame.Frame, error) {
		if err := s.timeline.Seek(step); err != nil {
			return nil, err
		}
		f, _ := s.picture(args)
		return f, nil
	}))
	return exported{now.Step, string(file)}
}
