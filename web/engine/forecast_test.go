package engine

import (
	"reflect"
	"strings"
	"testing"

	"hearsay/core/run/frame"
)

const forecastable = `{"steps": 2000, "graph": {"type": "ring", "nodes": 3}, "problem": {"type": "linear", "truth": [1, 2]}}`

// deliver passes a whole forecast of text from a session of its own to the one that draws.
func deliver(t *testing.T, to *Session, text string, q forecastQuestion) (worker *Session) {
	t.Helper()
	worker = &Session{}
	if reply, _ := worker.Call("forecast.begin", []byte("{}"), []byte(text)); strings.Contains(string(reply), "failure") {
		t.Fatalf("%s", reply)
	}
	for {
		reply := worker.workOnForecast(q, nil)
		to.showForecast(none{}, reply.bytes)
		if q.FirstBand = reply.value.NextBand; reply.value.Answers != nil {
			return worker
		}
	}
}

func TestAForecastArrivesWholeAndOnlyForItsScenario(t *testing.T) {
	s, all := &Session{}, []string{"error", "band", "mode"}
	drawn := func(chosen int) frame.Forecast {
		p := Picture{Forecast: all}
		p.View.Chosen = chosen
		f, _ := s.picture(p)
		return f.Forecast
	}
	s.load(opening{}, []byte(forecastable))
	deliver(t, s, forecastable, forecastQuestion{Parts: all})
	want := deliver(t, s, forecastable, forecastQuestion{Parts: all, Node: 2}).forecasting.work.Frame(2)
	if !reflect.DeepEqual(drawn(2), want) || len(want.Bands) <= bandsPerParcel || drawn(1).Bands != nil {
		t.Error("the picture should have the whole forecast, with the bands of the chosen node alone")
	}

	s.reviseFrom([]byte(strings.Replace(forecastable, "[1, 2]", "[5, 2]", 1)))
	deliver(t, s, forecastable, forecastQuestion{Parts: all, Node: 2})
	if left := drawn(2); left.Points != nil || left.Bands != nil || left.Mode != nil || left.Least == 0 {
		t.Errorf("after a change only the room on the axis should be left, and not %+v", left)
	}
}
