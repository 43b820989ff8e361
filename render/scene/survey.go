package scene

import (
	"math"
	"slices"

	"hearsay/core/base/seq"
	"hearsay/core/model/geometry"
	"hearsay/core/model/problem"
	"hearsay/core/run/frame"
)

// isSurvey tells whether f maps measurements, with no f₀ to compare with.
func isSurvey(f *frame.Frame) bool { return f.Space.Shape == geometry.Plane && f.Truth == nil }

// survey draws a node's map with the data on it, or the stations and their links.
func (p *picture) survey(area box, title string, node int) {
	keys := p.recordedKeys()
	if p.Stations != nil {
		keys[0] = dotKey("stations", p.theme.muted)
	}
	scale, tiles, support := p.surveyScale(), p.mapsOf(node), p.support()
	if slices.Min(support) < 0.5 {
		keys = append(keys, areaKey("no data near", p.theme.background.Mix(scale.colors.at(0.2), 0.15)))
	}
	for i := range tiles {
		tiles[i].support = support
	}
	plot := p.tiles(p.header(area, title, keys...), p.Space, scale, tiles)[0]
	if p.Stations != nil {
		p.stations(plot, scale)
		return
	}
	radius := clamp(0.25*plot.area.w/math.Sqrt(float64(len(p.Data)+1)), 1.2*p.unit, 4.5*p.unit)
	for _, s := range p.Data {
		p.reading(plot, scale, s, radius)
	}
}

func (p *picture) surveyScale() colorScale { return p.fitted(nothing.with(p.Extremes...)) }

// reading is a dot in the colour of its value, which stands out where the map is wrong.
func (p *picture) reading(plot *plot, scale colorScale, s problem.Sample, radius float64) {
	spot := plot.within(s.X, s.Y)
	if s.HeldOut {
		p.discs(p.theme.ink, radius+1.6*p.unit, spot)
	}
	p.discs(p.theme.background, radius+0.7*p.unit, spot)
	p.discs(scale.at(s.Value), radius, spot)
	if at, pointed := plot.pointed(); pointed && at.distance(spot) < radius+3*p.unit {
		p.offer(at.distance(spot), func() target {
			t := p.sampleTarget(s, spot, plot.place(s.X, s.Y), "value "+scale.exact(s.Value))
			t.node = -1 // or the map would flit from node to node
			return t
		})
	}
}

// stations draws the network where it stands, each station in the colour of its latest reading.
func (p *picture) stations(plot *plot, scale colorScale) {
	g := p.newGraph()
	g.plot, g.centres = plot, make([]point, p.nodes)
	g.radius = clamp(0.12*plot.area.w/math.Sqrt(float64(len(p.Stations))), 1.5*p.unit, 6*p.unit)
	placed, latest := make([]bool, p.nodes), map[int]float64{}
	for _, s := range p.Stations {
		g.centres[s.Node], placed[s.Node] = plot.within(s.X, s.Y), true
	}
	for _, s := range p.Samples {
		latest[s.Node] = s.Value
	}
	var ends []point
	for i := 0; i < len(p.Network.Links); i += g.stride {
		if l := p.Network.Links[i]; !l.Down && placed[l.I] && placed[l.J] {
			ends = append(ends, g.centres[l.I], g.centres[l.J])
		}
	}
	p.segments(p.theme.background.Fade(0.75), clamp(g.radius/4/p.unit, 0.6, 1.4), ends...)
	for _, s := range sites(p.Data, true) {
		spot := plot.within(s.X, s.Y)
		p.rings(solid(p.theme.background, 3.2), 0.8*g.radius, spot)
		p.rings(solid(p.theme.ink, 1.4), 0.8*g.radius, spot)
		if at, pointed := plot.pointed(); pointed {
			p.offer(at.distance(spot), func() target { return target{node: -1, text: lines("held-out station", plot.place(s.X, s.Y))} })
		}
	}
	for _, s := range p.Stations {
		color, reading := p.theme.axis, "no recent reading"
		if value, has := latest[s.Node]; has {
			color, reading = scale.at(value), "latest reading "+scale.exact(value)
		}
		spot := g.centres[s.Node]
		p.discs(p.theme.background, g.radius+1.5*p.unit, spot)
		p.discs(color, g.radius, spot)
		if at, pointed := plot.pointed(); pointed {
			p.offer(at.distance(spot), func() target {
				return target{node: s.Node, text: lines(p.name(s.Node), plot.place(s.X, s.Y), reading, p.errorLine(s.Node))}
			})
		}
	}
	for _, node := range g.namedNodes() {
		if placed[node] && (node == p.chosen || node == p.lit) {
			p.rings(solid(p.theme.ink, 1.8), g.radius+2.6*p.unit, g.centres[node])
		}
		if placed[node] && (!p.crowded() || node == p.chosen || node == p.lit) {
			g.nameBeside(node, plot.area)
		}
	}
}

// sites is one sample for each place that has held-out ones, or else training ones.
func sites(data []problem.Sample, heldOut bool) (distinct []problem.Sample) {
	seen := map[[2]float64]bool{}
	for _, s := range data {
		if at := [2]float64{s.X, s.Y}; s.HeldOut == heldOut && !seen[at] {
			distinct, seen[at] = append(distinct, s), true
		}
	}
	return distinct
}

// support is 1 at the points of the grid that have training data near, and falls to 0 away from
// them. Near is as far as most sites are from their second neighbour.
func (p *picture) support() []float64 {
	samples := p.Stations
	if samples == nil {
		samples = sites(p.Data, false)
	}
	x, y, aspect := planeAxes(p.Space)
	// In heights of the map.
	places := seq.Map(samples, func(s problem.Sample) point { return point{aspect * x.fraction(s.X), y.fraction(s.Y)} })
	near := clamp(wideSpacing(places), 0.04, 0.14) * math.Sqrt(aspect)
	far := 2 * near
	columns, rows := len(p.Space.X), len(p.Space.Y)
	cell := point{aspect / float64(columns-1), 1 / float64(rows-1)}
	support := make([]float64, columns*rows)
	for _, at := range places {
		for j := max(0, int((at.y-far)/cell.y)); j < min(rows, int((at.y+far)/cell.y)+1); j++ {
			for i := max(0, int((at.x-far)/cell.x)); i < min(columns, int((at.x+far)/cell.x)+1); i++ {
				if here := &support[j*columns+i]; *here < 1 {
					t := clamp((far-at.distance(point{float64(i) * cell.x, float64(j) * cell.y}))/(far-near), 0, 1)
					*here = max(*here, t*t*(3-2*t))
				}
			}
		}
	}
	return support
}

// wideSpacing is the distance to the second nearest place that nine in ten do not pass, judged
// from a few dozen.
func wideSpacing(places []point) float64 {
	gaps := []float64{0}
	for i := 0; i < len(places); i += 1 + len(places)/48 {
		first, second := math.Inf(1), math.Inf(1)
		for j, other := range places {
			if gap := places[i].distance(other); gap < second && j != i {
				first, second = min(first, gap), max(first, gap)
			}
		}
		gaps = append(gaps, second)
	}
	slices.Sort(gaps)
	return gaps[len(gaps)*9/10]
}
