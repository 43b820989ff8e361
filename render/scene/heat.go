package scene

import (
	"encoding/binary"
	"math"

	"hearsay/render/shape"
)

// heatMap colours a grid of values, x fastest and y rising, whose corners are those of area. A
// grid finer than the area is thinned, and NaN is grey.
func (c *canvas) heatMap(area box, values []float64, columns int, colors *ramp, scale span) {
	rows := len(values) / columns
	across, down := thinned(columns, area.w), thinned(rows, area.h)
	pixels := make([]byte, 0, 4*len(across)*len(down))
	perValue, missing := 1/scale.length(), c.theme.grid.Mix(c.theme.axis, 0.6)
	for _, fromTop := range down {
		row := values[(rows-1-fromTop)*columns:]
		for _, column := range across {
			color := missing
			if v := row[column]; !math.IsNaN(v) {
				color = colors.at((v - scale.lo) * perValue)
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
	c.heatMap(bar, steps, 1, colors, span{0, 64})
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
