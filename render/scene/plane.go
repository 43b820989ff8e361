package scene

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"hearsay/core/base/wording"
	"hearsay/core/model/geometry"
	"hearsay/core/run/frame"
	"hearsay/render/shape"
)

// tile is one heat map in a row of them.
type tile struct {
	caption string
	color   shape.Color // of the caption, if not ink
	node    int         // whose it is, or −1
	values  []float64   // NaN where there is none; nil leaves the map empty
	change  bool        // the values are differences, shown about the middle of the scale
	gain    float64     // and multiplied by this
	support []float64   // how near data lie, from 1 to 0, by which the colours fade; nil means all 1
}

// maps draws functions on a plane: the truth, one node and its error.
func (p *picture) maps(area box, title string) {
	node := p.chosen
	if p.lit >= 0 && p.Anatomy == nil {
		node = p.lit
	}
	if isSurvey(p.Frame) && p.Anatomy == nil {
		p.survey(area, title, node)
		return
	}
	if p.wordless { // one map is all that a thumbnail has room for
		x, y, aspect := planeAxes(p.Space)
		p.paintTile(p.bare(area.fit(aspect), x, y), p.Space, p.twoSided(p.targetSpan()), p.mapsOf(node)[0])
		return
	}
	var keys []key
	if p.Measurement == nil {
		keys = append(keys, dotKey("samples", p.theme.muted))
	}
	if p.Regions != nil {
		keys = append(keys, lineKey("where it looks", solid(p.theme.ink, 1.3)))
	}
	if p.Anatomy != nil {
		keys = nil
	}
	scale, tiles := p.twoSided(p.targetSpan()), p.mapsOf(node)
	plots := p.tiles(p.header(area, title, keys...), p.Space, scale, tiles)
	if a := p.Anatomy; a != nil {
		if a.Sample != nil {
			for _, plot := range plots[:2] {
				p.dot(p.theme.ink.Fade(p.phase(arriving)), 4*p.unit, plot.within(a.Sample.X, a.Sample.Y))
			}
		}
		return
	}
	freshness := p.freshness()
	for _, s := range p.freshSamples() {
		if s.Age*p.nodes < 60 {
			p.dot(p.color(s.Node).Fade(freshness(s)), 2.4*p.unit, plots[0].within(s.X, s.Y))
		}
		if s.Node == node {
			p.dot(p.theme.ink.Fade(freshness(s)), 2.2*p.unit, plots[1].within(s.X, s.Y))
		}
	}
	p.region(plots[1], node, solid(p.theme.ink, 1.3))
}

func (p *picture) mapsOf(node int) []tile {
	if p.Anatomy != nil {
		return p.anatomyMaps()
	}
	estimate := p.Estimates[node]
	tiles := []tile{{caption: p.name(node), node: node, values: estimate}}
	if p.Truth != nil {
		factor := p.errorMagnification()
		tiles = []tile{
			{caption: p.truthName(), node: -1, values: p.Truth},
			tiles[0],
			{caption: magnified("its error", factor), node: -1, values: difference(estimate, p.Truth), change: true, gain: factor},
		}
	}
	for _, lie := range p.Lies[:min(len(p.Lies), 1)] {
		tiles = append(tiles, tile{caption: p.lieName(lie), node: -1, values: lie.Values})
	}
	for _, o := range p.Overlays {
		if o.Estimate != nil && node == p.chosen {
			tiles = append(tiles, tile{caption: o.Name, node: -1, values: o.Estimate})
		} else if o.Estimate != nil {
			tiles = append(tiles, tile{caption: o.Name + ", " + p.name(p.chosen), node: -1, values: o.Estimate})
		}
	}
	return tiles
}

// errorMagnification is the round factor that keeps a small error visible on the scale of f₀.
// It follows the largest error in the later half of the run so far, which noise does not shake.
func (p *picture) errorMagnification() float64 {
	largest := 0.0
	for _, h := range p.History {
		if 2*h.Step >= p.Step {
			largest = max(largest, h.Worst)
		}
	}
	return p.magnification(0.07, []float64{largest})
}

func (p *plot) place(x, y float64) string {
	return p.x.title + " = " + p.x.exact(x) + ", " + p.y.title + " = " + p.y.exact(y)
}

func (p *picture) region(plot *plot, node int, stroke pen) {
	if p.Regions == nil {
		return
	}
	for _, r := range p.Regions[node] {
		from, to := plot.within(r.Lo[0], r.Hi[1]), plot.within(r.Hi[0], r.Lo[1])
		p.outline(stroke, box{from.x, from.y, to.x - from.x, to.y - from.y})
	}
}

// planeAxes are the axes of a map, and its width over height: true to scale where both axes are
// lengths and neither dwarfs the other.
func planeAxes(space geometry.Space) (x, y axis, aspect float64) {
	x, y = inputAxis(space, 0, domainOf(space.X)), inputAxis(space, 1, domainOf(space.Y))
	if aspect = x.length() / y.length(); aspect < 0.4 || aspect > 2.5 || x.time.IsTime() || y.time.IsTime() {
		aspect = 1
	}
	return x, y, aspect
}

