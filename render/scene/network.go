package scene

import (
	"fmt"
	"math"
	"slices"

	"hearsay/core/base/wording"
	"hearsay/core/run/frame"
	"hearsay/render/shape"
)

// Beyond these counts, more marks would only make a blot, and a slow one.
const (
	mostLinks  = 3000
	mostPulses = 120
	mostNames  = 100
	mostHalos  = 300
)

// graph is the network panel being drawn.
type graph struct {
	*picture
	plot    *plot
	centres []point
	radius  float64
	stride  int // every stride-th link is drawn
}

func (p *picture) newGraph() *graph {
	return &graph{picture: p, stride: 1 + max(0, len(p.Network.Links)-1)/mostLinks}
}

func (p *picture) network(area box, title string) {
	g := p.newGraph()
	area = p.header(area, title, g.keys()...).inset(0, 0, 0.8*p.em, 0)
	p.legend(box{area.x, area.bottom(), area.w, p.em}, g.faultKeys())
	square := area.fit(1)
	g.radius = clamp(0.25*typicalSpacing(p.Network.Positions)*(square.w-3*p.em), 1.6*p.unit, 0.95*p.em)
	rim := 1.75*g.radius + 3*p.unit
	unit := axis{span: span{0, 1}}
	g.plot = p.bare(square.inset(rim, rim, rim, rim), unit, unit)
	g.centres = make([]point, p.nodes)
	for node, position := range p.Network.Positions {
		if drag := p.view.Drag; drag != nil && drag.Node == node && !drag.Link {
			position = drag.To
		}
		g.centres[node] = g.plot.within(position[0], position[1])
		p.geometry.Nodes = append(p.geometry.Nodes, [2]float64{g.centres[node].x, g.centres[node].y})
	}
	if p.Forecast.Mode != nil {
		g.modeHalos()
	} else {
		g.halos()
	}
	g.links()
	if g.Network.Centre {
		g.hub()
	}
	g.pendingLink()
	g.discs()
	g.markLiars()
	g.names(area)
	if at, ok := p.pointerIn(area); ok {
		g.point(at)
	}
}

// typicalSpacing is the median distance from a node to the nearest other, judged from a few dozen.
func typicalSpacing(positions [][2]float64) float64 {
	var nearest []float64
	for i := 0; i < len(positions); i += 1 + len(positions)/32 {
		least := 1.0
		for j, other := range positions {
			x, y := other[0]-positions[i][0], other[1]-positions[i][1]
			if square := x*x + y*y; square < least && j != i {
				least = square
			}
		}
		nearest = append(nearest, least)
	}
	slices.Sort(nearest)
	return max(math.Sqrt(nearest[len(nearest)/2]), 0.6/math.Sqrt(float64(len(positions))))
}

func (g *graph) keys() (keys []key) {
	t, links := g.theme, g.Network.Links
	if g.Network.Fiedler != nil {
		keys = append(keys, g.fiedlerKey())
	}
	if g.Forecast.Mode != nil {
		keys = append(keys, g.modeKeys()...)
	} else if g.Errors != nil && g.nodes <= mostHalos {
		keys = append(keys, haloKey("error", t.muted.Fade(0.25), t.muted))
	}
	if g.Network.Centre {
		keys = append(keys, g.hubKey())
	}
	switch {
	case len(links) == 0 || g.Network.Flaws.Pairwise:
	case g.Network.Unused:
		keys = append(keys, lineKey("unused link", solid(t.axis.Fade(0.4), 1)))
	default:
		keys = append(keys, lineKey("consensus flow", solid(t.axis, 3.5)))
	}
	if keys = append(keys, g.messageKeys()...); g.Lies != nil {
		keys = append(keys, g.liarKey())
	}
	if g.stride > 1 {
		keys = append(keys, key{text: fmt.Sprintf("1 in %d of %s links drawn", g.stride, wording.Grouped(len(links)))})
	}
	return keys
}

func haloKey(text string, halo, node shape.Color) key {
	return key{text, func(c *canvas, b box) {
		c.discs(halo, 0.55*c.em, b.centre().plus(0.15*c.em, 0))
		c.discs(node, 0.27*c.em, b.centre().plus(0.15*c.em, 0))
	}}
}

// faultKeys come and go, so they have a line of their own, where they cannot move the nodes.
func (g *graph) faultKeys() (keys []key) {
	if g.Network.Flaws.Failure > 0 || slices.ContainsFunc(g.Network.Links, func(l frame.Link) bool { return l.Down }) {
		keys = append(keys, lineKey("link down", g.downPen()))
	}
	if slices.Contains(g.Network.Silent, true) {
		keys = append(keys, ringKey("sensor off", g.theme.muted))
	}
	return keys
}

func (g *graph) downPen() pen { return pen{g.theme.axis, 1.3, 3, 3.5} }

// level places v on a log scale: 1 at the reference, and 0 at 300 times less.
func level(v, reference float64) float64 {
	if v <= 0 || reference <= 0 {
		return 0
	}
	return clamp(1+(math.Log10(v)-math.Log10(reference))/2.5, 0, 1)
}

