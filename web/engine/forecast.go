package engine

import (
	"cmp"
	"encoding/json"
	"errors"
	"hash/crc32"
	"math"
	"time"

	"hearsay/core/base/refusal"
	"hearsay/core/model/scenario"
	"hearsay/core/run/forecast"
	"hearsay/core/run/frame"
)

// A forecast is worked out by an engine of its own, and travels in parcels to the one that draws.

// forecastSlice is how long an engine works between parcels.
const forecastSlice = 250 * time.Millisecond

// bandsPerParcel keeps the reading of a parcel shorter than a frame.
const bandsPerParcel = 8

// forecasting is the state of both engines.
type forecasting struct {
	work     *forecast.Forecast
	checksum uint32 // of the text that work is about

	shown   frame.Forecast
	shownOf *scenario.Scenario
}

// parcel is a forecast so far, with the bands from FirstBand on.
type parcel struct {
	frame.Forecast
	Checksum  uint32
	FirstBand int
	Done      bool
}

type forecastQuestion struct {
	Parts     []string `json:"parts"`
	Node      int      `json:"node"`
	Target    float64  `json:"target"`    // 0 picks one
	FirstBand int      `json:"firstBand"` // the earlier ones have been delivered
}

type forecastProgress struct {
	Step     int               `json:"step"`
	NextBand int               `json:"nextBand"`
	Answers  *forecast.Answers `json:"answers"` // nil until there is nothing more to deliver
}

func init() {
	register("forecast.begin", func(s *Session, _ none, file []byte) none {
		read := refusal.Must(scenario.Read(file))
		s.forecasting.work, s.forecasting.checksum = nil, crc32.ChecksumIEEE(file)
		s.forecasting.work = refusal.Must(forecast.New(read, forecast.Options{Bands: true}))
		return none{}
	})
	register("forecast.work", (*Session).workOnForecast)
	register("forecast.show", (*Session).showForecast)
}

func (s *Session) workOnForecast(q forecastQuestion, _ []byte) (reply withBytes[forecastProgress]) {
	work := s.forecasting.work
	if work == nil {
		refusal.Raise(errors.New("no forecast has begun"))
	}
	parts := refusal.Must(frame.ReadForecastParts(q.Parts))
	p := parcel{Checksum: s.forecasting.checksum, Done: work.Work(forecastSlice)}
	parts.Error = true
	p.Forecast = work.Frame(max(q.Node, 0)).Only(parts, max(q.Node, 0))
	bands := len(p.Bands)
	p.FirstBand = min(max(q.FirstBand, 0), bands)
	reply.value = forecastProgress{Step: p.Points[len(p.Points)-1].Step, NextBand: min(p.FirstBand+bandsPerParcel, bands)}
	if p.Bands = p.Bands[p.FirstBand:reply.value.NextBand]; p.Done && reply.value.NextBand == bands {
		reply.value.Answers = new(work.Answers(q.Target))
	} else {
		p.Mode = nil // it may be large, so it travels once
	}
	reply.bytes = refusal.Must(json.Marshal(p))
	return reply
}

// showForecast takes in a parcel, unless that is about another scenario. No parcel means that there is no forecast.
func (s *Session) showForecast(_ none, file []byte) none {
	run, held := s.current(), &s.forecasting
	if len(file) == 0 {
		held.shown = frame.Forecast{}
		return none{}
	}
	var p parcel
	if refusal.Check(json.Unmarshal(file, &p)); p.Checksum != crc32.ChecksumIEEE(s.text) {
		return none{}
	}
	// The same forecast may be delivered again, and must not shrink meanwhile.
	shown := s.forecast()
	if len(p.Points) > len(shown.Points) {
		shown.Points = p.Points
	}
	if p.Node != shown.Node {
		shown.Node, shown.Bands = p.Node, nil
	}
	if known := len(shown.Bands) - p.FirstBand; 0 <= known && known < len(p.Bands) {
		shown.Bands = append(shown.Bands, p.Bands[known:]...)
	}
	if shown.Mode = cmp.Or(p.Mode, shown.Mode); p.Done {
		shown.Least = 0
	}
	held.shown, held.shownOf = shown, run.Scenario()
	return none{}
}

// forecast is that of the scenario on screen. After a change, only the old one's room on the axis is left.
func (s *Session) forecast() frame.Forecast {
	held := &s.forecasting
	if held.shownOf == s.timeline.Scenario() {
		return held.shown
	}
	room := frame.Forecast{Least: held.shown.Least}
	for _, p := range held.shown.Points {
		if e := math.Sqrt(p.Bias + p.Variance); room.Least == 0 || 0 < e && e < room.Least {
			room.Least = e
		}
	}
	return room
}
