package scene

import (
	"math"

	"hearsay/render/shape"
)

// theCentre stands for the centre, where a node is expected.
const theCentre = -1

// hubPlace is the point nearest to the middle that is clear of the nodes, or else the clearest.
func (g *graph) hubPlace() point {
	const side = 8 // of a grid of candidates
	var best point
	middle, score := g.plot.within(0.5, 0.5), math.Inf(-1)
	for i := range (side + 1) * (side + 1) {
		at, room := g.plot.within(float64(i%(side+1))/side, float64(i/(side+1))/side), 3.5*g.radius
		for _, centre := range g.centres {
			room = min(room, at.distance(centre))
		}
		if merit := room - at.distance(middle)/100; merit > score {
			best, score = at, merit
		}
	}
	return best
}

// hub draws the centre, its line to every node, and what travels there.
func (g *graph) hub() {
	hub, stride := g.hubPlace(), 1+(g.nodes-1)/mostLanes
	color := g.theme.axis.Fade(clamp(8/math.Sqrt(float64(g.nodes)), 0.25, 1))
	for _, centre := range g.centres {
		g.segments(color, 1.2, centre, hub)
	}
	for node := 0; node < g.nodes && g.inRound(); node += stride {
		radius := min(0.4*g.radius, 2.8*g.unit)
		if g.Network.Reports {
			g.lane(node, g.centres[node], hub, radius, g.time())
			g.lane(theCentre, hub, g.centres[node], radius, g.time())
		} else if _, t := math.Modf(g.time()); !g.silent(node) {
			g.plot.discs(g.color(node), 0.8*radius, g.centres[node].toward(hub, 0.15+0.85*t))
		}
	}
	half := clamp(0.8*g.radius, 5*g.unit, 10*g.unit)
	g.hubMark(g.theme.ink, half, hub)
	if at, ok := g.plot.pointed(); ok && at.distance(hub) < 1.5*half {
		g.offer(-g.grasp(), func() target { return target{node: -1, text: "the centre"} })
	}
}

func (c *canvas) hubMark(color shape.Color, half float64, at point) {
	c.rect(color, box{at.x - half, at.y - half, 2 * half, 2 * half}, half/3)
}

func (g *graph) hubKey() key {
	return key{"centre", func(c *canvas, b box) { c.hubMark(c.theme.ink, 4.5*c.unit, b.centre().plus(b.w/4, 0)) }}
}
