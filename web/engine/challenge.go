package engine

import (
	"bytes"
	"iter"
	"time"

	"hearsay/core/author/challenge"
	"hearsay/core/author/edit"
	"hearsay/core/author/lesson"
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
	register("challenge.file", func(s *Session, a Attempt, file []byte) ([]byte, error) {
		if _, err := s.challenging.open(file, a.Part); err != nil {
			return nil, err
		}
		return challenge.HandIn{Title: s.challenging.title, Part: a.Part, Student: a.Student, Scenario: string(s.text)}.File()
	})
	register("challenge.open", func(_ *Session, _ none, file []byte) (*challenge.HandIn, error) {
		if !challenge.Is(file) {
			return nil, nil
		}
		h, err := challenge.Read(file)
		return &h, err
	})
}

func (c *challenging) open(file []byte, part int) (*challenge.Rules, error) {
	if c.rules != nil && c.part == part && bytes.Equal(c.file, file) {
		return c.rules, nil
	}
	l, err := lesson.Read(file, scene.PanelIDs)
	if err != nil {
		return nil, err
	}
	c.abandon()
	c.file, c.part, c.title = bytes.Clone(file), part, l.Title
	c.rules, err = challenge.Of(l, part)
	return c.rules, err
}

func (c *challenging) abandon() {
	if c.stop != nil {
		c.stop()
	}
	c.next, c.stop = nil, nil
}

func (s *Session) editChallenge(args challengeEdit, file []byte) (revision, error) {
	rules, err := s.challenging.open(file, args.Part)
	if err != nil {
		return revision{}, err
	}
	now := s.state()
	if now.Step = 0; args.Operation != nil {
		now, err = edit.Apply(now, *args.Operation)
	}
	if err == nil {
		now, err = rules.Replay(now.Text, args.Student)
	}
	if err != nil {
		return revision{}, err
	}
	return s.revise(now), nil
}

// beginJudging starts on the goal for the scenario on screen, in a run of its own, and gives the challenge's controls.
func (s *Session) beginJudging(args judgingArgs, file []byte) ([]edit.Control, error) {
	c := &s.challenging
	rules, err := c.open(file, args.Part)
	if err != nil {
		return nil, err
	}
	now := s.state()
	c.abandon()
	c.next, c.stop = iter.Pull(judging(rules, now.Text, args.Student))
	return rules.Controls(now, args.Focus), nil
}

// workOnJudging answers null once there is nothing to work on.
func (s *Session) workOnJudging(none, []byte) (*feedback, error) {
	if s.challenging.next != nil {
		if answer, more := s.challenging.next(); more {
			return &answer, nil
		}
	}
	return nil, nil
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
