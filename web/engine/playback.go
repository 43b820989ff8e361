package engine

import (
	"errors"
	"fmt"
	"math"
	"time"

	"hearsay/core/base/refusal"
	"hearsay/core/model/scenario"
	"hearsay/core/run/learn"
	"hearsay/core/run/timeline"
)

const (
	// slice is how long the engine works before it looks for a new command.
	slice = 8 * time.Millisecond
	// A step in slow motion has four parts, and takes this long at the usual speed.
	parts, slowSeconds = 4, 8
)

// playback is where the run is heading. The page moves the goal on with each picture, and work
// follows it, so a page that draws nothing costs nothing.
type playback struct {
	playing  bool
	seeking  bool // the goal was asked for, and playback waits for it
	working  bool // the goal is not reached yet
	goal     int
	position float64 // of playback, between steps
	progress float64 // through the next step, in slow motion
	stop     stop
	stopped  bool    // by stop.Error, which then lets the run go on
	watched  float64 // the error that the timeline was last told to stop at
	halt     *halt
}

// stop is where playback pauses by itself. Zero means nowhere.
type stop struct {
	Step  int     `json:"step"`
	Error float64 `json:"error"`
}

// halt is why the run stopped by itself.
type halt struct {
	Cause   haltCause      `json:"cause"`
	Message string         `json:"message"`
	Cure    *scenario.Cure `json:"cure,omitempty"` // of a divergence
}

type haltCause string

const (
	ended    haltCause = "end"
	reached  haltCause = "reached"
	diverged haltCause = "diverged"
	failed   haltCause = "failed" // the engine keeps dying, which only the page can tell
)

type status struct {
	Step    int   `json:"step"`
	Playing bool  `json:"playing"`
	Seeking *int  `json:"seeking"`
	Halt    *halt `json:"halt"`
}

type destination struct {
	Step int `json:"step"`
}

// comparisons names the learners that run beside the scenario's own.
type comparisons struct {
	Compare []string `json:"compare"`
}

type stride struct {
	Steps   int  `json:"steps"`
	Anatomy bool `json:"anatomy"`
}

// playTime is the time that playback has had since the last picture.
type playTime struct {
	Seconds float64 `json:"seconds"`
	Speed   float64 `json:"speed"`
	Anatomy bool    `json:"anatomy"`
}

func init() {
	control("work", func(s *Session, _ none) { s.work() })
	control("play", (*Session).play)
	control("advance", (*Session).advance)
	control("advance.fully", func(s *Session, by playTime) {
		s.advance(by)
		for s.working && !s.seeking {
			s.work()
		}
	})
	control("restart", func(s *Session, _ none) { s.seek(0) })
	control("step", (*Session).step)
	control("seek", func(s *Session, to destination) {
		checkStep(to.Step)
		s.playing = false
		s.seek(to.Step)
	})
	control("stop", func(s *Session, at stop) {
		s.stop, s.stopped = at, false
		if !s.seeking {
			s.goal = s.limit(s.goal)
		}
	})
	control("compare", func(s *Session, wanted comparisons) { // they catch up as in a seek
		step := s.target()
		refusal.Check(s.timeline.Compare(wanted.Compare...))
		s.seek(step)
	})
	register("pause", func(s *Session, _ none, _ []byte) status {
		s.rest(s.halt)
		return s.status()
	})
}

// control registers a command that needs a run and answers with the status.
func control[Args any](name string, run func(s *Session, args Args)) {
	register(name, func(s *Session, args Args, _ []byte) status {
		s.current() // refuses the command if there is no run
		run(s, args)
		return s.status()
	})
}

func checkStep(step int) {
	if step < 0 || step > scenario.MaxSteps {
		refusal.Raise(fmt.Errorf("step %d is outside the limit of 0 to %d steps", step, scenario.MaxSteps))
	}
}

// Busy reports whether the command "work" has anything to do.
func (s *Session) Busy() bool { return s.working }

func (s *Session) status() status {
	now := status{Playing: s.playing, Halt: s.halt}
	if s.timeline != nil {
		now.Step = s.timeline.Step()
	}
	if goal := s.goal; s.seeking {
		now.Seeking = &goal
	}
	return now
}

