package scene

import (
	"math"
	"slices"

	"hearsay/core/base/seq"
	"hearsay/core/base/wording"
	"hearsay/core/run/frame"
	"hearsay/render/shape"
)

// series is a named curve over steps, or over bits sent.
type series struct {
	name   string
	node   int // whose it is, or −1
	pen    pen
	xs, ys []float64
}

func (s series) key() key { return lineKey(s.name, s.pen) }

// from is the part of s at x and beyond.
func (s series) from(x float64) (xs, ys []float64) {
	first, _ := slices.BinarySearch(s.xs, x)
	return s.xs[first:], s.ys[first:]
}

func column(history []frame.Point, value func(*frame.Point) float64) []float64 {
	values := make([]float64, len(history))
	for i := range history {
		values[i] = value(&history[i])
	}
	return values
}

func stepsOf(history []frame.Point) []float64 {
	return column(history, func(h *frame.Point) float64 { return float64(h.Step) })
}

// stepAxis spans the whole run from the start, so that it never moves.
func (p *picture) stepAxis() axis {
	return logAxis("step k", span{1, float64(max(10, p.Steps, p.Step))})
}

// drawSeries draws each curve with a dot at its head. Step 0 has no place on a log axis, so it
// shows at the left edge only until there is a later one.
func (p *plot) drawSeries(all []series) {
	for _, s := range all {
		if len(s.xs) == 0 {
			continue
		}
		p.polyline(s.pen, p.places(s.from(p.x.lo)))
		last := len(s.xs) - 1
		if head := p.at(max(s.xs[last], p.x.lo), s.ys[last]); s.pen.width >= 2 && p.area.contains(head) {
			p.dot(s.pen.color, 3*p.unit, head)
		}
	}
}

// pointAtSeries offers the curve at the pointer, or else the values there of all that are not a node's.
func (p *plot) pointAtSeries(all []series, symbol string, format func(float64) string) {
	at, ok := p.pointed()
	if !ok {
		return
	}
	var summary []string
	for _, s := range all {
		if len(s.xs) == 0 {
			continue
		}
		i := nearest(len(s.xs), func(i int) float64 { return p.px(s.xs[i]) }, at.x)
		place, spot := symbol+wording.Grouped(int(s.xs[i])), p.within(s.xs[i], s.ys[i])
		p.offer(at.distance(spot), func() target {
			return target{node: s.node, spot: &spot, text: lines(s.name, place, format(s.ys[i]))}
		})
		if summary == nil {
			summary = []string{place}
		}
		if line := s.name + " " + format(s.ys[i]); place != summary[0] && s.node < 0 {
			summary = append(summary, line+" at "+place)
		} else if s.node < 0 {
			summary = append(summary, line)
		}
	}
	p.offer(p.grasp(), func() target { return target{node: -1, text: lines(summary...)} })
}

// marks draws the events of the scenario on a plot over steps.
func (p *picture) marks(plot *plot) {
	at, pointed := plot.pointed()
	lastX := math.Inf(-1)
	for _, m := range p.Marks {
		top := point{plot.px(float64(max(1, m.Step))), plot.area.y}
		if top.x > plot.area.right() || top.x-lastX < 2 {
			continue
		}
		lastX = top.x
		p.line(pen{p.theme.muted, 1, 3, 3}, top, top.plus(0, plot.area.h))
		p.discs(p.theme.muted, 2.5*p.unit, top)
		f := font{size: 0.8, color: p.theme.muted}
		label := p.shorten(f, m.Label, 0.45*plot.area.w)
		for line := range 3 {
			y, end := plot.area.h-(0.7+1.1*float64(line))*p.em, f
			end.anchor = shape.End
			if p.textIfFree(f, top.plus(0.35*p.em, y), label, plot.area) || p.textIfFree(end, top.plus(-0.35*p.em, y), label, plot.area) {
				break
			}
		}
		if pointed {
			p.offer(2*math.Abs(at.x-top.x), func() target { return target{node: -1, text: lines(m.Label, "k = "+wording.Grouped(m.Step))} })
		}
	}
}

// limit is a value that a series tends to, in the colour of that series.
type limit struct {
	value float64
	color shape.Color
}

func limitPen(color shape.Color) pen { return pen{color, 1.5, 7, 5} }

// overSteps plots values against log time, with a dashed line at each limit.
//
// The axis leaves out the current step, which is gone from the next frame, and the steps before √k,
// in whole decades, if a spike among them would flatten the rest.
func (p *picture) overSteps(area box, title string, all []series, limits []limit) {
	from := math.Pow10(decade(float64(max(1, p.Step))) / 2)
	values, early, now := nothing, nothing, nothing
	for _, l := range limits {
		values = values.with(l.value)
	}
	for _, s := range all {
		for i, y := range s.ys {
			if i == len(s.ys)-1 {
				now = now.with(y)
			} else if i == 0 || s.xs[i] >= from {
				values = values.with(y)
			} else {
				early = early.with(y)
			}
		}
	}
	if whole := values.with(early.lo, early.hi); !early.empty() && whole.length() < 30*values.length() {
		values = whole
	}
	plot := p.axes(area, p.stepAxis(), linearAxis(title, values.rounded().holding(now, 0.15)))
	p.marks(plot)
	p.bandsOverSteps(plot)
	if p.Step <= 1 { // a curve is still one point, which shows only with a head
		for i := range all {
			all[i].pen.width = max(all[i].pen.width, 2)
		}
	}
	plot.drawSeries(all)
	for _, l := range limits {
		p.line(limitPen(l.color), plot.at(plot.x.lo, l.value), plot.at(plot.x.hi, l.value))
	}
	plot.pointAtSeries(all, "k = ", plot.y.exact)
}

func tracesTitle(f *frame.Frame) string {
	if len(f.Traces) == 0 {
		return ""
	}
	return "What the data do"
}

// traces draws one plot for each group of the problem's own quantities.
func (p *picture) traces(area box, _ string) {
	var groups []string
	for _, t := range p.Traces {
		if !slices.Contains(groups, t.Group) {
			groups = append(groups, t.Group)
		}
	}
	n := float64(len(groups))
	cell, step := area, point{}
	if gap := gutter * p.em; area.w > 1.2*area.h {
		cell.w, step.x = max(1, (area.w+gap)/n-gap), (area.w+gap)/n
	} else {
		cell.h, step.y = max(1, (area.h+gap)/n-gap), (area.h+gap)/n
	}
	for _, group := range groups {
		p.traceGroup(cell, group)
		cell.x, cell.y = cell.x+step.x, cell.y+step.y
	}
}

func (p *picture) traceGroup(area box, group string) {
	var members []int
	for i, t := range p.Traces {
		if t.Group == group {
			members = append(members, i)
		}
	}
	var all []series
	var limits []limit
	for n, i := range members {
		t, stroke := p.Traces[i], solid(p.theme.node(n, len(members)), 2)
		values := column(p.History, func(h *frame.Point) float64 { return h.Traces[i] })
		all = append(all, series{t.Name, -1, stroke, stepsOf(p.History), values})
		if t.HasLimit {
			limits = append(limits, limit{t.Limit, stroke.color})
		}
	}
	p.overSteps(p.header(area, group, seq.Map(all, series.key)...), "", all, limits)
}
