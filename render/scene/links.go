package scene

import (
	"cmp"
	"math"
	"slices"

	"hearsay/core/run/frame"
	"hearsay/render/shape"
)

// flowScale gives the strength of a link in [0, 1]: its share of the largest flow now, times how
// much of the greatest disagreement so far is left.
func (g *graph) flowScale() func(frame.Link) float64 {
	var largest, now, greatest float64
	for _, l := range g.Network.Links {
		largest = max(largest, l.Flow)
	}
	for _, h := range g.History {
		now, greatest = h.Disagreement, max(greatest, h.Disagreement)
	}
	left := level(now, greatest)
	return func(l frame.Link) float64 {
		if l.Flow <= 0 || l.Down {
			return 0
		}
		return left * (0.35 + 0.65*math.Sqrt(l.Flow/largest))
	}
}

func (g *graph) links() {
	links, strength := g.Network.Links, g.flowScale()
	drawn := float64(len(links) / g.stride)
	color := g.theme.axis.Fade(clamp(8/math.Sqrt(drawn+1), 0.25, 1))
	widest := clamp(40/(drawn+1), 0.3, 3.2)
	focus := g.lit
	if focus < 0 && g.Anatomy != nil {
		focus = g.chosen
	}
	var focused []point
	for i, l := range links {
		a, b := g.ends(l)
		switch {
		case !l.Down && (l.I == focus || l.J == focus) && (!l.Idle || g.lit >= 0):
			focused = append(focused, a, b)
		case g.Network.Flaws.Pairwise && g.carries(i):
			g.line(g.pairPen(), a, b)
		case i%g.stride != 0:
		case l.Down:
			g.line(g.downPen(), a, b)
		case g.Network.Unused:
			g.segments(color.Fade(0.4), 1, a, b)
		case g.Network.Flaws.Pairwise:
			g.segments(color, 1, a, b)
		default: // widths come in steps, so that neighbouring links share a shape
			g.segments(color, 1+math.Round(4*widest*strength(l))/4, a, b)
		}
	}
	g.arrowheads(g.theme.muted)
	if g.Anatomy != nil && g.lit < 0 {
		g.segments(g.theme.axis.Mix(g.theme.consensus, min(1, 4*g.phase(pulling))), 3, focused...)
		g.pulls()
		return
	}
	g.segments(g.theme.muted, 1+widest/2, focused...)
	if g.showsTraffic() || len(links) <= mostPulses {
		g.messages(strength)
	}
}

// ends are where a link is drawn from and to. Two that go opposite ways each keep to their right.
func (g *graph) ends(l frame.Link) (from, to point) {
	from, to = g.centres[l.I], g.centres[l.J]
	if !l.OneWay || from == to {
		return from, to
	}
	_, isPaired := slices.BinarySearchFunc(g.Network.Links, l, func(other, l frame.Link) int { return cmp.Or(other.I-l.J, other.J-l.I) })
	if !isPaired {
		return from, to
	}
	aside := min(0.5*g.radius, 5*g.unit) / from.distance(to)
	x, y := aside*(from.y-to.y), aside*(to.x-from.x)
	return from.plus(x, y), to.plus(x, y)
}

// arrowheads point one-way links at those who hear them, just clear of their halos.
func (g *graph) arrowheads(color shape.Color) {
	var barbs []point
	for i := 0; i < len(g.Network.Links); i += g.stride {
		l := g.Network.Links[i]
		from, to := g.ends(l)
		if length := from.distance(to); l.OneWay && !l.Down && length > 2*g.radius {
			size := clamp(0.6*g.radius, 3*g.unit, 7*g.unit) / length
			tip := to.toward(from, min(0.45, (1.3*g.radius+2*g.unit)/length))
			x, y := size*(from.x-to.x), size*(from.y-to.y)
			barbs = append(barbs, tip.plus(x+0.55*y, y-0.55*x), tip, tip, tip.plus(x-0.55*y, y+0.55*x))
		}
	}
	g.segments(color, clamp(g.radius/6/g.unit, 0.8, 2), barbs...)
}

// pulls shows the neighbours' estimates on their way to the node of the anatomy.
func (g *graph) pulls() {
	if t := g.phase(pulling); t > 0 {
		for _, n := range g.Anatomy.Neighbours {
			g.dot(g.color(n.Node), 0.4*g.radius, g.centres[n.Node].toward(g.centres[g.chosen], 0.7*t))
		}
	}
}

func (g *graph) pendingLink() {
	if drag := g.view.Drag; drag != nil && drag.Link && g.has(drag.Node) {
		to := g.plot.within(drag.To[0], drag.To[1])
		g.line(pen{g.theme.consensus, 2.5, 6, 4}, g.centres[drag.Node], to)
		g.dot(g.theme.consensus, 4*g.unit, to)
	}
}
