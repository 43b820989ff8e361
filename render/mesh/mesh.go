// Package mesh turns shapes into triangles that one shader can draw in one batch.
//
// Every vertex knows its offset from the spine of its shape, so the shader can feather the edge by
// distance: coverage = clamp(Outer + ½ − |offset|) × clamp(|offset| − Inner + ½). A stroke then
// costs two triangles a segment, and a disc or a ring two in all.
package mesh

import (
	"math"

	"hearsay/render/shape"
)

// Vertex is a corner of a triangle, in device pixels.
type Vertex struct {
	X, Y, OffsetX, OffsetY float32
	Outer, Inner           float32
	Color                  shape.Color
}

// Mesh is a list of triangles.
type Mesh struct {
	Scale    float32 // device pixels in a CSS pixel
	Vertices []Vertex
	Indices  []uint32

	pen  Vertex // the radii and colour of the shape being added
	dash []shape.Point
}

const (
	feather = 0.5 // how far a mark reaches past its edge
	solid   = -1  // an inner radius that leaves no hole
)

// Reset empties the mesh and keeps its memory.
func (m *Mesh) Reset() { m.Vertices, m.Indices = m.Vertices[:0], m.Indices[:0] }

// Add appends any shape but an image.
func (m *Mesh) Add(s *shape.Shape) {
	half, radius := s.Width*m.Scale/2, s.Radius*m.Scale
	m.pen = Vertex{Outer: half, Inner: solid, Color: s.Color}
	if half > 0 && half < 0.5 { // a stroke thinner than a pixel is a paler one
		m.pen.Outer, m.pen.Color = 0.5, s.Color.Fade(float64(2*half))
	}
	switch s.Kind {
	case shape.Line:
		if s.Dash > 0 {
			m.dashes(s.Points, s.Dash, s.Gap)
		} else {
			m.stroke(s.Points)
		}
	case shape.Segments:
		for i := 0; i+1 < len(s.Points); i += 2 {
			m.stroke(s.Points[i : i+2])
		}
	case shape.Discs:
		m.pen.Outer = radius
		m.circles(s.Points)
	case shape.Rings:
		m.pen.Outer, m.pen.Inner = radius+m.pen.Outer, radius-m.pen.Outer
		m.circles(s.Points)
	case shape.Rects:
		for i := 0; i+1 < len(s.Points); i += 2 {
			m.rectangle(s.Points[i], s.Points[i+1], radius)
		}
	case shape.Band:
		m.band(s.Points)
	}
}

// band is a ribbon of changing width, feathered up and down.
func (m *Mesh) band(points []shape.Point) {
	for i := 0; i+1 < len(points); i += 2 {
		a, b := points[i], points[i+1]
		middle := shape.Point{X: a.X, Y: (a.Y + b.Y) / 2}
		m.pen.Outer = max(a.Y-b.Y, b.Y-a.Y) * m.Scale / 2
		m.vertex(middle, 0, -m.pen.Outer-feather)
		m.vertex(middle, 0, m.pen.Outer+feather)
	}
	m.weave(len(points)/2, 2)
}

func (m *Mesh) vertex(p shape.Point, offsetX, offsetY float32) {
	v := m.pen
	v.X, v.Y, v.OffsetX, v.OffsetY = p.X*m.Scale+offsetX, p.Y*m.Scale+offsetY, offsetX, offsetY
	m.Vertices = append(m.Vertices, v)
}

// weave joins the latest rows × columns vertices into a sheet of triangles.
func (m *Mesh) weave(rows, columns int) {
	first := len(m.Vertices) - rows*columns
	for row := range rows - 1 {
		for column := range columns - 1 {
			a := uint32(first + row*columns + column)
			b := a + uint32(columns)
			m.Indices = append(m.Indices, a, a+1, b, a+1, b+1, b)
		}
	}
}

func (m *Mesh) circles(centres []shape.Point) {
	reach := m.pen.Outer + feather
	for _, p := range centres {
		m.vertex(p, -reach, -reach)
		m.vertex(p, reach, -reach)
		m.vertex(p, -reach, reach)
		m.vertex(p, reach, reach)
		m.weave(2, 2)
	}
}

// rectangle is a disc pulled apart: four quarter circles, and the sheet between them.
func (m *Mesh) rectangle(from, to shape.Point, radius float32) {
	m.pen.Outer = min(max(radius, 0.5), (to.X-from.X)*m.Scale/2, (to.Y-from.Y)*m.Scale/2)
	inset, reach := m.pen.Outer/m.Scale, m.pen.Outer+feather
	xs := [4]float32{from.X + inset, from.X + inset, to.X - inset, to.X - inset}
	ys := [4]float32{from.Y + inset, from.Y + inset, to.Y - inset, to.Y - inset}
	offsets := [4]float32{-reach, 0, 0, reach}
	for row, y := range ys {
		for column, x := range xs {
			m.vertex(shape.Point{X: x, Y: y}, offsets[column], offsets[row])
		}
	}
	m.weave(4, 4)
}

// stroke lays a ribbon along the points, mitred at gentle turns and bevelled at sharp ones.
func (m *Mesh) stroke(points []shape.Point) {
	first := len(m.Vertices)
	var beforeX, beforeY float32 // the unit normal of the segment before
	var last shape.Point
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		length := distance(from, to)
		if length == 0 {
			continue
		}
		x, y := (from.Y-to.Y)/length, (to.X-from.X)/length
		switch cosine := x*beforeX + y*beforeY; {
		case len(m.Vertices) == first:
			m.rib(from, x, y)
		case cosine > 0.5:
			m.rib(from, (x+beforeX)/(1+cosine), (y+beforeY)/(1+cosine))
		default:
			m.rib(from, beforeX, beforeY)
			m.rib(from, x, y)
		}
		beforeX, beforeY, last = x, y, to
	}
	if len(m.Vertices) > first {
		m.rib(last, beforeX, beforeY)
		m.weave((len(m.Vertices)-first)/2, 2)
	}
}

// rib spans the ribbon at p along (x, y). Offsets are measured across the ribbon, whichever way it runs.
func (m *Mesh) rib(p shape.Point, x, y float32) {
	v, reach := m.pen, m.pen.Outer+feather
	v.X, v.Y, v.OffsetX = p.X*m.Scale+x*reach, p.Y*m.Scale+y*reach, reach
	w := v
	w.X, w.Y, w.OffsetX = v.X-2*x*reach, v.Y-2*y*reach, -reach
	m.Vertices = append(m.Vertices, v, w)
}

func (m *Mesh) dashes(points []shape.Point, dash, gap float32) {
	if len(points) == 0 {
		return
	}
	lengths := [2]float32{dash, gap}
	phase, left := 0, dash
	m.dash = append(m.dash[:0], points[0])
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		length := distance(from, to)
		for ; left < length; left += lengths[phase] {
			cut := shape.Point{X: from.X + (to.X-from.X)*left/length, Y: from.Y + (to.Y-from.Y)*left/length}
			if phase == 0 {
				m.stroke(append(m.dash, cut))
			}
			m.dash, phase = append(m.dash[:0], cut), 1-phase
		}
		m.dash, left = append(m.dash, to), left-length
	}
	if phase == 0 {
		m.stroke(m.dash)
	}
}

func distance(a, b shape.Point) float32 {
	x, y := b.X-a.X, b.Y-a.Y
	return float32(math.Sqrt(float64(x*x + y*y)))
}
