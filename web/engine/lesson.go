package engine

import (
	"hearsay/core/author/lesson"
	"hearsay/render/scene"
)

func init() { register("lesson", readLesson) }

// readLesson answers null for a file that is not meant as a lesson.
func readLesson(_ *Session, _ none, file []byte) (*lesson.Lesson, error) {
	if !lesson.Is(file) {
		return nil, nil
	}
	return lesson.Read(file, scene.PanelIDs)
}
