// Package geometry holds the sets on which functions are sampled and read.
package geometry

import "hearsay/core/base/calendar"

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
