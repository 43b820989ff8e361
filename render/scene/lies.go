package scene

import (
	"slices"

	"hearsay/core/run/frame"
	"hearsay/render/shape"
)

// A diamond marks a lie wherever it shows: round the liar, on its links, and among the estimates.

func (p *picture) lies(node int) bool {
	return slices.ContainsFunc(p.Lies, func(lie frame.Lie) bool { return lie.Node == node })
}

func (c *canvas) hollowDiamond(stroke pen, reach float64, at point) {
	start := at.plus(reach/2, -reach/2) // starting mid-side mitres all four corners
	c.line(stroke, start, at.plus(reach, 0), at.plus(0, reach), at.plus(-reach, 0), at.plus(0, -reach), start)
}

func (c *canvas) diamond(color shape.Color, reach float64, at point) {
	left, right := at.plus(-reach, 0), at.plus(reach, 0)
	c.add(shape.Shape{Kind: shape.Band, Color: color}, left, left, at.plus(0, -reach), at.plus(0, reach), right, right)
}

func (g *graph) markLiars() {
	for _, lie := range g.Lies {
		g.hollowDiamond(solid(g.theme.ink, 1.8), 1.45*g.radius+3*g.unit, g.centres[lie.Node])
	}
}

func (g *graph) liarKey() key {
	return key{"liar", func(c *canvas, b box) {
		c.hollowDiamond(solid(c.theme.ink, 1.4), 5.5*c.unit, b.centre().plus(b.w/4, 0))
	}}
}

func (p *picture) liePen() pen { return solid(p.theme.muted, 1.2) }

// lieKeys name the lies in a plot of estimates.
func (p *picture) lieKeys() []key {
	if p.Lies == nil {
		return nil
	}
	text := "what the liars send"
	if len(p.Lies) == 1 {
		text = p.lieName(p.Lies[0])
	}
	return []key{{text, func(c *canvas, b box) {
		lineKey("", p.liePen()).swatch(c, b)
		c.diamond(c.theme.ink, 4*c.unit, b.centre())
	}}}
}

func (p *picture) lieName(lie frame.Lie) string { return "what " + p.name(lie.Node) + " sends" }

// withLies widens a span of values to hold the lies, unless that would flatten all else.
func (p *picture) withLies(s span) span {
	wide := s
	for _, lie := range p.Lies {
		wide = wide.with(lie.Values...)
	}
	if wide.length() > 4*s.length() {
		return s
	}
	return wide
}

func (p *plot) markLie(x, y float64) {
	if at := p.at(x, y); p.area.contains(at) {
		p.diamond(p.theme.ink, 4*p.unit, at)
	}
}

// liesOnLine draws each lie as a curve with a few diamonds.
func (p *picture) liesOnLine(plot *plot) {
	const marks = 8
	for _, lie := range p.Lies[:min(len(p.Lies), crowd)] {
		xs, ys := p.Space.X, lie.Values
		plot.curve(p.liePen(), xs, ys)
		for i := range marks {
			j := (2*i + 1) * len(xs) / (2 * marks)
			plot.markLie(xs[j], ys[j])
		}
	}
}
