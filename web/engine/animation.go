package engine

import (
	"errors"

	"hearsay/core/base/refusal"
	"hearsay/core/run/frame"
	"hearsay/render/film"
)

func init() { register("export.animation", (*Session).animation) }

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
