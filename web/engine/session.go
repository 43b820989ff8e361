package engine

import (
	"errors"
	"strconv"

	"hearsay/core/author/edit"
	"hearsay/core/base/refusal"
	"hearsay/core/model/scenario"
	"hearsay/core/run/learn"
	"hearsay/core/run/timeline"
)

// Session is one engine's state: a scenario, its run, and where the run is heading.
// The zero value has no scenario yet.
type Session struct {
	text     []byte // in UTF-8
	timeline *timeline.Timeline
	playback
	pins        []pin
	edited      edit.State // the scenario as the last load or change left it
	studying    studying
	importing   importing
	forecasting forecasting
	challenging challenging
	scene       []byte // reused from frame to frame
}

// place is where a run starts.
type place struct {
	Step int  `json:"step"`
	Play bool `json:"play"`
}

// opening is how a run starts.
type opening struct {
	place
	comparisons
}

// installed answers a command that changes the scenario.
type installed struct {
	Scenario outline  `json:"scenario"`
	Status   status   `json:"status"`
	Notices  []string `json:"notices,omitempty"` // what else an edit changed
}

// revision is [installed] with the new text.
type revision = withBytes[installed]

// outline is what the page needs to know of a scenario.
type outline struct {
	Title       string             `json:"title"`
	Description string             `json:"description"`
	Family      string             `json:"family"`
	Learner     string             `json:"learner"`     // its type
	Comparisons []string           `json:"comparisons"` // the names of those that it lists
	Seed        int64              `json:"seed"`
	Steps       int                `json:"steps"`
	Nodes       int                `json:"nodes"`
	Names       []string           `json:"names"`
	Warnings    []scenario.Warning `json:"warnings"`
	Marks       []scenario.Mark    `json:"marks"`
}

func init() {
	register("load", (*Session).load)
	register("restore", (*Session).restore)
	register("revise", func(s *Session, _ none, file []byte) revision { return s.reviseFrom(file) })
	register("reseed", (*Session).reseed)
	register("result", func(s *Session, _ none, _ []byte) learn.Result {
		run := s.current()
		refusal.Check(learn.CheckResultSize(run.Scenario()))
		return run.Result()
	})
}

// current is the run on screen. Without one, the command is refused.
func (s *Session) current() *timeline.Timeline {
	if s.timeline == nil {
		refusal.Raise(errors.New("no scenario is loaded"))
	}
	return s.timeline
}

// load starts a new run. A refusal leaves the old one as it was.
func (s *Session) load(start opening, file []byte) revision {
	read := refusal.Must(edit.Read(file))
	checkStep(start.Step)
	run := timeline.New(read.Scenario)
	refusal.Check(run.Compare(start.Compare...))
	s.text, s.edited, s.timeline = []byte(read.Text), read, run
	s.playback, s.forecasting = playback{playing: start.Play}, forecasting{}
	s.seek(start.Step)
	return s.installed()
}

// savedSession is what the page kept of a session whose engine has died.
type savedSession struct {
	opening
	Stop stop  `json:"stop"`
	Pins []pin `json:"pins"`
}

func (s *Session) restore(kept savedSession, file []byte) status {
	s.load(kept.opening, file)
	s.stop, s.pins = kept.Stop, kept.Pins
	return s.status()
}

// A change works for up to so many slices before it answers, so that no picture of a run half
// recomputed comes between those of a moving slider.
const slicesPerChange = 5

// revise installs a changed scenario, and recomputes the run up to the same step. A run that
// diverged is taken to the step that it was heading for.
func (s *Session) revise(changed edit.State) revision {
	step := s.target()
	if s.halt != nil && s.halt.Cause == diverged {
		step = s.goal
	}
	s.text, s.edited = []byte(changed.Text), changed
	s.timeline.Revise(changed.Scenario)
	s.seek(step)
	for range slicesPerChange - 1 {
		s.work()
	}
	return s.installed()
}

func (s *Session) reviseFrom(file []byte) revision {
	if s.timeline == nil {
		return s.load(opening{}, file)
	}
	return s.revise(refusal.Must(edit.ReadAfter(s.timeline.Scenario(), file)))
}

// reseed moves on to the next seed.
func (s *Session) reseed(none, []byte) revision {
	run := s.current()
	return s.edit(edit.Operation{Op: "set", Path: "seed", Text: strconv.FormatInt(run.Scenario().Seed%1e9+1, 10)}, nil)
}

func (s *Session) installed() revision {
	read := s.timeline.Scenario()
	about := outline{
		Title: read.Title, Description: read.Description, Family: read.Family, Learner: read.Learner.Type,
		Seed: read.Seed, Steps: read.Steps, Nodes: read.Graph.Nodes, Names: read.Graph.Names,
		Warnings: append([]scenario.Warning{}, read.Warnings...), Marks: append([]scenario.Mark{}, read.Marks()...),
	}
	about.Comparisons = read.ComparisonNames()
	return revision{installed{about, s.status(), s.edited.Notices}, s.text}
}
