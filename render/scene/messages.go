package scene

import (
	"fmt"
	"math"

	"hearsay/core/base/wording"
	"hearsay/core/run/frame"
	"hearsay/render/shape"
)

const (
	// From this step on, playback is too fast for the eye to follow single steps.
	rushFrom = 10
	// inFlight is the most messages drawn on one way of a delayed link.
	inFlight = 3
	// mostLanes is how many links have a message drawn.
	mostLanes = 48
)

// rushing tells that steps pass too fast to be seen. Rounds and pairs then follow the clock, since
// those of the steps that happen to be drawn would flicker.
func (p *picture) rushing() bool { return p.view.Playing && p.Step >= rushFrom }

// showsTraffic tells whether the messages are part of what the picture says, so that a still one has them too.
func (g *graph) showsTraffic() bool {
	look := g.Network.Flaws
	return g.Network.Centre || look.Delay > 0 || look.Share > 0 || look.Period > 1 || look.Pairwise || look.Liars != nil
}

// time counts the crossings of a message. A still picture catches one on its way.
func (g *graph) time() float64 {
	const caught = 0.3
	if g.view.ReducedMotion || g.view.Clock == 0 || g.showsTraffic() && !g.view.Playing {
		return caught
	}
	return 0.55 * g.view.Clock
}

// inRound tells whether the nodes are shown talking.
func (g *graph) inRound() bool {
	if g.Network.Flaws.Period > 1 && g.rushing() {
		return int(g.time())%2 == 0
	}
	return !g.Network.Resting
}

// carries tells whether the i-th link is shown with messages.
func (g *graph) carries(i int) bool {
	l, look := g.Network.Links[i], g.Network.Flaws
	switch {
	case l.Down || g.Network.Unused || !g.inRound():
		return false
	case look.Pairwise && g.rushing():
		_, scattered := math.Modf(math.Phi * math.Floor(g.time()))
		return i == int(scattered*float64(len(g.Network.Links)))
	}
	return !l.Idle || look.Period > 1 && g.rushing()
}

// messages sends some each way that a link carries, in the colour of the node that speaks.
func (g *graph) messages(strength func(frame.Link) float64) {
	links, look := g.Network.Links, g.Network.Flaws
	if !g.showsTraffic() && (g.view.ReducedMotion || g.view.Clock == 0) {
		return
	}
	for i, l := range links {
		size, time := strength(l), g.time()
		if g.showsTraffic() {
			size = 0.6
		}
		if size == 0 || !g.carries(i) || !look.Pairwise && i%g.messageStride() != 0 {
			continue
		}
		if look.Period <= 1 && !look.Pairwise && (g.view.Playing || !g.showsTraffic()) {
			time += 0.382 * float64(i)
		}
		a, b := g.ends(l)
		radius := min(0.4*g.radius, (1.4+2.4*size)*g.unit)
		g.lane(l.I, a, b, radius, time)
		if !l.OneWay {
			g.lane(l.J, b, a, radius, time)
		}
	}
}

// messageStride thins out the traffic of a large graph, which would bury its nodes.
func (g *graph) messageStride() int {
	if !g.showsTraffic() {
		return 1
	}
	return 1 + (len(g.Network.Links)*min(g.Network.Flaws.Delay+1, inFlight)-1)/mostLanes
}

// lane draws what a node has under way from a to b. Traffic that matters keeps to its right, and
// clear of the nodes.
func (g *graph) lane(node int, a, b point, radius, time float64) {
	look, length := g.Network.Flaws, a.distance(b)
	if length == 0 {
		return
	}
	count := max(min(look.Delay+1, g.Step+1, inFlight), 1)
	across := point{(a.y - b.y) / length, (b.x - a.x) / length}
	if count > 1 {
		radius, time = min(radius, (length-2*g.radius)/(2.4*inFlight)), time/inFlight
	}
	if g.showsTraffic() {
		aside, rim := radius+0.8*g.unit, min(0.3, g.radius/length)
		a, b = a.toward(b, rim).plus(aside*across.x, aside*across.y), b.toward(a, rim).plus(aside*across.x, aside*across.y)
	}
	for i := range count {
		_, t := math.Modf(time + float64(i)/float64(count))
		switch at := a.toward(b, t); {
		case node == theCentre:
			g.plot.discs(g.theme.muted, max(radius, g.unit), at)
		case g.lies(node):
			g.diamond(g.theme.ink, 1.2*radius, at)
		case look.Share > 0:
			g.sliver(g.color(node), radius, at, across)
		default:
			g.plot.discs(g.color(node), max(radius, g.unit), at)
		}
	}
}

// sliver is a compressed message: as tall as a whole one, and thin.
func (c *canvas) sliver(color shape.Color, radius float64, at, across point) {
	c.segments(color, 1.6, at.plus(-radius*across.x, -radius*across.y), at.plus(radius*across.x, radius*across.y))
}

// messageKeys explain what is drawn on the lines.
func (g *graph) messageKeys() (keys []key) {
	look, color := g.Network.Flaws, g.theme.muted
	if !g.showsTraffic() {
		return nil
	}
	text := "message"
	switch {
	case g.Network.Centre && !g.Network.Reports:
		text = "observation"
	case look.Period > 1:
		text = "message every " + wording.Count(look.Period, "step")
	}
	if look.Pairwise {
		keys = append(keys, lineKey("the pair that talks", g.pairPen()))
	}
	if look.Share > 0 {
		keys = append(keys, key{fmt.Sprintf("message with %s%% of the bits", significant(100*look.Share, 2)), func(c *canvas, b box) {
			c.sliver(color, 3.4*c.unit, b.centre().plus(b.w/4, 0), point{0, 1})
		}})
	}
	if look.Delay > 0 {
		keys = append(keys, key{"in flight for " + wording.Count(look.Delay, "step"), func(c *canvas, b box) {
			c.discs(color, 2.2*c.unit, b.centre().plus(-b.w/3, 0), b.centre(), b.centre().plus(b.w/3, 0))
		}})
	}
	switch {
	case look.Period > 1 && (look.Share > 0 || look.Delay > 0):
		return append(keys, key{text: "every " + wording.Count(look.Period, "step")})
	case look.Share > 0 || look.Delay > 0:
		return keys
	}
	return append(keys, dotKey(text, color))
}

func (g *graph) pairPen() pen { return solid(g.theme.consensus, 3) }
