package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hearsay/core/base/seq"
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
	return seq.Map(options, func(option T) Choice { return Choice{string(option), choiceLabels[option]} })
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
	values := seq.Map(choices, func(choice Choice) string { return choice.Value })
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
