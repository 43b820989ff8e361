package regression

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/field"
	"hearsay/core/model/problem"
)

// replay is recorded data whose entries are times: the nodes dwell on each for some steps, and the
// picture and the error are those of that time.
type replay struct {
	dwell   int
	heldOut []rows // by time: the samples of the stations that no node learns from
}

// readReplay is nil unless the section has one of its keys.
func (p *Problem) readReplay(section field.Object) *replay {
	given := dwellKey.At(section)
	if heldOutDataKey.Given(section) {
		given = heldOutDataKey.At(section)
	}
	switch {
	case !given.Exists():
		return nil
	case p.data == nil || p.resample:
		given.Failf(`this key needs "data" that is seen in order, and not resampled`)
	case heldOutDataKey.Given(section) && heldOutKey.Given(section):
		given.Failf(`found both "heldOut" and "heldOutData", expected one`)
	}
	r := &replay{dwell: dwellKey.In(section)}
	if p.traits.Dwell, p.traits.Steps = r.dwell, p.traits.Steps*r.dwell; p.traits.Steps > problem.MaxSteps {
		dwellKey.At(section).Failf("the replay would take more than the limit of %d steps", problem.MaxSteps)
	}
	width := p.domain.Axes + 1
	for station, list := range heldOutDataKey.In(section).Or("[]").Items() {
		readings := p.readRows(list, func(k int) string { return fmt.Sprintf("held-out list %d, entry %d: ", station, k) })
		for entry := range p.count(readings) {
			if _, ok := p.row(readings, entry); ok {
				r.heldOut = append(r.heldOut, make([]rows, max(0, entry+1-len(r.heldOut)))...)
				r.heldOut[entry] = append(r.heldOut[entry], readings[entry*width:][:width]...)
			}
		}
		p.traits.Bytes += 8 * len(readings)
	}
	return r
}

// entryAt is the entry of the recorded data that step k observes.
func (r *replay) entryAt(k int) int {
	if r == nil {
		return k
	}
	return k / r.dwell
}

// entryAfter is the latest entry that so many steps have seen, or the first before any.
func (p *Problem) entryAfter(steps int) int {
	return p.replay.entryAt(max(min(steps, p.traits.Steps)-1, 0))
}

// errorInReplay is the RMS error of f on the held-out samples of the time on show. If that time has
// none, it takes the latest that has, or else the first.
func (p *Problem) errorInReplay(steps int, f []float64) float64 {
	byTime := p.replay.heldOut
	entry := min(p.entryAfter(steps), len(byTime)-1)
	for entry > 0 && byTime[entry] == nil {
		entry--
	}
	for byTime[entry] == nil {
		entry++
	}
	return floats.Norm(p.residuals(byTime[entry], f), 2) / math.Sqrt(float64(p.count(byTime[entry])))
}

// shownAfter is the recorded points to draw after so many steps.
func (p *Problem) shownAfter(steps int) (points []problem.Sample) {
	if p.replay == nil || p.truth != nil {
		return p.shown
	}
	entry := p.entryAfter(steps)
	for node, r := range p.data {
		if sample, ok := p.row(r, entry); ok {
			sample.Node = node
			points = append(points, sample)
		}
	}
	if entry < len(p.replay.heldOut) {
		for i := range p.count(p.replay.heldOut[entry]) {
			sample, _ := p.row(p.replay.heldOut[entry], i)
			sample.HeldOut = true
			points = append(points, sample)
		}
	}
	return points
}
