// Package geometry holds the sets on which functions are sampled and read.
package geometry

import (
	"hearsay/core/base/calendar"
	"hearsay/core/base/wording"
)

// Shape says how the values of an estimate are laid out.
type Shape int

// The shapes of an estimate.
const (
	Line   Shape = iota // values at X
	Plane               // values at X × Y, x fastest, y rising
	Vector              // components, called Names
)

// Space is the grid on which estimates are read.
type Space struct {
	Shape  Shape
	X, Y   []float64 // evenly spaced and rising
	Names  []string
	Labels Labels
	Times  [2]calendar.Scale `json:"-"` // what x and y stand for, if they are times
	Symbol string            // of the values, such as "f"
}

// Labels name the axes; an empty one takes the usual symbol.
type Labels struct{ X, Y, Value string }

// Size is the number of values in an estimate.
func (s Space) Size() int {
	switch s.Shape {
	case Line:
		return len(s.X)
	case Plane:
		return len(s.X) * len(s.Y)
	}
	return len(s.Names)
}

// Box is an interval (index 0 alone) or a rectangle.
type Box struct{ Lo, Hi [2]float64 }

// Side is the length of b along an axis.
func (b Box) Side(axis int) float64 { return b.Hi[axis] - b.Lo[axis] }

// LongerSide is the greater of its two sides.
func (b Box) LongerSide() float64 { return max(b.Side(0), b.Side(1)) }

// JSON is b as a scenario writes an interval or a rectangle.
func (b Box) JSON(axes int) string {
	interval := func(axis int) string { return "[" + wording.Exact(b.Lo[axis]) + ", " + wording.Exact(b.Hi[axis]) + "]" }
	if axes == 1 {
		return interval(0)
	}
	return "[" + interval(0) + ", " + interval(1) + "]"
}
