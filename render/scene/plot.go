package scene

import (
	"math"

	"hearsay/render/shape"
)

// plot is a rectangle of the canvas with a scale along each side.
type plot struct {
	*canvas
	area box
	x, y axis

	isShaded bool // some function was too fine to draw
}

// bare makes a plot of area and draws nothing.
func (c *canvas) bare(area box, x, y axis) *plot {
	c.geometry.Plots = append(c.geometry.Plots, Plot{
		Panel: c.panel, Left: area.x, Top: area.y, Width: area.w, Height: area.h,
		X: [2]float64{x.lo, x.hi}, Y: [2]float64{y.lo, y.hi},
	})
	p := &plot{canvas: c, area: area, x: x, y: y}
	if at, ok := p.pointed(); ok {
		x, y := p.values(at)
		c.hit.At = &[2]float64{x, y}
	}
	return p
}

// axes draws a grid, ticks and titles within outer, and returns the plot that they frame.
func (c *canvas) axes(outer box, x, y axis) *plot {
	x, y = c.words.labelled(x, y)
	p := c.bare(c.insideAxes(outer, y), x, y)
	p.leftAxis(outer.x, true)
	p.bottomAxis(true)
	return p
}

// insideAxes leaves room for ticks and titles. The room is the same for all short ticks, so that
// plots line up, and stay put when their ticks change.
func (c *canvas) insideAxes(outer box, y axis) box {
	if c.wordless {
		return outer
	}
	area := outer.inset(0.5*c.em, 0.8*c.em, 2.7*c.em, 0)
	ticks, _ := y.ticks(area.h / (2 * c.em))
	return area.inset(0, 0, 0, max(2.1*c.em, c.widest(ticks))+1.8*c.em)
}

func (c *canvas) widest(ticks []tick) (width float64) {
	for _, t := range ticks {
		width = max(width, (ems(t.text, 0)+0.75*ems(t.exponent, 0))*smallText*c.em)
	}
	return width
}

func (p *plot) leftAxis(left float64, grid bool) {
	if p.wordless {
		return
	}
	spacing := 2.0
	if p.y.log {
		spacing = 1.3
	}
	ticks, title := p.y.ticks(p.area.h / (spacing * p.em))
	for _, t := range ticks {
		at := point{p.area.x, p.py(t.value)}
		if grid {
			p.rule(p.theme.grid, at, at.plus(p.area.w, 0))
		} else {
			p.rule(p.theme.axis, at, at.plus(-0.25*p.em, 0))
		}
		p.power(p.small(shape.End), at.plus(-0.45*p.em, 0), t.text, t.exponent)
	}
	f := p.axisFont(title)
	f.style |= shape.Upright
	title = p.shorten(f, title, p.area.h+3*p.em)
	middle := max(p.area.centre().y, p.area.y-0.5*p.em+p.measure(f, title)/2) // a long one grows downward
	p.text(f, point{left + 0.5*p.em, middle}, title)
}

// bottomTicks are as many as have room side by side.
func (p *plot) bottomTicks() (ticks []tick, title string) {
	ticks, _ = p.x.ticks(p.area.w / (1.5 * p.em))
	room := p.widest(ticks) + 0.6*p.em
	if p.x.names == nil && !p.x.log {
		room = max(room+0.5*p.em, clamp(p.area.w/9, 3*p.em, 6*p.em))
	}
	return p.x.ticks(p.area.w / room)
}

func (p *plot) bottomAxis(line bool) {
	if p.wordless {
		return
	}
	ticks, title := p.bottomTicks()
	y := p.area.bottom()
	if line {
		p.rule(p.theme.axis, point{p.area.x, y}, point{p.area.right(), y})
	}
	f, taken := p.small(shape.Middle), math.Inf(-1)
	for _, t := range ticks {
		x, half := p.px(t.value), p.widest([]tick{t})/2
		p.rule(p.theme.axis, point{x, y}, point{x, y + 0.3*p.em})
		if p.x.names != nil {
			t.text = p.shorten(f, t.text, p.area.w/2)
		}
		if x = min(x, p.view.Width-half-2); x-half > taken || p.x.names != nil {
			p.power(f, point{x, y + 1.05*p.em}, t.text, t.exponent)
			taken = x + half + 0.3*p.em
		}
	}
	f = p.axisFont(title)
	p.text(f, point{p.area.centre().x, y + 2.2*p.em}, p.shorten(f, title, p.area.w+2*p.em))
}

// axisFont sets a lone symbol in italics.
func (c *canvas) axisFont(title string) font {
	f := c.small(shape.Middle)
	if len(title) == 1 || title == "f(x)" {
		f.style, f.size = shape.Italic, 1
	}
	return f
}

