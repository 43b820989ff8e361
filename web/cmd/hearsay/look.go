package main

import (
	"cmp"
	"errors"
	"flag"
	"math"
	"strconv"
	"strings"

	"hearsay/render/scene"
)

// look is the flags that say how a figure is drawn.
type look struct {
	width, height whole
	view          scene.View
	figure        scene.Figure
}

// defineLook declares those of every figure. horizontals lists the choices for --x.
func defineLook(flags *flag.FlagSet, horizontals string) *look {
	l := &look{width: whole{least: 200, most: 10000}, height: whole{least: 150, most: 10000}}
	flags.Var(&l.width, "width", "make the figure `W` pixels wide")
	flags.Var(&l.height, "height", "make the figure `H` pixels high")
	flags.Float64Var(&l.view.TextScale, "text-scale", 1, "multiply the size of text and lines by `X`")
	flags.BoolVar(&l.view.Dark, "dark", false, "draw on a dark background")
	defineWord(flags, &l.figure.Error, "error", "measure the error as `NAME`: rms (on the grid), norm (of the Hilbert space) or held-out")
	defineWord(flags, &l.figure.X, "x", "plot the error against `NAME`: "+horizontals)
	defineWord(flags, &l.figure.Y, "y", "draw the error on the `SCALE` log, db or linear")
	for name, text := range map[string]*string{"title": &l.figure.Title, "x-label": &l.figure.XLabel, "y-label": &l.figure.YLabel} {
		flags.Func(name, "write `TEXT` as the "+strings.ReplaceAll(name, "-", " ")+` of the error's plot; "" leaves it out`, func(given string) error {
			*text = cmp.Or(given, " ")
			return nil
		})
	}
	flags.StringVar(&l.figure.Legend, "legend", "", "call the curves by these `NAMES`, with semicolons between them")
	return l
}

// defineWord declares a flag whose value is a name in any letter case.
func defineWord[T ~string](flags *flag.FlagSet, word *T, name, usage string) {
	flags.Func(name, usage, func(given string) error {
		*word = T(strings.ToLower(given))
		return nil
	})
}

func (l *look) setLevel(text string) error {
	at := strings.LastIndex(text, "=")
	value, err := strconv.ParseFloat(strings.TrimSpace(text[at+1:]), 64)
	if at < 0 || err != nil || !(math.Abs(value) < 1e100) {
		return errors.New("expected NAME=VALUE, such as bound=0.25")
	}
	l.figure.Level = &scene.Level{Name: strings.TrimSpace(text[:at]), Value: value}
	return nil
}

// read is the view that the parsed flags ask for.
func (l *look) read() scene.View {
	view := l.view
	view.Width, view.Height, view.Figure = float64(l.width.value), float64(l.height.value), &l.figure
	if !(view.TextScale >= 0.5 && view.TextScale <= 3) {
		misuse("--text-scale is %v; expected a number from 0.5 to 3", view.TextScale)
	}
	if m := l.figure.Error; m != "" && m.Name() == "" {
		checkUsage(m.Unknown())
	}
	return view
}
