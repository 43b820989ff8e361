package scene

import (
	"math"

	"hearsay/render/shape"
)

// outlines are the shapes of markers, as columns of x, top and bottom. The first is a disc.
var outlines = [][][3]float64{
	nil,
	{{-0.9, -0.9, 0.9}, {0.9, -0.9, 0.9}},
	{{-1.25, 0.75, 0.75}, {0, -1.45, 0.75}, {1.25, 0.75, 0.75}},
	{{-1.25, 0, 0}, {0, -1.25, 1.25}, {1.25, 0, 0}},
	{{-1.25, -0.75, -0.75}, {0, -0.75, 1.45}, {1.25, -0.75, -0.75}},
}

// style tells a curve from the others of its plot, also without colour.
type style struct {
	pen
	outline int
	hollow  bool
}

// style is that of the i-th curve: five shapes, every other one hollow, and after ten a dotted line.
func (t *theme) style(i int) style {
	s := style{solid(t.consensus, 2), i % len(outlines), i%2 == 1}
	if slot := i % (len(t.overlays) + 1); slot > 0 {
		s.color = t.overlays[slot-1]
	}
	if i >= 2*len(outlines) {
		s.dash, s.gap = 2, 2.5
	}
	return s
}

func (c *canvas) marker(s style, at point) {
	fill := func(color shape.Color, radius float64) {
		if outlines[s.outline] == nil {
			c.discs(color, radius, at)
			return
		}
		var points []point
		for _, column := range outlines[s.outline] {
			points = append(points, at.plus(radius*column[0], radius*column[1]), at.plus(radius*column[0], radius*column[2]))
		}
		c.add(shape.Shape{Kind: shape.Band, Color: color}, points...)
	}
	if fill(s.color, 4.4*c.unit); s.hollow {
		fill(c.theme.background, 2.6*c.unit)
	}
}

func styleKey(text string, s style) key {
	return key{text, func(c *canvas, b box) {
		lineKey("", s.pen).swatch(c, b)
		c.marker(s, b.centre())
	}}
}

// markAlong puts markers on points of a curve at about even distances. Each of n curves has its
// own phase, so that curves that coincide all show.
func (p *plot) markAlong(s style, i, n int, xs, ys []float64) {
	spacing := max(p.area.w/7, float64(n)*0.8*p.em)
	next := p.area.x + spacing*(float64(i)+0.5)/float64(n)
	points := p.places(xs, ys)
	if len(points) > 0 && points[0].x > next {
		next += spacing * math.Ceil((points[0].x-next)/spacing)
	}
	for j := 1; j < len(points); j++ {
		for a, b := points[j-1], points[j]; next <= min(b.x, p.area.right()); next += spacing {
			if at := a.toward(b, (next-a.x)/(b.x-a.x)); p.area.contains(at) {
				p.marker(s, at)
			}
		}
	}
}
