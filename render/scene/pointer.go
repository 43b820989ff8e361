package scene

import (
	"math"
	"slices"
	"strings"

	"hearsay/render/shape"
)

// pointing is what the panels have found so far under the pointer.
type pointing struct {
	panel    string // being drawn
	hit      Hit
	nearest  float64 // how far the hit is from the pointer
	spot     *point  // where its values are read, if at one place
	geometry Geometry
}

// target is something that the pointer can find.
type target struct {
	node int // or −1
	link *[2]int
	spot *point
	text string
}

func (c *canvas) enter(panel string, area box) {
	c.panel = panel
	if _, ok := c.pointerIn(area); ok {
		c.hit.Panel = panel
	}
}

// markTitle notes where the title of the panel ends, unless one of its parts is being titled.
func (c *canvas) markTitle(end point) {
	if _, marked := c.geometry.TitleEnds[c.panel]; !marked {
		c.geometry.TitleEnds[c.panel] = [2]float64{math.Round(end.x), math.Round(end.y)}
	}
}

// pointerIn is the pointer, if it is in area.
func (c *canvas) pointerIn(area box) (point, bool) {
	if c.view.Pointer == nil {
		return point{}, false
	}
	at := point{c.view.Pointer[0], c.view.Pointer[1]}
	return at, area.contains(at)
}

// grasp is how near the pointer must come to a mark.
func (c *canvas) grasp() float64 { return 0.8 * c.em }

// offer makes the target the hit if it is within grasp and nearer than any before it. An offer at
// the full grasp is the fallback of a plot.
func (c *canvas) offer(distance float64, describe func() target) {
	if distance <= c.grasp() && distance < c.nearest {
		t := describe()
		c.nearest, c.spot = distance, t.spot
		c.hit.Node, c.hit.Link, c.hit.Text = t.node, t.link, t.text
	}
}

func lines(text ...string) string {
	return strings.Join(slices.DeleteFunc(text, func(line string) bool { return line == "" }), "\n")
}

// tip shows the exact values of the hit beside the pointer.
func (c *canvas) tip() {
	if c.hit.Text == "" {
		return
	}
	if c.spot != nil {
		c.rings(solid(c.theme.ink, 1.5), 4.5*c.unit, *c.spot)
	}
	f := c.small(shape.Start).in(c.theme.ink)
	heading := f
	heading.style = shape.Bold
	text := strings.Split(c.hit.Text, "\n")
	pad, leading, width := 0.6*c.em, 1.2*c.em, 0.0
	for i := range text {
		text[i] = c.shorten(heading, text[i], c.view.Width-4*pad)
		width = max(width, c.measure(heading, text[i]))
	}
	card := box{c.view.Pointer[0] + c.em, c.view.Pointer[1] + c.em, width + 2*pad, leading*float64(len(text)) + pad}
	if card.right() > c.view.Width-2 {
		card.x = max(2, card.x-card.w-2*c.em)
	}
	if card.bottom() > c.view.Height-2 {
		card.y = max(2, card.y-card.h-2*c.em)
	}
	// Labels lie above all shapes, so those that the card covers have to go.
	c.scene.Labels = slices.DeleteFunc(c.scene.Labels, func(l shape.Label) bool { return card.overlaps(extent(&l)) })
	c.rect(c.theme.axis, card.inset(-1, -1, -1, -1), 0.35*c.em+1)
	c.rect(c.theme.background, card, 0.35*c.em)
	for i, line := range text {
		at := point{card.x + pad, card.y + pad/2 + leading*(float64(i)+0.5)}
		if i == 0 {
			c.text(heading, at, line)
		} else {
			c.text(f, at, line)
		}
	}
}