func (p *plot) px(x float64) float64  { return p.area.x + p.area.w*p.x.fraction(x) }
func (p *plot) py(y float64) float64  { return p.area.bottom() - p.area.h*p.y.fraction(y) }
func (p *plot) at(x, y float64) point { return point{p.px(x), p.py(y)} }

// within is the place of (x, y), or the nearest place in the plot.
func (p *plot) within(x, y float64) point {
	return point{clamp(p.px(x), p.area.x, p.area.right()), clamp(p.py(y), p.area.y, p.area.bottom())}
}

func (p *plot) values(at point) (x, y float64) {
	return p.x.value((at.x - p.area.x) / p.area.w), p.y.value((p.area.bottom() - at.y) / p.area.h)
}

// pointed is the pointer, if it is in the plot.
func (p *plot) pointed() (point, bool) { return p.pointerIn(p.area) }

// places maps pairs of values to pixels.
func (p *plot) places(xs, ys []float64) []point {
	points := make([]point, len(xs))
	for i, x := range xs {
		points[i] = p.at(x, ys[i])
	}
	return points
}

// curve strokes through (xs[i], ys[i]), cut off at the edges of the plot.
func (p *plot) curve(stroke pen, xs, ys []float64) { p.polyline(stroke, p.places(xs, ys)) }

func (p *plot) polyline(stroke pen, points []point) {
	var run []point
	for i := 1; i < len(points); i++ {
		a, b, visible := clip(points[i-1], points[i], p.area)
		if !visible {
			continue
		}
		if len(run) == 0 || run[len(run)-1] != a {
			p.line(stroke, simplify(run)...)
			run = append(make([]point, 0, len(points)-i+1), a)
		}
		run = append(run, b)
	}
	p.line(stroke, simplify(run)...)
}

// band fills between two curves over the same xs.
func (p *plot) band(color shape.Color, xs, lower, upper []float64) {
	points := make([]point, 0, 2*len(xs))
	for i, x := range xs {
		low, high := lower[i], upper[i]
		if edge := clamp(x, p.x.lo, p.x.hi); edge != x { // only a point next to one within counts, moved to the edge
			next := i + int(math.Copysign(1, edge-x))
			if next < 0 || next == len(xs) || (xs[next]-edge)*(edge-x) <= 0 {
				continue
			}
			t := (edge - x) / (xs[next] - x)
			low, high = low+t*(lower[next]-low), high+t*(upper[next]-high)
		}
		points = append(points, p.within(x, low), p.within(x, high))
	}
	p.add(shape.Shape{Kind: shape.Band, Color: color}, points...)
}

// clip cuts the segment ab to area, by the method of Liang and Barsky.
func clip(a, b point, area box) (from, to point, visible bool) {
	from, to = a, b
	if area.contains(a) && area.contains(b) {
		return from, to, true
	}
	enter, leave := 0.0, 1.0
	for _, side := range [4][2]float64{
		{a.x - b.x, a.x - area.x}, {b.x - a.x, area.right() - a.x},
		{a.y - b.y, a.y - area.y}, {b.y - a.y, area.bottom() - a.y},
	} {
		switch outward, room := side[0], side[1]; {
		case outward < 0:
			enter = max(enter, room/outward)
		case outward > 0:
			leave = min(leave, room/outward)
		case room < 0:
			return from, to, false
		}
	}
	if enter > 0 {
		from = a.toward(b, enter)
	}
	if leave < 1 {
		to = a.toward(b, leave)
	}
	return from, to, enter < leave
}

// simplify drops, in place, the points that move a line by less than the eye can see. It is the
// Ramer–Douglas–Peucker method.
func simplify(points []point) []point {
	if len(points) < 3 {
		return points
	}
	return appendKept(points[:1], points)
}

// appendKept appends the points after the first that matter. dst never overtakes them.
func appendKept(dst, points []point) []point {
	const tolerance = 0.12 // pixels
	last := len(points) - 1
	a, b := points[0], points[last]
	x, y := b.x-a.x, b.y-a.y
	length := math.Sqrt(x*x + y*y)
	farthest, most := 0, tolerance*length
	for i := 1; i < last; i++ {
		u, v := points[i].x-a.x, points[i].y-a.y
		along := u*x + v*y
		// Both are distances times length: to the side of ab, and past either end.
		if off := math.Abs(u*y-v*x) + max(0, -along, along-length*length); off > most || length == 0 {
			farthest, most = i, off
		}
	}
	if farthest == 0 {
		return append(dst, b)
	}
	return appendKept(appendKept(dst, points[:farthest+1]), points[farthest:])
}