// tiles draws captioned heat maps that share axes and one colour bar.
func (p *picture) tiles(area box, space geometry.Space, scale colorScale, tiles []tile) []*plot {
	x, y, aspect := planeAxes(space)
	values := linearAxis(space.Labels.Value, scale.span)
	ticks, _ := y.ticks(area.h / (2 * p.em))
	left, right := p.widest(ticks)+1.8*p.em, p.colorBarWidth(values)+0.7*p.em
	inner := area.inset(1.3*p.em, right, 2.6*p.em, left)
	ticks, _ = x.ticks(5)
	gap := max(1.2*p.em, p.widest(ticks)+0.5*p.em) // neighbours may both have a tick at the edge
	grid := newTiling(len(tiles), aspect, inner.w, inner.h, gap, 1.7*p.em)
	withAxes := grid.w >= 7*p.em
	if !withAxes { // small maps need the room more than they need ticks
		inner = area.inset(1.3*p.em, right, 0.4*p.em, 0)
		grid = newTiling(len(tiles), aspect, inner.w, inner.h, 0.5*p.em, 1.7*p.em)
	}
	w, h := grid.size()
	origin := point{inner.x + (inner.w-w)/2, inner.y + (inner.h-h)/2}
	plots := make([]*plot, len(tiles))
	for i, t := range tiles {
		plot := p.bare(grid.cell(origin, i), x, y)
		plots[i] = plot
		p.paintTile(plot, space, scale, t)
		f := font{size: 0.95, color: cmp.Or(t.color, p.theme.ink)}
		p.text(f, point{plot.area.x, plot.area.y - 0.85*p.em}, p.shorten(f, t.caption, plot.area.w+0.3*p.em))
	}
	for i, plot := range plots {
		p.outline(solid(p.theme.axis, 1), plot.area)
		if withAxes && i%grid.columns == 0 {
			plot.leftAxis(origin.x-left, false)
		}
		if withAxes && i/grid.columns == grid.rows-1 {
			plot.bottomAxis(false)
		}
	}
	p.colorBar(box{origin.x + w + 0.7*p.em, origin.y, right, h}, scale.colors, values)
	return plots
}

func (p *picture) paintTile(plot *plot, space geometry.Space, scale colorScale, t tile) {
	if t.values == nil {
		return
	}
	if t.change {
		half := scale.length() / 2 / max(t.gain, 1e-30)
		scale.span = span{-half, half}
	}
	p.heatMap(plot.area, t.values, len(space.X), scale, t.support)
	if at, ok := plot.pointed(); ok {
		x, y := plot.values(at)
		i, j := nearestIndex(space.X, x), nearestIndex(space.Y, y)
		p.offer(p.grasp(), func() target {
			spot := plot.at(space.X[i], space.Y[j])
			value := "not measured"
			if v := t.values[j*len(space.X)+i]; !math.IsNaN(v) {
				value = "value " + scale.exact(v)
			}
			return target{node: t.node, spot: &spot, text: lines(t.caption, plot.place(space.X[i], space.Y[j]), value)}
		})
	}
}

// mostMultiples is as many small maps as stay readable.
const mostMultiples = 36

func multiplesTitle(f *frame.Frame) string {
	switch n := len(f.Estimates); {
	case f.Space.Shape != geometry.Plane || n == 1:
		return ""
	case n > mostMultiples:
		return fmt.Sprintf("%d of %s nodes", mostMultiples, wording.Grouped(n))
	}
	return "Every node"
}

// multiples draws a small map of each node, on the colour scale of the large ones.
func (p *picture) multiples(area box, title string) {
	area = p.header(area, title)
	shown := thinned(p.nodes, mostMultiples)
	if i, found := slices.BinarySearch(shown, p.chosen); !found {
		shown[i] = p.chosen
	}
	x, y, aspect := planeAxes(p.Space)
	caption := 1.1 * p.em
	grid := newTiling(len(shown), aspect, area.w, area.h-caption, 0.4*p.em, caption+0.15*p.em)
	if grid.w < 2.6*p.em { // too small to give up room; the colour of the frame tells whose it is
		caption = 0
		grid = newTiling(len(shown), aspect, area.w, area.h, 0.45*p.em, 0.45*p.em)
	}
	scale, support := p.twoSided(p.targetSpan()), []float64(nil)
	if isSurvey(p.Frame) {
		scale, support = p.surveyScale(), p.support()
	}
	plots := make([]*plot, len(shown))
	for i, node := range shown {
		plots[i] = p.bare(grid.cell(point{area.x, area.y + caption}, i), x, y)
		p.paintTile(plots[i], p.Space, scale, tile{caption: p.name(node), node: node, values: p.Estimates[node], support: support})
	}
	for i, node := range shown { // after all maps, so that the maps go to the screen in one batch
		cell, stroke := plots[i].area, solid(p.color(node), 1.6)
		if node == p.chosen || node == p.lit {
			stroke = solid(p.theme.ink, 2.2)
		}
		p.region(plots[i], node, solid(p.theme.ink.Fade(0.5), 0.8))
		p.outline(stroke, cell)
		if caption > 0 {
			f := font{size: 0.8, color: p.theme.muted}
			p.discs(p.color(node), 0.25*p.em, point{cell.x + 0.25*p.em, cell.y - 0.6*p.em})
			p.text(f, point{cell.x + 0.75*p.em, cell.y - 0.6*p.em}, p.shorten(f, p.shortName(node), cell.w-0.6*p.em))
		}
	}
}
