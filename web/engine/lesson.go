package engine

import (
	"hearsay/core/author/lesson"
	"hearsay/core/base/field"
	"hearsay/core/base/refusal"
	"hearsay/render/scene"
)

func init() { register("lesson", readLesson) }

// openedLesson is a lesson with its text in UTF-8, however the file was saved.
type openedLesson struct {
	Lesson *lesson.Lesson `json:"lesson"`
	File   string         `json:"file"`
}

// readLesson answers null for a file that is not meant as a lesson.
func readLesson(_ *Session, _ none, file []byte) *openedLesson {
	if !lesson.Is(file) {
		return nil
	}
	text, _ := field.Text(file) // lesson.Is has decoded it
	return &openedLesson{refusal.Must(lesson.Read(file, scene.PanelIDs)), text}
}
