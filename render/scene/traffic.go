package scene

import (
	"math"
	"slices"

	"hearsay/core/run/frame"
	"hearsay/render/shape"
)

const sentHeading = "Error for what was sent"

func sentTitle(f *frame.Frame) string {
	if len(f.Overlays) == 0 || f.Errors == nil || len(f.Estimates) == 1 {
		return ""
	}
	return sentHeading
}

func bitsOf(history []frame.Point) []float64 {
	return column(history, func(h *frame.Point) float64 { return h.Bits })
}

// bitsAxis reaches from the first round to the last of every learner, so that it stands still.
func (p *picture) bitsAxis() axis {
	bits := nothing
	hold := func(method frame.Method, history []frame.Point) {
		if method.RoundBits > 0 {
			bits = bits.with(method.RoundBits, method.RoundBits*method.Rounds)
		}
		// A pinned run has only its history, and observations may be larger than was thought.
		if first := slices.IndexFunc(history, func(h frame.Point) bool { return h.Bits > 0 }); first >= 0 {
			bits = bits.with(max(history[first].Bits, method.RoundBits), history[len(history)-1].Bits)
			if history[first].Step == 1 {
				bits = bits.with(history[first].Bits * max(method.Rounds, 1))
			}
		}
	}
	hold(p.Method, p.History)
	for _, o := range p.Overlays {
		hold(o.Method, o.History)
	}
	if bits.empty() {
		bits = span{1, 10}
	}
	return logAxis("bits sent", span{math.Pow10(decade(bits.lo)), math.Pow10(decade(bits.hi) + 1)})
}

// errorOverSent draws the worst error against the bits that each learner has sent. One that
// sends nothing has no place on a log axis, and shows as a level line at its present error.
func (p *picture) errorOverSent(area box, title string) {
	all, methods := p.learners(bitsOf), []frame.Method{p.Method}
	for _, o := range p.Overlays {
		if !o.Unscored {
			methods = append(methods, o.Method)
		}
	}
	keys := p.overlayKeys()
	if keys != nil { // the panel stands alone
		keys = slices.Insert(keys, 0, lineKey(p.worstName(), p.worstPen()))
	}
	plot := p.axes(p.header(area, title, keys...), p.bitsAxis(), p.errorAxis())
	for i, s := range all {
		if last := len(s.xs) - 1; last > 0 && s.xs[last] == 0 && methods[i].RoundBits == 0 {
			left := plot.within(plot.x.lo, s.ys[last])
			p.line(s.pen, left, left.plus(plot.area.w, 0))
			p.textIfFree(p.small(shape.End), left.plus(plot.area.w, -0.65*p.em), "sends nothing", area)
		} else {
			plot.drawSeries([]series{s})
		}
	}
	plot.pointAtSeries(all, "bits sent: ", exact)
}
