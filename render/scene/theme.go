package scene

import "hearsay/render/shape"

// theme is the colours of a picture.
type theme struct {
	background, ink, muted, axis, grid shape.Color
	innovation, consensus              shape.Color // the two terms of the update
	forecast                           shape.Color
	// nodes go once round the hues, with lightness chosen to keep every pair apart under all three
	// kinds of colour blindness.
	nodes    [10]shape.Color
	overlays [7]shape.Color // of comparisons and pinned runs
	sides    [3]shape.Color // of nodes: negative, zero and positive
	heat     ramp           // for values on both sides of zero
	rising   ramp           // for values on one side; no part of it is like the background, to which maps fade
}

var light = theme{
	background: 0xffffffff, ink: 0x1c2128ff, muted: 0x59626eff, axis: 0xaab1bbff, grid: 0xeceef1ff,
	innovation: 0xb8430aff, consensus: 0x1a62c5ff, forecast: 0x0b7f72ff,
	nodes: [...]shape.Color{
		0xa37ff0ff, 0x283f9dff, 0x3b74a8ff, 0x45c8dcff, 0x29a484ff,
		0x98c381ff, 0xa67c1bff, 0xf79a1eff, 0xb02a18ff, 0x821e5dff,
	},
	overlays: [...]shape.Color{0xd55e00ff, 0x009e73ff, 0xb0509aff, 0x9a7b00ff, 0xd93a6aff, 0x6aa312ff, 0x6f5f55ff},
	heat: newRamp(0x123a73ff, 0x2f73b3ff, 0x74afd6ff, 0xc2ddecff, 0xf6f5f2ff,
		0xfbd3a6ff, 0xf0955aff, 0xcb4a33ff, 0x7a1328ff),
	rising: newRamp(0x2d2a7aff, 0x2f5f9eff, 0x21918cff, 0x56bf6aff, 0xc2d93fff, 0xfcd12aff),
	sides:  [...]shape.Color{0x1a5fb4ff, 0xb4b4b4ff, 0xd1500aff},
}

var dark = theme{
	background: 0x14171cff, ink: 0xe8ebf0ff, muted: 0xa3acb9ff, axis: 0x59626eff, grid: 0x262b33ff,
	innovation: 0xffa25eff, consensus: 0x74b6ffff, forecast: 0x4fd6c0ff,
	nodes: [...]shape.Color{
		0xdbacffff, 0x5b60d7ff, 0x3b94ceff, 0x24c2b2ff, 0x84f5d2ff,
		0xd3ea66ff, 0xac8e44ff, 0xfda340ff, 0xc93c32ff, 0x9d5781ff,
	},
	overlays: [...]shape.Color{0xff8a4cff, 0x35cf9fff, 0xe592d3ff, 0xe3cf57ff, 0xff6b81ff, 0x9bd94aff, 0xb8a99cff},
	heat: newRamp(0xc9ecffff, 0x6db7ecff, 0x3579bbff, 0x264870ff, 0x1f232aff,
		0x70362fff, 0xc05a35ff, 0xf29c4bff, 0xffe9b0ff),
	rising: newRamp(0x4a3fa8ff, 0x3670b5ff, 0x24a09aff, 0x5ec972ff, 0xc6de47ff, 0xffe45cff),
	sides:  [...]shape.Color{0x54a8ffff, 0x80858cff, 0xff9440ff},
}

// fewNodes picks well-separated entries of the palette for small networks.
var fewNodes = [...][]int{
	1: {2}, 2: {2, 7}, 3: {1, 4, 7}, 4: {1, 4, 7, 8}, 5: {0, 1, 4, 7, 8}, 6: {0, 1, 3, 4, 7, 8},
	7: {0, 1, 3, 4, 7, 8, 9}, 8: {0, 1, 2, 3, 4, 7, 8, 9}, 9: {0, 1, 2, 3, 4, 6, 7, 8, 9},
}

// node is the colour of node i of n. Beyond ten, colours blend along the palette.
func (t *theme) node(i, n int) shape.Color {
	if n < len(fewNodes) {
		return t.nodes[fewNodes[n][i]]
	}
	return blend(t.nodes[:], float64(i)/float64(n-1))
}

// overlay is the pen in a slot of the overlays' palette. Dashes tell them apart without colour.
func (t *theme) overlay(slot int) pen {
	dashes := [len(t.overlays)][2]float64{{7, 3}, {2, 2.5}, {12, 3}, {4, 4}, {2, 4}, {18, 5}, {4, 1.5}}
	slot %= len(dashes)
	return pen{t.overlays[slot], 2.2, dashes[slot][0], dashes[slot][1]}
}

// truth is the pen of f₀.
func (t *theme) truth() pen { return pen{t.ink, 3, 7, 5} }

// inkOn is black or white, whichever reads better on c.
func inkOn(c shape.Color) shape.Color {
	r, g, b, _ := c.Channels()
	square := func(v uint8) float64 { return float64(v) * float64(v) / (255 * 255) }
	if 0.2126*square(r)+0.7152*square(g)+0.0722*square(b) > 0.24 {
		return dark.background
	}
	return light.background
}

// blend is the colour a fraction t along evenly spaced stops.
func blend(stops []shape.Color, t float64) shape.Color {
	t *= float64(len(stops) - 1)
	i := min(int(t), len(stops)-2)
	return stops[i].Mix(stops[i+1], t-float64(i))
}

// ramp is a colour scale as a table. Its length is odd, so that the middle has an entry.
type ramp [255]shape.Color

func newRamp(stops ...shape.Color) (r ramp) {
	for i := range r {
		r[i] = blend(stops, float64(i)/float64(len(r)-1))
	}
	return r
}

// at is the colour of a fraction of the scale; fractions beyond it take the colour of its end.
func (r *ramp) at(fraction float64) shape.Color {
	switch {
	case fraction >= 1:
		return r[len(r)-1]
	case fraction > 0:
		return r[int(fraction*float64(len(r)-1)+0.5)]
	}
	return r[0]
}
