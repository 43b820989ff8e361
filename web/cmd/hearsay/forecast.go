package main

import (
	"errors"
	"flag"
	"strings"

	"hearsay/core/model/geometry"
	"hearsay/core/model/scenario"
	"hearsay/core/run/forecast"
	"hearsay/core/run/frame"
)

func init() {
	commands["forecast"] = command{operands: "FILE", summary: "Print the expected error at every step, without a run.", define: defineForecast}
}

func defineForecast(flags *flag.FlagSet) action {
	override := defineOverrides(flags)
	reach := flags.Float64("reach", 0, "say at which step the expected RMS error falls to `ERROR`")
	words := flags.Bool("words", false, "print only the answers in words")

	return func(c call) error {
		if !(*reach >= 0 && *reach < 1e300) {
			return usagef("--reach is %v; expected an error above 0, such as 0.01", *reach)
		}
		s, err := override.readScenario(c)
		if err != nil {
			return err
		}
		f, err := forecast.Of(s, forecast.Options{})
		if err != nil {
			return err
		}
		answers := f.Answers(*reach)
		if *words {
			say(c.stdout, "%s", strings.Join(answers.Sentences, "\n"))
		} else {
			err = printJSON(c, struct {
				forecast.Result
				forecast.Answers
			}{f.Result(), answers})
		}
		if err == nil && f.Stopped != "" {
			return errors.New(f.Stopped)
		}
		return err
	}
}

// forecastToDraw is these parts of the forecast of s, which is not made if there are none.
func forecastToDraw(s *scenario.Scenario, parts frame.ForecastParts, node int) (frame.Forecast, error) {
	if parts == (frame.ForecastParts{}) {
		return frame.Forecast{}, nil
	}
	if parts.Band && s.Problem.Traits().Space.Shape == geometry.Plane {
		return frame.Forecast{}, usagef("a band is drawn on a line or for a vector, and this problem is on a plane")
	}
	f, err := forecast.Of(s, forecast.Options{Bands: parts.Band})
	if err != nil {
		return frame.Forecast{}, err
	}
	return f.Frame(node).Only(parts, node), nil
}
