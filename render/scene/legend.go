package scene

import (
	"strings"

	"hearsay/render/shape"
)

// key is one entry of a legend.
type key struct {
	text   string
	swatch func(c *canvas, room box) // nil for a plain note
}

func lineKey(text string, p pen) key {
	return key{text, func(c *canvas, b box) {
		c.line(p, point{b.x, b.centre().y}, point{b.right(), b.centre().y})
	}}
}

func dotKey(text string, color shape.Color) key {
	return key{text, func(c *canvas, b box) { c.discs(color, 3.4*c.unit, b.centre().plus(b.w/4, 0)) }}
}

func ringKey(text string, color shape.Color) key {
	return key{text, func(c *canvas, b box) { c.rings(solid(color, 1.3), 3.4*c.unit, b.centre().plus(b.w/4, 0)) }}
}

func areaKey(text string, color shape.Color) key {
	return key{text, func(c *canvas, b box) { c.rect(color, b, 2*c.unit) }}
}

// nodesKey stands for all nodes at once, by a few of their colours.
func (p *picture) nodesKey(text string) key {
	if p.Network.Fiedler != nil {
		return p.fiedlerKey()
	}
	return key{text, func(c *canvas, b box) {
		n := min(p.nodes, 4)
		for i := range n {
			from := point{b.x + b.w*float64(i)/float64(n), b.centre().y}
			c.segments(p.color((2*i+1)*p.nodes/(2*n)), 3, from, from.plus(b.w/float64(n), 0))
		}
	}}
}

// fiedlerKey is the scale of the nodes' colours, when those show the Fiedler vector.
func (p *picture) fiedlerKey() key {
	reach := significant(p.fiedlerReach, 2)
	return key{"Fiedler vector, −" + reach + " to " + reach, func(c *canvas, b box) {
		const steps = 7
		for i := range steps {
			c.rect(blend(c.theme.sides[:], float64(i)/(steps-1)), box{b.x + b.w*float64(i)/steps, b.y, b.w/steps + 0.5, b.h}, 0)
		}
	}}
}

// header sets the title of a panel and its legend, beside the title if all of it fits there and
// otherwise below. It returns the rest of the area.
func (c *canvas) header(area box, title string, keys ...key) box {
	if c.words != nil {
		if title, keys = worded(c.words.Title, title), c.words.renamed(keys); title == "" {
			return area.inset(c.legend(area, keys)+0.3*c.em, 0, 0, 0)
		}
	}
	if c.wordless {
		return area
	}
	f := font{size: 1.05, color: c.theme.ink, style: shape.Bold}
	title = c.shorten(f, title, area.w)
	c.text(f, point{area.x, area.y + 0.6*c.em}, title)
	width := -keyGap * c.em
	for _, k := range keys {
		width += c.keyWidth(k) + keyGap*c.em
	}
	used := 1.4 * c.em
	// A number in the title may change with each step, and must not move the legend.
	words := strings.TrimRight(title, "0123456789.°")
	if words != title {
		words += "00000"
	}
	c.markTitle(point{area.x + min(c.measure(f, words)+0.15*c.em, area.w-c.em), area.y + 0.6*c.em})
	if width+c.measure(f, words)+2*c.em <= area.w {
		c.legend(box{area.right() - width - 0.5*c.em, area.y, area.w, area.h}, keys)
	} else {
		used += c.legend(area.inset(used, 0, 0, 0), keys)
	}
	return area.inset(used+0.3*c.em, 0, 0, 0)
}

// The measures of a legend, in ems.
const (
	swatchWidth = 1.4
	swatchGap   = 0.35
	keyGap      = 0.9
	keyLeading  = 1.25
)

func (c *canvas) keyWidth(k key) float64 {
	width := c.measure(c.small(shape.Start), k.text)
	if k.swatch != nil {
		width += (swatchWidth + swatchGap) * c.em
	}
	return width
}

// legend flows the keys from the top left of area and returns their height.
func (c *canvas) legend(area box, keys []key) (height float64) {
	if c.wordless {
		return 0
	}
	f := c.small(shape.Start)
	x := area.x
	for _, k := range keys {
		k.text = c.shorten(f, k.text, area.w-2*c.em)
		if height == 0 || x+c.keyWidth(k) > area.right() {
			x, height = area.x, height+keyLeading*c.em
		}
		at := point{x, area.y + height - keyLeading*c.em/2}
		if k.swatch != nil {
			k.swatch(c, box{at.x, at.y - 0.35*c.em, swatchWidth * c.em, 0.7 * c.em})
			at.x += (swatchWidth + swatchGap) * c.em
		}
		c.text(f, at, k.text)
		x += c.keyWidth(k) + keyGap*c.em
	}
	return height
}
