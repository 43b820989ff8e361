package scene

import (
	"encoding/binary"
	"math"

	"hearsay/render/shape"
)

// colorScale gives values their colours.
type colorScale struct {
	span
	colors *ramp
}

// twoSided centres on zero unless the values lie far from it. Maps of differences need its middle.
func (c *canvas) twoSided(values span) colorScale {
	if values = values.padded(0); values.lo <= 0 && values.hi >= 0 {
		values = span{-values.reach(), values.reach()}
	}
	return colorScale{values, &c.theme.heat}
}

// fitted spends all its colours on the values, unless a good part of them lies on each side of zero.
func (c *canvas) fitted(values span) colorScale {
	if values = values.padded(0); min(-values.lo, values.hi) > values.reach()/4 {
		return c.twoSided(values)
	}
	return colorScale{values, &c.theme.rising}
}

func (s colorScale) at(v float64) shape.Color { return s.colors.at((v - s.lo) / s.length()) }

func (s colorScale) exact(v float64) string { return (&axis{span: s.span}).exact(v) }

// heatMap colours a grid of values, x fastest and y rising, whose corners are those of area. A
// grid finer than the area is thinned, NaN is grey, and colours fade as any support falls to 0.
func (c *canvas) heatMap(area box, values []float64, columns int, scale colorScale, support []float64) {
	rows := len(values) / columns
	across, down := thinned(columns, area.w), thinned(rows, area.h)
	pixels := make([]byte, 0, 4*len(across)*len(down))
	missing := c.theme.grid.Mix(c.theme.axis, 0.6)
	for _, fromTop := range down {
		row := (rows - 1 - fromTop) * columns
		for _, column := range across {
			color := missing
			if v := values[row+column]; !math.IsNaN(v) {
				color = scale.at(v)
			}
			if support != nil {
				color = c.theme.background.Mix(color, 0.1+0.9*support[row+column])
			}
			pixels = binary.BigEndian.AppendUint32(pixels, uint32(color))
		}
	}
	c.add(shape.Shape{Kind: shape.Image, Columns: len(across), Pixels: pixels}, point{area.x, area.y}, point{area.right(), area.bottom()})
}

// thinned picks about one of n places for each pixel, ends included.
func thinned(n int, pixels float64) []int {
	places := make([]int, min(n, max(2, int(pixels))))
	for i := 1; i < len(places); i++ {
		places[i] = int(math.Round(float64(i) * float64(n-1) / float64(len(places)-1)))
	}
	return places
}

// colorBarWidth is the room that colorBar needs.
func (c *canvas) colorBarWidth(values axis) float64 {
	ticks, title := values.ticks(5)
	width := 1.3*c.em + max(2.1*c.em, c.widest(ticks))
	if title != "" {
		width += 1.3 * c.em
	}
	return width
}

// colorBar draws an upright scale at the left of area, with its ticks and title beside it.
func (c *canvas) colorBar(area box, colors *ramp, values axis) {
	bar := box{area.x, area.y, 0.75 * c.em, area.h}
	steps := make([]float64, 65)
	for i := range steps {
		steps[i] = float64(i)
	}
	c.heatMap(bar, steps, 1, colorScale{span{0, 64}, colors}, nil)
	ticks, title := values.ticks(min(6, area.h/(1.8*c.em)))
	for _, t := range ticks {
		at := point{bar.right(), bar.bottom() - bar.h*values.fraction(t.value)}
		c.rule(c.theme.axis, at, at.plus(0.25*c.em, 0))
		c.power(c.small(shape.Start), at.plus(0.45*c.em, 0), t.text, t.exponent)
	}
	f := c.small(shape.Middle)
	f.style = shape.Upright
	c.text(f, point{area.x + c.colorBarWidth(values) - 0.5*c.em, bar.centre().y}, c.shorten(f, title, area.h+3*c.em))
}

// tiling is the largest way to set equal pictures in rows.
type tiling struct {
	columns, rows int
	w, h          float64 // of one picture
	gapX, gapY    float64
}

// newTiling fits n pictures of a width over height into w × h, with gaps between them.
func newTiling(n int, aspect, w, h, gapX, gapY float64) tiling {
	best := tiling{n, 1, 1, 1, gapX, gapY}
	for columns := n; columns >= 1; columns-- {
		rows := (n + columns - 1) / columns
		width := min((w+gapX)/float64(columns)-gapX, aspect*((h+gapY)/float64(rows)-gapY))
		if width > best.w || (width == best.w && rows == best.rows) {
			best = tiling{columns, rows, width, width / aspect, gapX, gapY}
		}
	}
	return best
}

func (t tiling) size() (w, h float64) {
	return float64(t.columns)*(t.w+t.gapX) - t.gapX, float64(t.rows)*(t.h+t.gapY) - t.gapY
}

// cell is the i-th picture, on whole pixels, when the first starts at origin.
func (t tiling) cell(origin point, i int) box {
	x, y := origin.x+float64(i%t.columns)*(t.w+t.gapX), origin.y+float64(i/t.columns)*(t.h+t.gapY)
	return box{math.Round(x), math.Round(y), max(1, math.Floor(t.w)), max(1, math.Floor(t.h))}
}
