package scene

import (
	"cmp"
	"errors"
	"slices"

	"hearsay/core/run/frame"
)

// ForRun is the options that the error panel of a run has. The error says why f is not among them.
func (f Figure) ForRun(run *frame.Frame) (Choices, error) {
	choices := Choices{Plot: []Choice{}, X: choicesOf(XSteps), Y: choicesOf(YLog, YDecibels, YLinear)}
	if run.Errors != nil && len(run.Estimates) > 1 {
		choices.X = choicesOf(XSteps, XBits)
	}
	known := slices.DeleteFunc(frame.Measures(), func(m frame.Measure) bool { return run.History[0].In(m) == nil })
	choices.Error = MeasureChoices(known)
	switch {
	case f.Error != "" && !slices.Contains(known, f.Error):
		return choices, f.Error.Unknown()
	case f.Error == frame.HeldOutRMS && run.Forecast.Points != nil:
		return choices, errors.New("the forecast does not cover the held-out error; leave one of them out")
	}
	return choices, cmp.Or(settle(&f.X, "horizontal axis", choices.X), settle(&f.Y, "vertical axis", choices.Y))
}

// errorPanel draws the error against the axis that a figure asks for.
func (p *picture) errorPanel(area box, title string) {
	shown := p.remeasured()
	if shown.otherMeasure != "" {
		title = "Error"
	}
	if f := p.view.Figure; f != nil && f.X == XBits {
		shown.errorOverSent(area, sentHeading)
	} else {
		shown.errorOverSteps(area, title)
	}
}

func (p *picture) sentPanel(area box, title string) { p.remeasured().errorOverSent(area, title) }

// remeasured is p with its errors in the measure that a figure asks for, where that is not the usual.
func (p *picture) remeasured() *picture {
	if p.view.Figure == nil || p.view.Figure.Error.Name() == p.ErrorName {
		return p
	}
	m := p.view.Figure.Error
	history := frame.Remeasured(p.History, m)
	if history == nil {
		return p
	}
	other, f := *p, *p.Frame
	other.Frame, other.otherMeasure = &f, m
	f.History, f.Errors, f.ErrorName = history, []float64{history[len(history)-1].Worst}, m.Name()
	f.Forecast, f.Overlays = f.Forecast.In(m), slices.Clone(f.Overlays)
	for i, o := range f.Overlays {
		f.Overlays[i].History = frame.Remeasured(o.History, m)
		f.Overlays[i].Unscored = f.Overlays[i].History == nil
	}
	return &other
}

// withLowest widens a span of errors to those that the screen's roomier axis need not count: the
// last of each curve, and those of the nodes together, which go with a forecast.
func (p *picture) withLowest(errors span) span {
	lowest := []float64{errors.lo}
	for _, s := range p.learners(stepsOf) {
		lowest = append(lowest, s.ys...)
	}
	if p.expectsError() {
		lowest = append(lowest, column(p.History, func(h *frame.Point) float64 { return h.Mean })...)
	}
	return errors.with(positives(lowest, 0).lo)
}

// The styles, by number, of the curves that have markers.
const (
	disagreementLook = 1
	allNodesLook     = 2
)

// markedKey is the key of a solid curve, which in a figure has markers to tell it apart without colour.
func (p *picture) markedKey(text string, s series, look int) key {
	if p.view.Figure == nil {
		return lineKey(text, s.pen)
	}
	return styleKey(text, p.styleOf(s, look))
}

// mark puts the markers of markedKey on such curves.
func (p *picture) mark(plot *plot, all []series, look int) {
	for _, s := range all {
		if xs, ys := s.from(plot.x.lo); p.view.Figure != nil {
			plot.markAlong(p.styleOf(s, look), look, 3, xs, ys)
		}
	}
}

func (p *picture) styleOf(s series, look int) style {
	marked := p.theme.style(look)
	marked.pen = s.pen
	return marked
}
