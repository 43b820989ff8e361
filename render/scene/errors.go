package scene

import (
	"math"
	"slices"

	"hearsay/core/base/seq"
	"hearsay/core/run/frame"
	"hearsay/render/shape"
)

func errorTitle(f *frame.Frame) string {
	switch several := len(f.Estimates) > 1; {
	case f.Errors != nil && several:
		return "Error and disagreement"
	case f.Errors != nil:
		return "Error"
	case several:
		return "Disagreement"
	}
	return ""
}

func worst(h *frame.Point) float64        { return h.Worst }
func disagreement(h *frame.Point) float64 { return h.Disagreement }

// positiveSpan holds the values above zero. It leaves out the last of a history that has others:
// that one is gone from the next frame, and an axis that followed it would flicker.
func positiveSpan(s span, history []float64) span {
	for _, v := range history[:max(min(1, len(history)), len(history)-1)] {
		if v > 1e-300 {
			s = s.with(v)
		}
	}
	return s
}

// errorAxis covers at least three decades, and only ever grows as the run goes on. Disagreement
// may deepen it, but not down to the rounding error of nodes that agree exactly.
func (p *picture) errorAxis() axis {
	errors := positiveSpan(nothing, column(p.History, worst))
	ceiling := math.Inf(1)
	if !errors.empty() {
		ceiling = 1e3 * errors.hi // an overlay that blew up leaves the plot, and does not flatten this run
	}
	for _, o := range p.Overlays {
		errors = positiveSpan(errors, column(o.History, worst))
	}
	errors.hi = min(errors.hi, ceiling)
	errors = p.withForecast(errors)
	title, apart := p.errorName(), positiveSpan(nothing, column(p.History, disagreement))
	switch {
	case errors.empty() && apart.empty():
		errors = span{1, 1}
	case errors.empty():
		errors = apart
	case !apart.empty():
		errors = errors.with(max(apart.lo, errors.lo/300), apart.hi)
	}
	if p.Errors == nil {
		title = "distance from the mean"
	} else if now := slices.Max(p.Errors); now > 3*errors.hi {
		errors.hi = now
	}
	if f := p.view.Figure; f != nil && (f.Y == YDecibels || f.Y == YLinear) {
		return f.Y.axis(title, p.withLowest(errors), ofRoot)
	}
	top := math.Ceil(2*math.Log10(errors.hi)+0.1) / 2
	return logAxis(title, span{math.Pow(10, math.Floor(min(math.Log10(errors.lo), top-2.5))), math.Pow(10, top)})
}

func (p *picture) worstName() string {
	if p.nodes == 1 {
		return "this run"
	}
	if p.Method.Name != "" && len(p.Overlays) > 0 {
		return "worst node: " + p.Method.Name
	}
	return "worst node"
}

func (p *picture) worstPen() pen { return solid(p.theme.ink, 2.4) }

// errorOverSteps draws error and disagreement on log–log axes.
func (p *picture) errorOverSteps(area box, title string) {
	var apart []series
	var keys []key
	if p.nodes > 1 && p.otherMeasure == "" { // disagreement is known only on the grid
		apart = []series{p.disagreementCurve()}
		keys = append(keys, p.markedKey("disagreement", apart[0], disagreementLook))
	}
	all := append(p.nodeErrors(), apart...)
	bounds := p.contractionCurves()
	keys = append(keys, seq.Map(bounds, series.key)...)
	ahead, followed, forecastKeys := p.forecastCurves()
	if p.Errors != nil {
		all = slices.Concat(all, followed, p.learners(stepsOf))
		if p.nodes > 1 || len(p.Overlays) > 0 || ahead != nil {
			keys = slices.Concat([]key{lineKey(p.worstName(), p.worstPen())}, keys, forecastKeys, p.overlayKeys())
		}
	}
	plot := p.axes(p.header(area, title, keys...), p.stepAxis(), p.errorAxis())
	p.marks(plot)
	ahead = append(ahead, bounds...)
	for _, s := range ahead { // with no head, since they do not end at this step
		plot.polyline(s.pen, plot.places(s.from(plot.x.lo)))
	}
	plot.drawSeries(all)
	p.mark(plot, apart, disagreementLook)
	p.mark(plot, followed, allNodesLook)
	if p.Errors != nil && slices.Max(p.Errors) == 0 {
		plot.noteZero()
	}
	plot.pointAtSeries(append(all, ahead...), "k = ", exact)
}

// disagreementCurve leaves out the steps at which a centre has just made the nodes equal. A history
// holds only some of those, which would show as spikes at random.
func (p *picture) disagreementCurve() series {
	history := p.History
	if p.Network.Reports {
		history = slices.DeleteFunc(slices.Clone(history), func(h frame.Point) bool { return h.Disagreement == 0 })
	}
	return series{"disagreement", -1, solid(p.theme.consensus, 2), stepsOf(history), column(history, disagreement)}
}

// nodeErrors are faint curves behind the worst. They give way to comparisons, but for a lit one.
func (p *picture) nodeErrors() (all []series) {
	if p.nodes == 1 || len(p.History) == 0 || p.History[0].Errors == nil {
		return nil
	}
	steps := stepsOf(p.History)
	for _, node := range p.drawOrder() {
		stroke := solid(p.color(node).Fade(0.45*p.presence(node)), 1)
		if node == p.lit {
			stroke = solid(p.color(node), 2.6)
		} else if len(p.Overlays) > 0 {
			continue
		}
		errors := column(p.History, func(h *frame.Point) float64 { return h.Errors[node] })
		all = append(all, series{p.name(node), node, stroke, steps, errors})
	}
	return all
}

// learners is the worst error of this run and of each overlay, against what xs picks from a history.
func (p *picture) learners(xs func([]frame.Point) []float64) []series {
	all := []series{{p.worstName(), -1, p.worstPen(), xs(p.History), column(p.History, worst)}}
	for i, o := range p.Overlays {
		if !o.Unscored {
			all = append(all, series{o.Name, -1, p.overlayPen(i), xs(o.History), column(o.History, worst)})
		}
	}
	return all
}

// noteZero says in words what a log axis cannot show.
func (p *plot) noteZero() { p.text(p.small(shape.Middle), p.area.centre(), "the error is exactly 0") }

// contractionCurves has the bound on the disagreement of plain averaging, where that applies.
func (p *picture) contractionCurves() []series {
	const points = 200
	bound := p.Contraction
	if bound == nil || p.History[0].Disagreement == 0 {
		return nil
	}
	s := series{name: "(1 − bλ₂)ᵏ", node: -1, pen: pen{p.theme.consensus, 1.4, 6, 4}}
	for i := range points + 1 {
		if k := math.Round(math.Pow(float64(bound.Until), float64(i)/points)); !slices.Contains(s.xs, k) {
			s.xs, s.ys = append(s.xs, k), append(s.ys, p.History[0].Disagreement*math.Pow(bound.Rate, k))
		}
	}
	return []series{s}
}
