package scene

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"hearsay/core/run/frame"
	"hearsay/core/run/study"
)

// Figure is what an author chooses for the plot of a study, or for the error panel of a run. What
// is left empty takes its default, and a text of spaces alone is left out.
type Figure struct {
	Plot  Subject       `json:"plot"`
	X     Horizontal    `json:"x"`
	Y     Vertical      `json:"y"`
	Error frame.Measure `json:"error"` // of the error panel; a study has measured its own

	Title  string `json:"title"`
	XLabel string `json:"xLabel"`
	YLabel string `json:"yLabel"`
	Legend string `json:"legend"` // names for its entries, in order, with semicolons between them

	// These are for a study alone.
	Level   *Level `json:"level"`
	NoBands bool   `json:"noBands"` // leaves out the spread of the runs: bands, single runs and error bars
}

// Level is a reference line across the plot of a study.
type Level struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"` // as the axis reads, so perhaps in dB
}

// Subject is what a plot shows.
type Subject string

// The subjects.
const (
	PlotCurves Subject = "curves"
	PlotFinal  Subject = "final"
	PlotRate   Subject = "rate"
	PlotMap    Subject = "map"
)

// Horizontal is what runs along the bottom of a plot.
type Horizontal string

// The horizontal axes.
const (
	XSteps   Horizontal = "steps"
	XBits    Horizontal = "bits"
	XSetting Horizontal = "setting"
	XLambda2 Horizontal = "lambda2"
)

// Vertical is the scale of the error.
type Vertical string

// The vertical axes.
const (
	YLog      Vertical = "log"
	YDecibels Vertical = "db"
	YLinear   Vertical = "linear"
	YScaled   Vertical = "nk" // times nodes × steps, which is level where the error falls as fast as it can
)

// Choice is an option of a figure, and its words for a menu.
type Choice struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// Choices are the options that a figure has. The first of each is its default.
type Choices struct {
	Plot  []Choice `json:"plot"`
	X     []Choice `json:"x"`
	Y     []Choice `json:"y"`
	Error []Choice `json:"error"`
	Bands bool     `json:"bands"` // there are some to leave out
}

var choiceLabels = map[any]string{
	PlotCurves: "Whole curves", PlotFinal: "Final error", PlotRate: "Rate", PlotMap: "Heat map",
	XSteps: "Steps", XBits: "Bits sent", XSetting: "The setting", XLambda2: "λ₂ of the graph",
	YLog: "Logarithmic", YDecibels: "Decibels", YLinear: "Linear", YScaled: "Times N·k",
}

func choicesOf[T ~string](options ...T) []Choice {
	choices := []Choice{}
	for _, option := range options {
		choices = append(choices, Choice{string(option), choiceLabels[option]})
	}
	return choices
}

// MeasureChoices words some measures of the error for a menu.
func MeasureChoices(measures []frame.Measure) []Choice {
	choices := []Choice{}
	for _, m := range measures {
		choices = append(choices, Choice{string(m), strings.ToUpper(m.Name()[:1]) + m.Name()[1:]})
	}
	return choices
}

// settle gives an empty option its default, and refuses one that is not on offer.
func settle[T ~string](option *T, what string, choices []Choice) error {
	var values []string
	for _, choice := range choices {
		values = append(values, choice.Value)
	}
	if *option = cmp.Or(*option, T(values[0])); !slices.Contains(values, string(*option)) {
		return fmt.Errorf("found %q as the %s, and this figure has: %s", *option, what, strings.Join(values, ", "))
	}
	return nil
}

func (s Subject) horizontals() []Horizontal {
	switch s {
	case PlotCurves:
		return []Horizontal{XSteps, XBits}
	case PlotMap:
		return []Horizontal{XSetting}
	}
	return []Horizontal{XSetting, XLambda2}
}

func (s Subject) verticals() []Vertical {
	switch s {
	case PlotCurves:
		return []Vertical{YLog, YDecibels, YLinear, YScaled}
	case PlotRate:
		return []Vertical{YLinear}
	}
	return []Vertical{YLog, YDecibels, YLinear}
}

func subjectsOf(result study.Result) (subjects []Subject) {
	sweep, ok := result.(*study.Sweep)
	if !ok {
		return []Subject{PlotCurves}
	}
	if len(sweep.Axes) == 2 {
		subjects = append(subjects, PlotMap)
	}
	if len(sweep.Cells)/len(sweep.Axes[0].Values) <= study.MaxCurves {
		subjects = append(subjects, PlotFinal, PlotRate)
	}
	if len(sweep.Cells) <= study.MaxCurves {
		subjects = append(subjects, PlotCurves)
	}
	return subjects
}

