package scene

import (
	"cmp"
	"math"
	"slices"

	"hearsay/render/shape"
)

// The quarters of View.Anatomy.
const (
	arriving  = iota // the sample
	comparing        // the residual
	adding           // the innovation
	pulling          // the consensus term
)

// phase is how far the given quarter has come, eased, and done a little early so that it can be read.
func (c *canvas) phase(quarter int) float64 {
	t := clamp((4*c.view.Anatomy-float64(quarter))/0.7, 0, 1)
	if c.view.ReducedMotion {
		return math.Ceil(t)
	}
	return t * t * (3 - 2*t)
}

// magnification is the round factor by which some changes fill about a share of the range of
// values. Late in a run they are far below a pixel.
func (p *picture) magnification(share float64, changes ...[]float64) float64 {
	largest := nothing.with(0).with(slices.Concat(changes...)...).reach()
	needed := share * p.targetSpan().padded(0).length() / largest
	if needed <= 2 || needed > 1e30 {
		return 1
	}
	return roundUp(needed)
}

// termMagnification is one factor for both terms, so that they can be compared.
func (p *picture) termMagnification() float64 {
	return p.magnification(0.12, p.Anatomy.Innovation, p.Anatomy.Consensus)
}

func magnified(name string, factor float64) string {
	if factor == 1 {
		return name
	}
	return name + " × " + significant(factor, 7)
}

// noteMagnification goes in the plot, since a legend that changed with each step would move the axes.
func (p *picture) noteMagnification(plot *plot) {
	if factor := p.termMagnification(); factor > 1 && p.phase(adding) > 0 {
		corner := point{plot.area.right() - 2, plot.area.y + 0.6*p.em}
		p.textIfFree(p.small(shape.End), corner, magnified("changes drawn", factor), plot.area)
	}
}

func (p *picture) anatomyKeys() []key {
	estimate, innovation := solid(p.color(p.chosen), 3), areaKey("innovation", p.theme.innovation.Fade(0.6))
	keys, rule := []key{lineKey(p.name(p.chosen), estimate)}, p.Anatomy.Rule
	if p.nodes == 1 {
		keys = []key{lineKey("estimate", estimate)}
	}
	if rule.Adapt != "" {
		keys = append(keys, innovation)
	}
	if rule.Term != "" && (p.nodes > 1 || rule.Adapt == "") {
		keys = append(keys, areaKey(rule.Term, p.theme.consensus.Fade(0.6)))
	}
	return keys
}

// stages are the estimate with as much of the innovation as has been added, and then of the pull.
func (p *picture) stages(factor float64) (bumped, pulled []float64) {
	a := p.Anatomy
	bump, pull := factor*p.phase(adding), factor*p.phase(pulling)
	for i, before := range a.Before {
		bumped = append(bumped, before+bump*a.Innovation[i])
		pulled = append(pulled, bumped[i]+pull*a.Consensus[i])
	}
	return bumped, pulled
}

func (p *picture) anatomyOnLine(plot *plot) {
	a, xs := p.Anatomy, p.Space.X
	bumped, pulled := p.stages(p.termMagnification())
	if t := p.phase(pulling); t > 0 {
		for _, n := range a.Neighbours[:min(len(a.Neighbours), crowd)] {
			plot.curve(solid(p.color(n.Node).Fade(t), 2), xs, p.Estimates[n.Node])
		}
	}
	plot.band(p.theme.innovation.Fade(0.4), xs, a.Before, bumped)
	plot.band(p.theme.consensus.Fade(0.4), xs, bumped, pulled)
	plot.curve(solid(p.color(a.Node), 1.2), xs, a.Before)
	const arrows = 24
	for i := range arrows {
		j := (2*i + 1) * len(xs) / (2 * arrows)
		if from, to := plot.within(xs[j], bumped[j]), plot.within(xs[j], pulled[j]); from.distance(to) > 7*p.unit {
			p.arrow(solid(p.theme.consensus, 1.5), from, to)
		}
	}
	plot.curve(solid(p.color(a.Node), 3.2), xs, pulled)
	if a.Sample != nil && plot.x.lo <= a.Sample.X && a.Sample.X <= plot.x.hi {
		p.residual(plot)
	}
	p.noteMagnification(plot)
}

// residual drops the sample into the plot and joins it to the estimate.
func (p *picture) residual(plot *plot) {
	a := p.Anatomy
	sample, predicted := plot.within(a.Sample.X, a.Sample.Value), plot.within(a.Sample.X, a.Predicted)
	if t := p.phase(comparing); t > 0 {
		p.line(solid(p.theme.innovation, 2.5), sample, sample.toward(predicted, t))
		p.residualLabel(plot, sample, predicted, t)
	}
	t := p.phase(arriving)
	p.dot(p.theme.innovation.Fade(t), 5*p.unit, point{sample.x, plot.area.y}.toward(sample, t))
}

// residualLabel sits on a plate beyond the sample, away from the curves that are about to move.
func (p *picture) residualLabel(plot *plot, sample, predicted point, opacity float64) {
	f := font{size: smallText, color: p.theme.innovation.Fade(opacity), anchor: shape.Middle, style: shape.Bold}
	text := "residual " + significant(p.Anatomy.Sample.Value-p.Anatomy.Predicted, 3)
	plate := box{w: p.measure(f, text) + 0.6*p.em, h: 1.3 * p.em}
	plate.x = clamp(sample.x-plate.w/2, plot.area.x, plot.area.right()-plate.w)
	above, below := min(sample.y, predicted.y)-0.7*p.em-plate.h, max(sample.y, predicted.y)+0.7*p.em
	plate.y = below
	if (sample.y < predicted.y && above > plot.area.y) || below+plate.h > plot.area.bottom() {
		plate.y = max(above, plot.area.y)
	}
	p.rect(p.theme.background.Fade(0.85*opacity), plate, 0.3*p.em)
	p.text(f, plate.centre(), text)
}

// anatomyOfComponents draws each term as an arrow, the second from the tip of the first.
func (p *picture) anatomyOfComponents(plot *plot) {
	bumped, pulled := p.stages(p.termMagnification())
	apart := min(0.15, 6*p.unit/(plot.px(1)-plot.px(0)))
	for i, before := range p.Anatomy.Before {
		x := float64(i)
		p.dot(p.color(p.chosen), 4*p.unit, plot.within(x-apart, before))
		p.arrow(solid(p.theme.innovation, 2.2), plot.within(x-apart, before), plot.within(x-apart, bumped[i]))
		p.arrow(solid(p.theme.consensus, 2.2), plot.within(x+apart, bumped[i]), plot.within(x+apart, pulled[i]))
	}
	p.noteMagnification(plot)
}

// anatomyMaps shows the estimate beside the two terms, each growing in its turn.
func (p *picture) anatomyMaps() []tile {
	term := func(name string, color shape.Color, values []float64, quarter int) tile {
		factor := p.magnification(0.2, values)
		return tile{caption: magnified(name, factor), color: color, node: -1, values: values, change: true, gain: factor * p.phase(quarter)}
	}
	a := p.Anatomy
	_, pulled := p.stages(1)
	return []tile{
		{caption: p.name(a.Node), node: a.Node, values: pulled},
		term("innovation", p.theme.innovation, a.Innovation, adding),
		term(cmp.Or(a.Rule.Term, "from others"), p.theme.consensus, a.Consensus, pulling),
	}
}
