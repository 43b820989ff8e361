package main

import (
	"errors"
	"flag"
	"strings"

	"hearsay/core/base/refusal"
	"hearsay/core/model/geometry"
	"hearsay/core/model/scenario"
	"hearsay/core/run/forecast"
	"hearsay/core/run/frame"
)

func defineForecast(flags *flag.FlagSet) action {
	override := defineOverrides(flags)
	reach := flags.Float64("reach", 0, "say at which step the expected RMS error falls to `ERROR`")
	words := flags.Bool("words", false, "print only the answers in words")

	return func(c call) {
		if !(*reach >= 0 && *reach < 1e300) {
			misuse("--reach is %v; expected an error above 0, such as 0.01", *reach)
		}
		f := refusal.Must(forecast.Of(override.readScenario(c), forecast.Options{}))
		answers := f.Answers(*reach)
		if *words {
			say(c.stdout, "%s", strings.Join(answers.Sentences, "\n"))
		} else {
			refusal.Check(printJSON(c, struct {
				forecast.Result
				forecast.Answers
			}{f.Result(), answers}))
		}
		if f.Stopped != "" {
			refusal.Raise(errors.New(f.Stopped))
		}
	}
}

// forecastToDraw is these parts of the forecast of s, which is not made if there are none.
func forecastToDraw(s *scenario.Scenario, parts frame.ForecastParts, node int) frame.Forecast {
	if parts == (frame.ForecastParts{}) {
		return frame.Forecast{}
	}
	if parts.Band && s.Problem.Traits().Space.Shape == geometry.Plane {
		misuse("a band is drawn on a line or for a vector, and this problem is on a plane")
	}
	return refusal.Must(forecast.Of(s, forecast.Options{Bands: parts.Band})).Frame(node).Only(parts, node)
}