// ForStudy is f with its defaults filled in, and the options that it has. The runs need not be done.
func (f Figure) ForStudy(result study.Result) (Figure, Choices, error) {
	subjects := subjectsOf(result)
	if at := slices.IndexFunc(subjects, func(s Subject) bool { return slices.Contains(s.horizontals(), f.X) }); at >= 0 {
		f.Plot = cmp.Or(f.Plot, subjects[at])
	}
	choices := Choices{Plot: choicesOf(subjects...), Error: []Choice{}}
	err := settle(&f.Plot, "plot", choices.Plot)
	choices.X, choices.Y = choicesOf(f.Plot.horizontals()...), choicesOf(f.Plot.verticals()...)
	choices.Bands = f.Plot != PlotMap
	err = cmp.Or(err, settle(&f.X, "horizontal axis", choices.X), settle(&f.Y, "vertical axis", choices.Y))
	if err != nil && !slices.Contains(subjects, PlotCurves) {
		err = fmt.Errorf("%w; a plot holds at most %d curves", err, study.MaxCurves)
	}
	return f, choices, err
}

// renamed is a legend with the author's names. Its plain notes are not counted.
func (f *Figure) renamed(keys []key) []key {
	keys, names := slices.Clone(keys), strings.Split(f.Legend, ";")
	for i := range keys {
		if keys[i].swatch != nil && len(names) > 0 {
			keys[i].text, names = cmp.Or(strings.TrimSpace(names[0]), keys[i].text), names[1:]
		}
	}
	return keys
}

// worded is the author's text if there is one, and otherwise the usual.
func worded(own, usual string) string { return strings.TrimSpace(cmp.Or(own, usual)) }

// labelled are axes with the author's titles, if f is not nil.
func (f *Figure) labelled(x, y axis) (axis, axis) {
	if f != nil {
		x.title, y.title = worded(f.XLabel, x.title), worded(f.YLabel, y.title)
	}
	return x, y
}

// The decibels in a factor of ten, of an error and of its square.
const (
	ofRoot   = 20
	ofSquare = 10
)

// axis holds a span of errors above zero.
func (v Vertical) axis(title string, s span, decibels float64) axis {
	switch v {
	case YLinear:
		return linearAxis(title, span{0, s.with(0).rounded().hi})
	case YDecibels:
		return decibelAxis(title, s, decibels)
	}
	return snugLogAxis(title, s)
}

// level is the error at which an axis reads the value.
func (v Vertical) level(value, decibels float64) float64 {
	if v == YDecibels {
		return math.Pow(10, clamp(value/decibels, -300, 300))
	}
	return value
}

// decibelAxis is a log axis that is read in dB.
func decibelAxis(title string, s span, decibels float64) axis {
	read := span{decibels * math.Log10(s.lo), decibels * math.Log10(s.hi)}
	read = read.with(read.middle()-1, read.middle()+1).padded(0.04)
	a := logAxis(title+" (dB)", span{YDecibels.level(read.lo, decibels), YDecibels.level(read.hi, decibels)})
	a.ownTicks = func(n float64) []tick {
		ticks := roundTicks(read, 0, 0.65*n)
		for i := range ticks {
			ticks[i].value = YDecibels.level(ticks[i].value, decibels)
		}
		return ticks
	}
	return a
}

// snugLogAxis has whole decades, unless the values span so few that it needs ticks between them.
func snugLogAxis(title string, s span) axis {
	if s.hi > 100*s.lo {
		return logAxis(title, span{math.Pow10(decade(s.lo)), math.Pow10(-decade(1 / s.hi))})
	}
	room := max(math.Pow(s.hi/s.lo, 0.07), math.Sqrt(2*s.lo/s.hi)) // at least a factor of 2, so that flat looks flat
	a := logAxis(title, span{s.lo / room, s.hi * room})
	a.ownTicks = func(n float64) (ticks []tick) {
		if a.hi < 6*a.lo {
			return roundTicks(a.span, 0, min(n/2, 7))
		}
		for v := roundUp(a.lo); v <= a.hi; v = roundUp(1.5 * v) {
			t := tick{value: v, text: significant(v, 6)}
			if e := decade(v); e < -3 || e > 4 {
				t.text, t.exponent = strings.TrimPrefix(significant(v/math.Pow10(e), 1)+"×10", "1×"), minus(fmt.Sprint(e))
			}
			ticks = append(ticks, t)
		}
		if float64(len(ticks)) > max(n+1, 5) {
			return a.decades(n)
		}
		return ticks
	}
	return a
}

// positives spans the values above zero. A run on its way to diverging would flatten the rest, so
// values past the ceiling count only if all are.
func positives(values []float64, ceiling float64) span {
	s := nothing
	for _, v := range values {
		if v > 1e-300 {
			s = s.with(min(v, 1e300))
		}
	}
	if s.empty() {
		return span{1, 10}
	}
	if s.lo < ceiling {
		s.hi = min(s.hi, ceiling)
	}
	return s
}
