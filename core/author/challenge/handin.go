package challenge

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/pretty"

	"hearsay/core/author/lesson"
	"hearsay/core/author/share"
	"hearsay/core/base/field"
)

// The key that marks a file as a hand-in, and the version of its format.
const (
	handInKey = "hand-in"
	Version   = 1
)

// HandIn is what a student sends: who they are, for which challenge, and their scenario. It holds no result.
type HandIn struct {
	Title    string `json:"title"` // of the lesson
	Part     int    `json:"part"`  // from 1
	Student  string `json:"student"`
	Scenario string `json:"scenario"`
}

// File is the hand-in as a JSON file.
func (h HandIn) File() ([]byte, error) {
	file, err := json.Marshal(struct {
		Version  int             `json:"hand-in"`
		Student  string          `json:"student"`
		Title    string          `json:"title"`
		Part     int             `json:"part"`
		Scenario json.RawMessage `json:"scenario"`
	}{Version, h.Student, h.Title, h.Part, json.RawMessage(field.Plain(h.Scenario))})
	return pretty.Pretty(file), err
}

// Is reports whether a file is meant as a hand-in.
func Is(file []byte) bool { return lesson.HasKey(file, handInKey) }

// Read reads what [HandIn.File] writes. It does not look into the scenario.
func Read(file []byte) (HandIn, error) {
	return field.Read(file, func(root field.Value) HandIn {
		root.Key(handInKey).RefuseNewer(handInKey, Version)
		o := root.Pick("student", "title", "part", "scenario")
		o.Get("scenario").Pick()
		return HandIn{o.Get("title").Text(), o.Get("part").Int(1, lesson.MaxParts), o.Get("student").Text(), o.Get("scenario").Raw()}
	})
}

// FromLink reads a link that was handed in.
func FromLink(fragment string) (HandIn, error) {
	link, err := share.Decode(fragment)
	switch {
	case err != nil:
		return HandIn{}, err
	case link.Lesson == nil || link.Lesson.Student == "":
		return HandIn{}, errors.New("the link has no name in it; it came from Share, and not from Hand in")
	}
	h := HandIn{Title: link.Lesson.Title, Part: link.Lesson.Part, Student: link.Lesson.Student}
	if h.Scenario, err = field.Read(link.Scenario, func(root field.Value) string { return root.Pick().Raw() }); err != nil {
		return h, fmt.Errorf("the scenario in the link is damaged: %w", err)
	}
	return h, nil
}

// isFor reports whether h names this lesson.
func (h HandIn) isFor(l *lesson.Lesson) bool {
	return strings.TrimSpace(h.Title) == strings.TrimSpace(l.Title)
}
