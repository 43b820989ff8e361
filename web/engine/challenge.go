package engine

import (
	"bytes"
	"iter"
	"time"

	"hearsay/core/author/challenge"
	"hearsay/core/author/edit"
	"hearsay/core/author/lesson"
	"hearsay/core/base/refusal"
	"hearsay/render/scene"
)

// Attempt names a challenge, whose lesson is the command's file, and who is trying it.
type Attempt struct {
	Part    int    `json:"part"` // from 1
	Student string `json:"student"`
}

type challengeEdit struct {
	Attempt
	Operation *edit.Operation `json:"operation"` // without one, the scenario is only brought within the rules
}

type judgingArgs struct {
	Attempt
	Focus edit.Focus `json:"focus"`
}

// feedback is how the scenario on screen fares. It has neither findings nor a breach while the judging goes on.
type feedback struct {
	Findings []lesson.Finding `json:"findings,omitempty"`
	Breach   string           `json:"breach,omitempty"`
}

// challenging holds the challenge that was read last, and the judging of an attempt at it.
type challenging struct {
	file  []byte
	part  int
	title string
	rules *challenge.Rules
	next  func() (feedback, bool) // works a slice
	stop  func()
}

func init() {
	register("challenge.edit", (*Session).editChallenge)
	register("challenge.begin", (*Session).beginJudging)
	register("challenge.work", (*Session).workOnJudging)
	register("challenge.file", func(s *Session, a Attempt, file []byte) []byte {
		s.challenging.open(file, a.Part)
		return refusal.Must(challenge.HandIn{Title: s.challenging.title, Part: a.Part, Student: a.Student, Scenario: string(s.text)}.File())
	})
	register("challenge.open", func(_ *Session, _ none, file []byte) *challenge.HandIn {
		if !challenge.Is(file) {
			return nil
		}
		return new(refusal.Must(challenge.Read(file)))
	})
}

func (c *challenging) open(file []byte, part int) *challenge.Rules {
	if c.rules != nil && c.part == part && bytes.Equal(c.file, file) {
		return c.rules
	}
	l := refusal.Must(lesson.Read(file, scene.PanelIDs))
	c.abandon()
	c.rules = refusal.Must(challenge.Of(l, part))
	c.file, c.part, c.title = bytes.Clone(file), part, l.Title
	return c.rules
}

func (c *challenging) abandon() {
	if c.stop != nil {
		c.stop()
	}
	c.next, c.stop = nil, nil
}

func (s *Session) editChallenge(args challengeEdit, file []byte) revision {
	rules, now := s.challenging.open(file, args.Part), s.state()
	if now.Step = 0; args.Operation != nil {
		now = refusal.Must(edit.Apply(now, *args.Operation))
	}
	return s.revise(refusal.Must(rules.Replay(now.Text, args.Student)))
}

// beginJudging starts on the goal for the scenario on screen, in a run of its own, and gives the challenge's controls.
func (s *Session) beginJudging(args judgingArgs, file []byte) []edit.Control {
	c := &s.challenging
	rules := c.open(file, args.Part)
	now := s.state()
	c.abandon()
	c.next, c.stop = iter.Pull(judging(rules, now.Text, args.Student))
	return rules.Controls(now, args.Focus)
}

// workOnJudging answers null once there is nothing to work on.
func (s *Session) workOnJudging(none, []byte) *feedback {
	if s.challenging.next != nil {
		if answer, more := s.challenging.next(); more {
			return &answer
		}
	}
	return nil
}

// judging yields an empty feedback after each slice of work, and then the answer.
func judging(rules *challenge.Rules, text, student string) iter.Seq[feedback] {
	return func(yield func(feedback) bool) {
		var findings []lesson.Finding
		attempt, err := rules.Admit(text, student)
		if err == nil {
			due := time.Now().Add(slice)
			findings, err = rules.Judge(attempt.Scenario, func() bool {
				if time.Now().Before(due) {
					return true
				}
				wanted := yield(feedback{})
				due = time.Now().Add(slice)
				return wanted
			})
		}
		if err != nil {
			yield(feedback{Breach: err.Error()})
		} else if findings != nil {
			yield(feedback{Findings: findings})
		}
	}
}
