package engine

import (
	"fmt"
	"slices"

	"hearsay/core/base/refusal"
	"hearsay/core/base/seq"
	"hearsay/core/model/geometry"
	"hearsay/core/run/frame"
	"hearsay/core/run/timeline"
	"hearsay/render/scene"
)

const (
	maxPins = 4
	// maxPinnedValues bounds the estimates that a pin keeps; a larger run keeps only its errors.
	maxPinnedValues = timeline.PinBytes / maxPins / 16
	// firstPinColour comes after those of the most usual comparisons.
	firstPinColour = 3
)

// pin is an earlier run, as plain data: it outlasts its scenario, and the page keeps a copy.
type pin struct {
	Name      string `json:"name"`
	Slot      int    // picks its colour, which no other pin has
	Space     geometry.Space
	Estimates [][]float64   `json:"estimates,omitempty"`
	Closeups  []frame.Curve `json:",omitempty"` // per node, where the grid is too coarse to draw; empty if too large to keep
	History   []frame.Point
	Unscored  bool `json:"unscored,omitempty"` // it had no truth to measure errors from
}

type pinName struct {
	Name string `json:"name"`
}

type pinList struct {
	Pins []pin `json:"pins"`
}

func init() {
	register("pin", (*Session).pin)
	register("repin", func(s *Session, args pinList, _ []byte) none {
		s.pins = args.Pins[:min(len(args.Pins), maxPins)]
		return none{}
	})
	register("unpin", func(s *Session, args pinName, _ []byte) []pin {
		s.unpin(args.Name)
		return append([]pin{}, s.pins...)
	})
}

// pin keeps the run so far, in place of any pin of that name, and returns all the pins.
func (s *Session) pin(args pinName, _ []byte) []pin {
	run := s.current()
	s.unpin(args.Name)
	if len(s.pins) >= maxPins {
		refusal.Raise(fmt.Errorf("at most %d runs can be pinned; unpin one first", maxPins))
	}
	f := run.Frame(timeline.Options{Stretch: scene.View{}.Stretch(run.Scenario().Problem.Traits().Space)})
	kept := pin{Name: args.Name, Space: f.Space, Unscored: f.Errors == nil}
	for letter := 'A'; kept.Name == "" || slices.ContainsFunc(s.pins, named(kept.Name)); letter++ {
		kept.Name = fmt.Sprintf("Run %c", letter)
	}
	for slices.ContainsFunc(s.pins, func(p pin) bool { return p.Slot == kept.Slot }) {
		kept.Slot++
	}
	if len(f.Estimates)*f.Space.Size() <= maxPinnedValues {
		kept.Estimates = seq.Map(f.Estimates, slices.Clone)
	}
	if f.Closeup != nil {
		kept.Closeups = pinnedCloseups(f.Closeup)
	}
	for _, point := range f.History {
		point.Errors, point.Values, point.Traces = nil, nil, nil
		kept.History = append(kept.History, point)
	}
	s.pins = append(s.pins, kept)
	return s.pins
}

func pinnedCloseups(c *frame.Closeup) []frame.Curve {
	curves := make([]frame.Curve, len(c.Estimates))
	for node, estimate := range c.Estimates {
		if len(curves)*len(c.X) <= maxPinnedValues {
			curves[node] = frame.Curve{X: c.X, Values: slices.Clone(estimate)}
		}
	}
	return curves
}

func (s *Session) unpin(name string) { s.pins = slices.DeleteFunc(s.pins, named(name)) }

func named(name string) func(pin) bool { return func(p pin) bool { return p.Name == name } }

// over is the pin as an overlay on f. Its estimate shows only on the grid that it was made on.
func (p pin) over(f *frame.Frame, chosen int) frame.Overlay {
	overlay := frame.Overlay{Name: p.Name, Colour: firstPinColour + p.Slot, History: p.History, Unscored: p.Unscored}
	then, now := p.Space, f.Space
	sameGrid := slices.Equal(then.X, now.X) && slices.Equal(then.Y, now.Y) && slices.Equal(then.Names, now.Names)
	if sameGrid && chosen < len(p.Estimates) {
		overlay.Estimate = p.Estimates[chosen]
	}
	if sameGrid && chosen < len(p.Closeups) {
		overlay.Closeup = &p.Closeups[chosen]
	}
	return overlay
}
