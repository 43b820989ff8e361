package engine

import (
	"slices"

	"hearsay/core/base/refusal"
	"hearsay/core/run/frame"
	"hearsay/core/run/timeline"
	"hearsay/render/scene"
	"hearsay/render/svg"
)

// Picture holds the arguments that say how the run is drawn.
type Picture struct {
	View     scene.View `json:"view"`
	Anatomy  bool       `json:"anatomy"`
	Forecast []string   `json:"forecast"` // the parts to show
}

type frameArgs struct {
	Picture
	Format string `json:"format"` // "svg", or else an encoded scene
}

type hitArgs struct {
	Picture
	At [2]float64 `json:"at"`
}

func init() {
	register("frame", (*Session).frame)
	register("hit", func(s *Session, args hitArgs, _ []byte) scene.Hit {
		f, view := s.picture(args.Picture)
		return scene.HitAt(f, view, args.At[0], args.At[1])
	})
}

// picture is the frame of the current step, and the view of it, as the screen shows them.
func (s *Session) picture(p Picture) (*frame.Frame, scene.View) {
	run := s.current()
	parts := refusal.Must(frame.ReadForecastParts(p.Forecast))
	view := p.View
	if view.Chosen >= run.Scenario().Graph.Nodes { // it was chosen in the scenario before
		view.Chosen = -1
	}
	view.Anatomy, view.Playing = s.progress, s.playing && !p.Anatomy
	chosen := max(0, view.Chosen)
	f := *run.Frame(timeline.Options{Chosen: chosen, Anatomy: p.Anatomy, Fiedler: view.Fiedler, Stretch: view.Stretch(run.Scenario().Problem.Traits().Space)})
	f.Forecast = s.forecast().Only(parts, chosen)
	f.Overlays = slices.Clip(f.Overlays)
	for _, pinned := range s.pins {
		f.Overlays = append(f.Overlays, pinned.over(&f, chosen))
	}
	return &f, view
}

// frame draws the current step. Like all that takes a [Picture], it leaves the run as it is.
func (s *Session) frame(args frameArgs, _ []byte) withBytes[readout] {
	if s.timeline == nil {
		return withBytes[readout]{}
	}
	f, view := s.picture(args.Picture)
	drawn, places := scene.Draw(f, view)
	if args.Format == "svg" {
		s.scene = append(s.scene[:0], svg.Paint(drawn)...)
	} else {
		s.scene = drawn.Encode(s.scene[:0])
	}
	numbers := readoutOf(f, view, places, s.status())
	numbers.LeftOut = s.timeline.LeftOut()
	return withBytes[readout]{numbers, s.scene}
}
