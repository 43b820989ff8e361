package scene

import (
	"math"
	"testing"

	"hearsay/render/shape"
)

type matrix [3][3]float64

func (m matrix) times(v [3]float64) (product [3]float64) {
	for i, row := range m {
		product[i] = row[0]*v[0] + row[1]*v[1] + row[2]*v[2]
	}
	return product
}

// visions act on linear RGB, after Machado, Oliveira and Fernandes (2009), at full severity.
var visions = map[string]matrix{
	"normal":       {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protanopia":   {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	"deuteranopia": {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	"tritanopia":   {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
}

func linear(c shape.Color) (rgb [3]float64) {
	r, g, b, _ := c.Channels()
	for i, v := range []uint8{r, g, b} {
		if rgb[i] = float64(v) / 255 / 12.92; v > 10 {
			rgb[i] = math.Pow((float64(v)/255+0.055)/1.055, 2.4)
		}
	}
	return rgb
}

func oklab(rgb [3]float64) [3]float64 {
	for i, v := range rgb {
		rgb[i] = clamp(v, 0, 1)
	}
	cones := matrix{{0.4122214708, 0.5363325363, 0.0514459929}, {0.2119034982, 0.6806995451, 0.1073969566}, {0.0883024619, 0.2817188376, 0.6299787005}}.times(rgb)
	return matrix{{0.2104542553, 0.793617785, -0.0040720468}, {1.9779984951, -2.428592205, 0.4505937099}, {0.0259040371, 0.7827717662, -0.808675766}}.
		times([3]float64{math.Cbrt(cones[0]), math.Cbrt(cones[1]), math.Cbrt(cones[2])})
}

func TestColourBlindPeopleCanTellTheNodesApart(t *testing.T) {
	const least = 0.08 // in Oklab, where 0.02 is just noticeable
	for _, theme := range []*theme{&light, &dark} {
		colors := append(theme.nodes[:], theme.background)
		for name, vision := range visions {
			for i, a := range colors {
				for _, b := range colors[:i] {
					p, q := oklab(vision.times(linear(a))), oklab(vision.times(linear(b)))
					if d := math.Hypot(p[0]-q[0], math.Hypot(p[1]-q[1], p[2]-q[2])); d < least {
						t.Errorf("%08x and %08x are %.3f apart with %s", a, b, d, name)
					}
				}
			}
		}
	}
}

func TestTextHasContrast(t *testing.T) {
	luminance := func(c shape.Color) float64 { return matrix{{0.2126, 0.7152, 0.0722}}.times(linear(c))[0] + 0.05 }
	for _, theme := range []*theme{&light, &dark} {
		for _, c := range []shape.Color{theme.ink, theme.muted, theme.innovation, theme.consensus} {
			if ratio := luminance(c) / luminance(theme.background); max(ratio, 1/ratio) < 4.5 {
				t.Errorf("%08x on %08x has a contrast of %.2f", c, theme.background, max(ratio, 1/ratio))
			}
		}
	}
}
