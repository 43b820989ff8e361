package mesh

import (
	"math"
	"testing"

	"hearsay/render/shape"
)

// ink does what the shader does, and adds up the coverage over all pixels.
func ink(m *Mesh) (sum float64) {
	cross := func(a, b Vertex, x, y float64) float64 {
		return float64(b.X-a.X)*(y-float64(a.Y)) - float64(b.Y-a.Y)*(x-float64(a.X))
	}
	for i := 0; i < len(m.Indices); i += 3 {
		a, b, c := m.Vertices[m.Indices[i]], m.Vertices[m.Indices[i+1]], m.Vertices[m.Indices[i+2]]
		area := cross(a, b, float64(c.X), float64(c.Y))
		for y := 0.5001; y < 200 && area != 0; y++ { // off centre, so that no pixel lies on a shared edge
			for x := 0.5003; x < 200; x++ {
				u, v, w := cross(b, c, x, y)/area, cross(c, a, x, y)/area, cross(a, b, x, y)/area
				if min(u, v, w) < 0 {
					continue
				}
				d := math.Hypot(
					u*float64(a.OffsetX)+v*float64(b.OffsetX)+w*float64(c.OffsetX),
					u*float64(a.OffsetY)+v*float64(b.OffsetY)+w*float64(c.OffsetY))
				outer := u*float64(a.Outer) + v*float64(b.Outer) + w*float64(c.Outer)
				sum += max(0, min(1, outer+0.5-d)) * max(0, min(1, d-float64(a.Inner)+0.5)) * float64(a.Color&0xff) / 255
			}
		}
	}
	return sum
}

func points(coordinates ...float32) (list []shape.Point) {
	for i := 0; i < len(coordinates); i += 2 {
		list = append(list, shape.Point{X: coordinates[i], Y: coordinates[i+1]})
	}
	return list
}

func TestShapesCoverTheirArea(t *testing.T) {
	for name, c := range map[string]struct {
		shape shape.Shape
		area  float64
	}{
		"slanted line":   {shape.Shape{Kind: shape.Line, Width: 3, Points: points(10, 10, 70, 90)}, 300},
		"bent line":      {shape.Shape{Kind: shape.Line, Width: 2, Points: points(10, 10, 50, 10, 80, 50, 40, 80)}, 280},
		"repeated point": {shape.Shape{Kind: shape.Line, Width: 2, Points: points(10, 10, 10, 10, 60, 10, 60, 10)}, 100},
		"no length":      {shape.Shape{Kind: shape.Line, Width: 2, Points: points(10, 10, 10, 10)}, 0},
		"hairline":       {shape.Shape{Kind: shape.Segments, Width: 0.25, Points: points(10, 10, 70, 90, 5, 10, 5, 90)}, 45},
		"dashes":         {shape.Shape{Kind: shape.Line, Width: 2, Dash: 6, Gap: 4, Points: points(10, 10, 13, 14, 31, 38, 70, 90)}, 120},
		"discs":          {shape.Shape{Kind: shape.Discs, Radius: 10, Points: points(20, 20, 60.3, 60.7)}, 200 * math.Pi},
		"ring":           {shape.Shape{Kind: shape.Rings, Radius: 20, Width: 2, Points: points(50, 50)}, 80 * math.Pi},
		"rectangle":      {shape.Shape{Kind: shape.Rects, Points: points(10, 10, 40.5, 30)}, 610},
		"rounded":        {shape.Shape{Kind: shape.Rects, Radius: 10, Points: points(10, 10, 50, 40)}, 800 + 100*math.Pi},
		"band":           {shape.Shape{Kind: shape.Band, Points: points(10, 10, 10, 30, 50, 20, 50, 60)}, 1200},
	} {
		for _, scale := range []float32{1, 2} {
			m := Mesh{Scale: scale}
			c.shape.Color = 0xff
			m.Add(&c.shape)
			if got := ink(&m) / float64(scale*scale); !(math.Abs(got-c.area) <= 0.02*c.area) {
				t.Errorf("%s at scale %v covers %.1f, want %.1f", name, scale, got, c.area)
			}
		}
	}
}

func TestAReusedMeshDoesNotAllocate(t *testing.T) {
	m, s := Mesh{Scale: 1}, shape.Shape{Kind: shape.Line, Width: 2, Dash: 3, Gap: 2, Points: points(0, 0, 90, 40, 10, 80)}
	if n := testing.AllocsPerRun(10, func() { m.Reset(); m.Add(&s) }); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}
