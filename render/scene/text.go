package scene

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"hearsay/render/shape"
)

// font is a way to set text.
type font struct {
	size   float64 // in ems
	color  shape.Color
	anchor shape.Anchor
	style  shape.Style
}

const smallText = 0.92 // ticks, legends and notes

func (c *canvas) small(anchor shape.Anchor) font {
	return font{size: smallText, color: c.theme.muted, anchor: anchor}
}

func (f font) in(color shape.Color) font {
	f.color = color
	return f
}

// text sets one line with the middle of its digits at the height of p.
func (c *canvas) text(f font, p point, text string) { c.power(f, p, text, "") }

// power sets text with an exponent.
func (c *canvas) power(f font, p point, text, exponent string) {
	if text == "" {
		return
	}
	size := math.Round(2*f.size*c.em) / 2
	if f.style&shape.Upright != 0 {
		p.x += 0.35 * size
	} else {
		p.y += 0.35 * size
	}
	c.scene.Labels = append(c.scene.Labels, shape.Label{
		At:   shape.Point{X: float32(math.Round(p.x)), Y: float32(math.Round(p.y))},
		Text: text, Exponent: exponent, Size: float32(size), Color: f.color, Anchor: f.anchor, Style: f.style,
	})
}

// advance is about the width of r in Helvetica, in ems. The engine has no fonts to measure.
func advance(r rune) float64 {
	switch {
	case r > unicode.MaxASCII:
		if r >= 0x2e80 { // East Asian scripts and emoji
			return 1
		}
		return 0.58
	case strings.ContainsRune("ijl'|", r):
		return 0.23
	case strings.ContainsRune(" .,:;!Ift/()[]r-", r):
		return 0.3
	case strings.ContainsRune("mwMW@%", r):
		return 0.85
	case r >= 'A' && r <= 'Z':
		return 0.7
	}
	return 0.55
}

func ems(text string, style shape.Style) (width float64) {
	for _, r := range text {
		width += advance(r)
	}
	if style&shape.Bold != 0 {
		width *= 1.08
	}
	return width
}

func (c *canvas) measure(f font, text string) float64 { return ems(text, f.style) * f.size * c.em }

// shorten cuts text to fit a width.
func (c *canvas) shorten(f font, text string, width float64) string {
	if c.measure(f, text) <= width {
		return text
	}
	width -= c.measure(f, "…")
	for i, r := range text {
		if width -= c.measure(f, string(r)); width < 0 {
			return text[:i] + "…"
		}
	}
	return text
}

// extent is the room that a label takes.
func extent(l *shape.Label) box {
	size := float64(l.Size)
	length := size * (ems(l.Text, l.Style) + 0.75*ems(l.Exponent, l.Style))
	before := length * float64(l.Anchor) / 2
	x, y := float64(l.At.X), float64(l.At.Y)
	if l.Style&shape.Upright != 0 {
		return box{x - 0.8*size, y - length + before, size, length}
	}
	return box{x - before, y - 0.8*size, length, size}
}

// textIfFree sets text unless it would touch a label already there or leave the given area.
func (c *canvas) textIfFree(f font, p point, text string, within box) bool {
	before := len(c.scene.Labels)
	if c.text(f, p, text); len(c.scene.Labels) == before {
		return true
	}
	room := extent(&c.scene.Labels[before])
	free := within.contains(point{room.x, room.y}) && within.contains(point{room.right(), room.bottom()})
	for i := 0; free && i < before; i++ {
		free = !room.overlaps(extent(&c.scene.Labels[i]))
	}
	if !free {
		c.scene.Labels = c.scene.Labels[:before]
	}
	return free
}

// significant writes v to so many digits, with a true minus sign.
func significant(v float64, digits int) string {
	if v == 0 {
		return "0" // never −0
	}
	return tidy.Replace(strconv.FormatFloat(v, 'g', digits, 64))
}

var tidy = strings.NewReplacer("e+0", "e", "e+", "e", "e-0", "e−", "-", "−")

// exact is a value as the pointer reveals it.
func exact(v float64) string { return significant(v, 6) }