// seek heads for a step. Its first slice is worked at once, which is all that most seeks need.
func (s *Session) seek(step int) {
	step = min(step, s.timeline.Scenario().Steps)
	s.goal, s.position, s.progress = step, float64(step), 1.0/parts
	s.seeking, s.working, s.stopped, s.halt = true, true, false, nil
	s.work()
}

// rest stops the run where it is.
func (s *Session) rest(why *halt) {
	s.playing, s.seeking, s.working, s.halt = false, false, false, why
}

// target is the step that the run is at, or that a seek is on its way to.
func (s *Session) target() int {
	if s.seeking {
		return s.goal
	}
	return s.current().Step()
}

func (s *Session) play(none) {
	atEnd := s.target() >= s.timeline.Scenario().Steps
	if atEnd || s.halt != nil && s.halt.Cause == diverged {
		s.seek(0)
	} else if !s.playing && !s.seeking {
		s.goal, s.position = s.timeline.Step(), float64(s.timeline.Step())
	}
	s.playing, s.halt = true, nil
}

func (s *Session) step(by stride) {
	from, part := s.target(), 0
	to := from + by.Steps
	if by.Anatomy {
		// Parts are counted from the first of step 0, and each is shown complete.
		shown := parts*from + max(0, int(math.Ceil(parts*s.progress))-1)
		next := max(0, shown+by.Steps)
		to, part = next/parts, next%parts
	}
	s.playing = false
	s.seek(max(0, to))
	s.progress = float64(part+1) / parts
}

// advance lets playback go on for some time.
func (s *Session) advance(by playTime) {
	switch {
	case !s.playing || s.seeking:
	case by.Anatomy:
		s.advanceSlowly(by)
	default:
		if s.working { // the engine is behind, and sets the pace
			s.position = float64(s.timeline.Step())
		}
		s.position = timeline.Played(s.timeline.Scenario(), s.position, by.Seconds, by.Speed)
		s.goal, s.working = s.limit(int(s.position)), true
	}
}

// advanceSlowly is advance in slow motion. It steps at once, since the picture starts over.
func (s *Session) advanceSlowly(by playTime) {
	s.goal = s.timeline.Step()
	if s.progress += by.Seconds * by.Speed / slowSeconds; s.progress > 1 {
		s.goal, s.progress = s.limit(s.goal+1), 0
	}
	s.position, s.working = float64(s.goal), true
	s.work()
}

// limit is the step nearest to goal that playback may reach without stopping.
func (s *Session) limit(goal int) int {
	step := s.timeline.Step()
	if s.stop.Step > step {
		goal = min(goal, s.stop.Step)
	}
	return max(step, min(goal, s.timeline.Scenario().Steps))
}

// work takes the run one slice towards its goal.
func (s *Session) work() {
	if !s.working {
		return
	}
	from, played := s.timeline.Step(), !s.seeking
	level := s.stop.Error
	if !played || s.stopped {
		level = 0
	}
	if level != s.watched {
		s.watched = level
		s.timeline.StopBelow(level)
	}
	done, err := s.timeline.SeekFor(s.goal, slice)
	step := s.timeline.Step()
	var divergence *learn.Diverged
	switch {
	case errors.Is(err, timeline.ErrReached):
		s.stopped, s.watched = true, 0
		s.rest(&halt{Cause: reached, Message: fmt.Sprintf("Stopped at step %d, where the worst error is below %g.", step, s.stop.Error)})
	case errors.As(err, &divergence):
		s.rest(&halt{Cause: diverged, Message: err.Error(), Cure: divergence.Reason.Cure})
	case !done:
	case played && step == s.stop.Step && step > from:
		s.rest(&halt{Cause: reached, Message: fmt.Sprintf("Stopped at step %d.", step)})
	case played && step >= s.timeline.Scenario().Steps:
		s.rest(&halt{Cause: ended, Message: "The run has ended."})
	default:
		s.seeking, s.working = false, false
	}
}
