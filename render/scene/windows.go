package scene

import (
	"math"
	"slices"

	"hearsay/core/model/geometry"
	"hearsay/render/shape"
)

// hasWindows tells whether there are regions to show, which there are not if all see everything.
func (p *picture) hasWindows() bool {
	domain := gridSpan(p.Space.X)
	slack := 1e-6 * domain.length()
	return slices.ContainsFunc(p.Regions, func(boxes []geometry.Box) bool {
		return len(boxes) != 1 || boxes[0].Lo[0] > domain.lo+slack || boxes[0].Hi[0] < domain.hi-slack
	})
}

// windows draws where each node looks: in one bar if each starts where the last ends, else in a lane each.
func (p *picture) windows(plot *plot, strip box) {
	p.text(font{size: 0.8, color: p.theme.muted, anchor: shape.End}, point{strip.x - 0.45*p.em, strip.centre().y}, "sees")
	tiled := true
	for node, boxes := range p.Regions {
		tiled = tiled && len(boxes) == 1 &&
			(node == 0 || math.Abs(plot.px(boxes[0].Lo[0])-plot.px(p.Regions[node-1][0].Hi[0])) < 0.01)
	}
	stride := 1 + p.nodes/int(1+strip.w/2) // one node stands for those that share its pixels
	for node, boxes := range p.Regions {
		for _, region := range boxes {
			if region.Hi[0] < plot.x.lo || region.Lo[0] > plot.x.hi {
				continue
			}
			bar := strip.inset(0.1*p.em, 0, 0.1*p.em, 0)
			bar.x = plot.within(region.Lo[0], 0).x
			bar.w = max(1, plot.within(region.Hi[0], 0).x-bar.x)
			if !tiled {
				bar.h = max(1, strip.h/float64(p.nodes))
				bar.y = strip.y + (strip.h-bar.h)*float64(node)/float64(max(1, p.nodes-1))
			}
			if _, ok := p.pointerIn(bar); ok {
				p.offer(0, func() target {
					return target{node: node, text: lines(p.name(node), "sees "+plot.x.exact(region.Lo[0])+" to "+plot.x.exact(region.Hi[0]))}
				})
			}
			if node == p.lit {
				p.rect(p.color(node).Fade(0.12), box{bar.x, plot.area.y, bar.w, plot.area.h}, 0)
			}
			color := p.theme.background.Mix(p.color(node), p.presence(node))
			switch {
			case node%stride != 0 && node != p.lit:
			case !tiled:
				p.rect(color, bar, 2*p.unit)
			case p.crowded(): // overlap the next, or a seam would show
				bar.w = min(bar.w*float64(stride)+1, strip.right()-bar.x)
				p.rect(color, bar.inset(0.25*p.em, 0, 0.25*p.em, 0), 0)
			default:
				p.namedWindow(node, color, bar.inset(0, p.unit, 0, p.unit))
			}
		}
	}
}

func (p *picture) namedWindow(node int, color shape.Color, bar box) {
	p.rect(color, bar, 3*p.unit)
	f := font{size: 0.8, color: inkOn(color), anchor: shape.Middle, style: shape.Bold}
	if name := p.shortName(node); p.measure(f, name) < bar.w-2 && p.presence(node) == 1 {
		p.text(f, bar.centre(), name)
	}
}
