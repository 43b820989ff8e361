package engine

import (
	"hearsay/core/author/export"
	"hearsay/core/run/frame"
	"hearsay/core/run/learn"
	"hearsay/render/scene"
	"hearsay/render/svg"
)

func init() {
	for name, write := range map[string]func(*frame.Frame, scene.View) []byte{
		"export.curves":  func(f *frame.Frame, _ scene.View) []byte { return export.Curves(f) },
		"export.history": func(f *frame.Frame, _ scene.View) []byte { return export.History(f) },
		"export.figure":  func(f *frame.Frame, view scene.View) []byte { return []byte(svg.Paint(scene.Build(f, view))) },
	} {
		register(name, func(s *Session, args Picture, _ []byte) (exported, error) {
			f, view, err := s.picture(args)
			if err == nil && name == "export.curves" {
				err = learn.CheckResultSize(s.timeline.Scenario())
			}
			if err != nil {
				return exported{}, err
			}
			return exported{f.Step, string(write(f, view))}, nil
		})
	}
}

// exported is a file, and the step that it shows.
type exported struct {
	Step int    `json:"step"`
	Text string `json:"text"`
}