// halos ring each node by its error, against the error at the start.
func (g *graph) halos() {
	if g.Errors == nil || len(g.History) == 0 || g.nodes > mostHalos {
		return
	}
	reference := g.History[0].Worst
	if reference == 0 {
		reference = slices.Max(g.Errors)
	}
	for node, e := range g.Errors {
		g.plot.discs(g.color(node).Fade(0.26), g.radius*(1+0.75*level(e, reference))+g.unit, g.centres[node])
	}
}

func (g *graph) silent(node int) bool { return g.Network.Silent != nil && g.Network.Silent[node] }

func (g *graph) discs() {
	for node, centre := range g.centres {
		g.plot.discs(g.color(node), g.radius, centre)
		if g.silent(node) {
			g.plot.discs(g.theme.background, 0.75*g.radius, centre)
		}
	}
	if g.singledOut() {
		g.rings(solid(g.theme.ink, 1.6), g.radius+2.6*g.unit, g.centres[g.chosen])
	}
	if g.lit >= 0 {
		g.rings(solid(g.theme.ink, 2.6), g.radius+2.6*g.unit, g.centres[g.lit])
	}
}

// namedNodes lists those whose names may be drawn, the most important first.
func (g *graph) namedNodes() []int {
	named := g.drawOrder()
	slices.Reverse(named)
	if g.crowded() && g.nodes <= mostNames {
		for node := range g.nodes {
			if node != g.chosen && node != g.lit {
				named = append(named, node)
			}
		}
	}
	return named
}

// names go inside the nodes where they fit, and otherwise beside them wherever there is room.
func (g *graph) names(area box) {
	inside := font{size: min(0.95, 1.15*g.radius/g.em), anchor: shape.Middle, style: shape.Bold}
	named := g.namedNodes()
	fits := inside.size >= 0.6 && !slices.ContainsFunc(named, func(node int) bool {
		return g.measure(inside, g.shortName(node)) > 1.7*g.radius
	})
	for _, node := range named {
		name := g.shortName(node)
		switch {
		case fits && g.silent(node):
			g.text(inside.in(g.theme.ink), g.centres[node], name)
		case fits:
			g.text(inside.in(inkOn(g.color(node))), g.centres[node], name)
		case !g.crowded() || node == g.chosen || node == g.lit || name != fmt.Sprint(node): // a crowd of bare numbers says nothing
			g.nameBeside(node, area)
		}
	}
}

func (g *graph) nameBeside(node int, area box) {
	f := font{size: 0.8, color: g.theme.ink, anchor: shape.Middle}
	name := g.shorten(f, g.shortName(node), 8*g.em)
	width := g.measure(f, name)
	across, up := g.radius+0.35*g.em+width/2, g.radius+0.75*g.em
	for _, step := range []point{{0, up}, {0, -up}, {across, 0}, {-across, 0}} {
		at := g.centres[node].plus(step.x, step.y)
		at.x = clamp(at.x, area.x+width/2+1, area.right()-width/2-1)
		room := box{at.x - width/2, at.y - 0.3*g.em, width, 0.6 * g.em}.inset(-g.radius, -g.radius, -g.radius, -g.radius)
		if !slices.ContainsFunc(g.centres, room.contains) && g.textIfFree(f, at, name, area) {
			g.rect(g.theme.background.Fade(0.8), box{at.x - width/2 - 1, at.y - 0.45*g.em, width + 2, 0.9 * g.em}, 2)
			return
		}
	}
}

// point finds the node, or else the link, at the pointer.
func (g *graph) point(at point) {
	x, y := g.plot.values(at)
	g.hit.At = &[2]float64{clamp(x, 0, 1), clamp(y, 0, 1)}
	for node, centre := range g.centres {
		if gap := at.distance(centre) - g.radius; gap < g.grasp()/3 {
			g.offer(gap-g.grasp(), func() target { return target{node: node, text: g.describe(node)} })
		}
	}
	for i := 0; i < len(g.Network.Links); i += g.stride {
		l := g.Network.Links[i]
		spot := at.nearestOn(g.ends(l))
		g.offer(at.distance(spot), func() target {
			state := "flow " + exact(l.Flow)
			if l.Down {
				state = "down"
			} else if l.Idle {
				state = "nothing sent at this step"
			}
			joint := " – "
			if l.OneWay {
				joint = " → "
			}
			text := lines(g.name(l.I)+joint+g.name(l.J), "weight "+exact(l.Weight), state)
			return target{node: -1, link: &[2]int{l.I, l.J}, spot: &spot, text: text}
		})
	}
}

func (g *graph) describe(node int) string {
	neighbours, title := 0, "neighbours: "
	for _, l := range g.Network.Links {
		if !l.Down && (l.J == node || (l.I == node && !l.OneWay)) {
			neighbours++
		}
		if l.OneWay {
			title = "nodes that it hears: "
		}
	}
	text := lines(g.name(node), g.errorLine(node), title+wording.Grouped(neighbours))
	if fiedler := g.Network.Fiedler; fiedler != nil {
		text += "\nFiedler vector " + exact(fiedler[node])
	}
	if g.lies(node) {
		text += "\nlies to those who hear it"
	}
	if g.silent(node) {
		text += "\nsensor off"
	}
	return text
}
