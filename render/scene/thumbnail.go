package scene

import (
	"slices"

	"hearsay/core/run/frame"
	"hearsay/render/shape"
)

// Thumbnail is a small picture of the leading panels, without words, legends or axes.
func Thumbnail(f *frame.Frame, v View) *shape.Scene {
	panels := slices.DeleteFunc(shownPanels(f, View{}), func(p panel) bool { return !p.lead })
	panels = panels[:min(len(panels), 2)]
	v.Chosen = -1
	p := newPicture(f, v)
	p.em, p.unit, p.wordless = v.Height/14, v.Height/170, true
	area := p.bounds().inset(p.em, p.em, p.em, p.em)
	for i, panel := range panels {
		own := area
		if i < len(panels)-1 {
			own.w *= 0.4
			area = area.inset(0, 0, 0, own.w+p.em)
		}
		panel.draw(p, own, "")
	}
	p.scene.Labels = nil
	return p.scene
}
