// Package shape is the language between layout and painting: a scene is a list of a few kinds of
// shape, painted in order, with labels on top. Lengths are CSS pixels, and y points down.
package shape

// Scene is one picture.
type Scene struct {
	Width, Height float32
	Background    Color
	Shapes        []Shape
	Labels        []Label
	Title         string // says what the picture shows, for those who cannot see it
}

// Point is a place in a scene.
type Point struct{ X, Y float32 }

// Kind says how a Shape reads its points.
type Kind uint8

// The kinds of shape.
const (
	Line     Kind = iota // a stroke of Width through the points
	Segments             // a stroke of Width between each pair of points
	Discs                // a disc of Radius at each point
	Rings                // a circle of Radius at each point, stroked with Width
	Rects                // a rectangle between each pair of corners, top left first, rounded by Radius
	Band                 // the area between two curves, whose points alternate and share their x
	Image                // Pixels, the centres of the top left and bottom right ones at the two points
)

// Shape is one or more marks of the same kind and colour.
type Shape struct {
	Kind          Kind
	Color         Color
	Width, Radius float32
	Dash, Gap     float32 // of a Line; solid if Dash is 0
	Points        []Point

	Columns int    // of an Image
	Pixels  []byte // opaque RGBA, top row first
}

// Rows is the height of an Image in its own pixels.
func (s *Shape) Rows() int { return len(s.Pixels) / (4 * s.Columns) }

// Anchor says which part of a label lies at its point.
type Anchor uint8

// The anchors, as in SVG.
const (
	Start Anchor = iota
	Middle
	End
)

// Style is a set of flags for a label.
type Style uint8

// The styles of a label.
const (
	Bold Style = 1 << iota
	Italic
	Upright // turned to read from bottom to top
)

// Label is one line of plain text, with its baseline through At.
type Label struct {
	At       Point
	Text     string
	Exponent string // raised after Text
	Size     float32
	Color    Color
	Anchor   Anchor
	Style    Style
}

// Color is 0xRRGGBBAA in sRGB, not premultiplied.
type Color uint32

// Channels splits c.
func (c Color) Channels() (r, g, b, a uint8) {
	return uint8(c >> 24), uint8(c >> 16), uint8(c >> 8), uint8(c)
}

// Fade multiplies the opacity of c by t, which lies in [0, 1].
func (c Color) Fade(t float64) Color {
	return c&^0xff | Color(float64(c&0xff)*t+0.5)
}

// Mix is the colour a fraction t of the way from c to other.
func (c Color) Mix(other Color, t float64) Color {
	var mixed Color
	for shift := 0; shift < 32; shift += 8 {
		from, to := float64(c>>shift&0xff), float64(other>>shift&0xff)
		mixed |= Color(from+(to-from)*t+0.5) << shift
	}
	return mixed
}
