// Package scene lays a frame out as shapes and labels.
package scene

import (
	"hearsay/core/frame"
	"hearsay/render/shape"
)

// Build lays out the picture of f.
func Build(f *frame.Frame, v View) *shape.Scene {
	return &shape.Scene{Width: float32(v.Width), Height: float32(v.Height), Background: 0xffffffff, Title: f.Title}
}

// HitAt tells what lies at (x, y) in the picture of f.
func HitAt(f *frame.Frame, v View, x, y float64) Hit { return Hit{Node: -1} }

// Panels lists the panels that f has.
func Panels(f *frame.Frame) []Panel { return nil }

// Height is the least height that the picture needs at the width of v.
func Height(f *frame.Frame, v View) float64 { return 400 }
