package engine

import (
	"strings"
	"testing"

	"hearsay/assets"
	"hearsay/core/author/edit"
	"hearsay/core/author/lesson"
)

func TestAChallengeIsJudgedAfterEachChange(t *testing.T) {
	file, _ := assets.Files.ReadFile("lessons/challenge-gains.json")
	s, attempt := &Session{}, Attempt{Part: 1, Student: "A"}
	opened := readLesson(s, none{}, file) // a refusal, here or below, fails the test
	judged := func() (last feedback) {
		s.beginJudging(judgingArgs{Attempt: attempt}, file)
		for answer := &last; answer != nil; answer = s.workOnJudging(none{}, nil) {
			last = *answer
		}
		return last
	}
	enter := func(path, text string) {
		s.editChallenge(challengeEdit{attempt, &edit.Operation{Op: "enter", Path: path, Text: text}}, file)
	}
	s.load(opening{}, []byte(opened.Lesson.Parts[0].Scenario))
	enter("gains.a.power", "1")
	if got := judged(); len(got.Findings) != 2 || lesson.AllTrue(got.Findings) {
		t.Errorf("got %+v", got)
	}
	s.edit(edit.Operation{Op: "set", Path: "noise.sigma", Text: "0"}, nil)
	if got := judged(); !strings.Contains(got.Breach, "noise.sigma") {
		t.Errorf("got %+v", got)
	}
	enter("gains.a.scale", "8")
	if got := judged(); len(got.Findings) != 2 || !lesson.AllTrue(got.Findings) {
		t.Errorf("got %+v", got)
	}
}
