package scene

import (
	"math"
	"slices"

	"hearsay/render/shape"
)

// point is a place in pixels.
type point struct{ x, y float64 }

func (p point) plus(x, y float64) point { return point{p.x + x, p.y + y} }

// toward is the point a fraction t of the way to q.
func (p point) toward(q point, t float64) point { return point{p.x + t*(q.x-p.x), p.y + t*(q.y-p.y)} }

func (p point) distance(q point) float64 {
	x, y := p.x-q.x, p.y-q.y
	return math.Sqrt(x*x + y*y)
}

// nearestOn is the point of the segment ab that is closest to p.
func (p point) nearestOn(a, b point) point {
	x, y := b.x-a.x, b.y-a.y
	if x == 0 && y == 0 {
		return a
	}
	return a.toward(b, clamp(((p.x-a.x)*x+(p.y-a.y)*y)/(x*x+y*y), 0, 1))
}

// box is a rectangle in pixels, from its top left corner.
type box struct{ x, y, w, h float64 }

func (b box) right() float64  { return b.x + b.w }
func (b box) bottom() float64 { return b.y + b.h }
func (b box) centre() point   { return point{b.x + b.w/2, b.y + b.h/2} }

// inset shrinks b, but never to nothing, so that scales can always divide by its size.
func (b box) inset(top, right, bottom, left float64) box {
	return box{b.x + left, b.y + top, max(1, b.w-left-right), max(1, b.h-top-bottom)}
}

// fit is the largest box of the given width over height in the middle of b.
func (b box) fit(aspect float64) box {
	w := min(b.w, b.h*aspect)
	return box{b.x + (b.w-w)/2, b.y + (b.h-w/aspect)/2, w, w / aspect}
}

func (b box) contains(p point) bool {
	const slack = 1e-6
	return p.x >= b.x-slack && p.x <= b.right()+slack && p.y >= b.y-slack && p.y <= b.bottom()+slack
}

func (b box) overlaps(c box) bool {
	return b.x < c.right() && c.x < b.right() && b.y < c.bottom() && c.y < b.bottom()
}

func clamp(v, lo, hi float64) float64 { return max(lo, min(v, hi)) }

// pen is a way to stroke. Its lengths are at the usual text size, and grow with the text.
type pen struct {
	color            shape.Color
	width, dash, gap float64
}

func solid(color shape.Color, width float64) pen { return pen{color: color, width: width} }

// canvas collects the shapes and labels of a scene, and what is under the pointer.
type canvas struct {
	scene    *shape.Scene
	view     View
	theme    *theme
	em       float64 // the text size
	unit     float64 // a hairline's width
	wordless bool    // of a thumbnail, which leaves no room for titles, legends and axes
	words    *Figure // whose title, labels and legend replace those of the plot being drawn; nil for none
	pointing
}

func newCanvas(v View) *canvas {
	c := &canvas{view: v, theme: &light}
	if v.Dark {
		c.theme = &dark
	}
	c.setTextSize(textSize(v))
	c.scene = &shape.Scene{Width: float32(v.Width), Height: float32(v.Height), Background: c.theme.background}
	c.geometry.TitleEnds = map[string][2]float64{}
	c.hit.Node, c.nearest = -1, math.Inf(1)
	return c
}

func (c *canvas) setTextSize(em float64) { c.em, c.unit = em, em/14 }

func (c *canvas) bounds() box { return box{0, 0, c.view.Width, c.view.Height} }

// add appends s with the given points, as part of the shape before it where they look alike.
func (c *canvas) add(s shape.Shape, points ...point) {
	if len(points) == 0 {
		return
	}
	if n := len(c.scene.Shapes); n == 0 || !alike(&c.scene.Shapes[n-1], &s) {
		c.scene.Shapes = append(c.scene.Shapes, s)
	}
	last := &c.scene.Shapes[len(c.scene.Shapes)-1]
	last.Points = slices.Grow(last.Points, len(points))
	for _, p := range points {
		last.Points = append(last.Points, shape.Point{X: float32(p.x), Y: float32(p.y)})
	}
}

func alike(a, b *shape.Shape) bool {
	listsMarks := a.Kind != shape.Line && a.Kind != shape.Band && a.Kind != shape.Image
	return listsMarks && a.Kind == b.Kind && a.Color == b.Color && a.Width == b.Width && a.Radius == b.Radius
}

func (c *canvas) line(p pen, points ...point) {
	if len(points) > 1 {
		c.add(shape.Shape{
			Kind: shape.Line, Color: p.color, Width: float32(p.width * c.unit),
			Dash: float32(p.dash * c.unit), Gap: float32(p.gap * c.unit),
		}, points...)
	}
}

// segments strokes between each pair of points.
func (c *canvas) segments(color shape.Color, width float64, ends ...point) {
	c.add(shape.Shape{Kind: shape.Segments, Color: color, Width: float32(width * c.unit)}, ends...)
}

// rule is a level or upright hairline, moved onto the pixel grid to stay crisp.
func (c *canvas) rule(color shape.Color, a, b point) {
	if a.x == b.x {
		a.x = math.Floor(a.x) + 0.5
		b.x = a.x
	} else {
		a.y = math.Floor(a.y) + 0.5
		b.y = a.y
	}
	c.add(shape.Shape{Kind: shape.Segments, Color: color, Width: 1}, a, b)
}

func (c *canvas) discs(color shape.Color, radius float64, centres ...point) {
	c.add(shape.Shape{Kind: shape.Discs, Color: color, Radius: float32(radius)}, centres...)
}

// dot is a disc with a rim of background, which sets it off from whatever lies under it.
func (c *canvas) dot(color shape.Color, radius float64, centre point) {
	_, _, _, alpha := color.Channels()
	c.discs(c.theme.background.Fade(float64(alpha)/255), radius+c.unit, centre)
	c.discs(color, radius, centre)
}

func (c *canvas) rings(p pen, radius float64, centres ...point) {
	c.add(shape.Shape{Kind: shape.Rings, Color: p.color, Width: float32(p.width * c.unit), Radius: float32(radius)}, centres...)
}

func (c *canvas) rect(color shape.Color, b box, radius float64) {
	c.add(shape.Shape{Kind: shape.Rects, Color: color, Radius: float32(radius)}, point{b.x, b.y}, point{b.right(), b.bottom()})
}

func (c *canvas) outline(p pen, b box) {
	top := point{b.x + b.w/2, b.y} // starting mid-side mitres all four corners
	c.line(p, top, point{b.right(), b.y}, point{b.right(), b.bottom()}, point{b.x, b.bottom()}, point{b.x, b.y}, top)
}

// arrow points from a to b, with a head that shrinks when the arrow is short.
func (c *canvas) arrow(p pen, a, b point) {
	length := a.distance(b)
	if length < 1 {
		return
	}
	t := min(0.6, 6*c.unit/length)
	base, x, y := b.toward(a, t), 0.7*t*(b.y-a.y), 0.7*t*(a.x-b.x)
	c.line(p, a, b)
	c.line(p, base.plus(x, y), b, base.plus(-x, -y))
}
