package main

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"

	"hearsay/core/base/field"
	"hearsay/core/base/refusal"
	"hearsay/core/model/geometry"
	"hearsay/core/model/learner"
	"hearsay/core/model/scenario"
	"hearsay/core/run/frame"
	"hearsay/core/run/timeline"
	"hearsay/render/film"
	"hearsay/render/scene"
	"hearsay/render/svg"
)

func defineFigure(flags *flag.FlagSet) action {
	override := defineOverrides(flags)
	at, node := whole{most: scenario.MaxSteps}, whole{most: scenario.MaxSteps}
	look := defineLook(flags, "steps or bits")
	flags.Var(&at, "at", "draw step `K`, in place of the last")
	flags.Var(&node, "node", "single out node `I`, counting from 0")
	panels := flags.String("panels", "", "draw only the panels in this `LIST`, such as estimates,error")
	compare := flags.String("compare", "", "overlay the learners in this `LIST`: "+strings.Join(learner.Types().Names(), ", "))
	expected := flags.String("forecast", "", "draw the parts of the forecast in this `LIST`: error, split, band, mode")
	var zoom *[2]float64
	flags.Func("zoom", "show the estimates for x in this `RANGE`, such as 10,12.5", func(text string) (err error) {
		zoom, err = parseRange(text)
		return err
	})
	fiedler := flags.Bool("fiedler", false, "colour the nodes by the Fiedler vector")
	animate := flags.Bool("animate", false, "play the run up to that step, over and over")
	output := flags.String("output", "", "write to `FILE`, in place of standard output")
	return func(c call) {
		parts, err := frame.ReadForecastParts(splitList(*expected))
		checkUsage(err)
		view, s := look.read(), override.readScenario(c)
		view.Panels, view.Chosen, view.Zoom, view.Fiedler = splitList(*panels), -1, zoom, *fiedler
		step := s.Steps
		if at.given {
			step = int(at.value)
		}
		if node.given {
			view.Chosen = int(node.value)
		}
		frameAt := framesOf(s, step, splitList(*compare), parts, view)
		if *animate {
			writeOutput(c, *output, refusal.Must(film.Loop(s, step, view, frameAt)))
		} else {
			writeOutput(c, *output, []byte(svg.Paint(scene.Build(refusal.Must(frameAt(step)), view))))
		}
	}
}

// framesOf runs s to the steps asked for, up to step. It first refuses a view that s cannot give, since the run may be long.
func framesOf(s *scenario.Scenario, step int, compare []string, parts frame.ForecastParts, view scene.View) film.Frames {
	if step > s.Steps {
		misuse("--at is %d, but the run ends at step %d; --steps makes it longer", step, s.Steps)
	}
	if view.Chosen >= s.Graph.Nodes {
		misuse("--node is %d, but the nodes are 0 to %d", view.Chosen, s.Graph.Nodes-1)
	}
	space := s.Problem.Traits().Space
	checkZoom(view.Zoom, space)
	options := timeline.Options{Chosen: max(0, view.Chosen), Fiedler: view.Fiedler, Stretch: view.Stretch(space)}
	run, expected := compared(s, compare), forecastToDraw(s, parts, options.Chosen)
	current := func() *frame.Frame {
		f := run.Frame(options)
		f.Forecast = expected
		return f
	}
	ids := scene.PanelIDs(current())
	for _, id := range view.Panels {
		if !slices.Contains(ids, id) {
			misuse("this run has no panel %q; %s", id, field.Suggest(id, ids))
		}
	}
	_, err := view.Figure.ForRun(current())
	checkUsage(err)
	return func(step int) (*frame.Frame, error) {
		if err := run.Seek(step); err != nil {
			return nil, err
		}
		return current(), nil
	}
}

func parseRange(text string) (*[2]float64, error) {
	var lo, hi float64
	if _, err := fmt.Sscanf(strings.ReplaceAll(text, ",", " ")+"\n", "%g %g\n", &lo, &hi); err != nil || !(lo < hi) {
		return nil, errors.New("expected two values of x, the smaller first, such as 10,12.5")
	}
	return &[2]float64{lo, hi}, nil
}

func checkZoom(zoom *[2]float64, space geometry.Space) {
	switch {
	case zoom == nil:
	case space.Shape != geometry.Line:
		misuse("--zoom needs a problem on a line")
	case zoom[1] <= space.X[0] || zoom[0] >= space.X[len(space.X)-1]:
		misuse("--zoom lies outside the domain, where x runs from %g to %g", space.X[0], space.X[len(space.X)-1])
	}
}

func splitList(list string) []string {
	return strings.Fields(strings.ReplaceAll(strings.ToLower(list), ",", " "))
}
