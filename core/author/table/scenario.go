package table

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"hearsay/core/base/field"
	"hearsay/core/base/seq"
	"hearsay/core/base/wording"
	"hearsay/core/model/gain"
	"hearsay/core/model/geometry"
	"hearsay/core/model/network"
)

// largestGain keeps a(k) + b(k)·λmax under 2 with the default b, so that no step amplifies.
const largestGain = 0.9

// plan is the part of a scenario that depends on how its rows are seen.
type plan struct {
	setting
	steps     int
	a         gain.Schedule
	graph     string
	clock     string // "" if the steps have no times
	source    string // what the summary says of the rows
	writeData func(*writer)
}

// Scenario writes the data as a scenario, with a kernel width and gains chosen by trials on the
// training rows alone. The warning, which its description repeats, is "" unless those trials failed.
func (d *Data) Scenario(fileName string) (file []byte, warning string, err error) {
	t, baseline := tuner{d.domain(), d.axes, d.choice.Seed}, d.baseline()
	makePlan := d.planRows
	if d.replay != nil {
		makePlan = d.planReplay
	}
	p := makePlan(t, baseline)
	if p.isPoor() {
		warning = "In trials, the fit was no better than the mean of " + d.labels[valueAt] + "."
	}
	var w writer
	w.printf("{\n  \"title\": %s,\n  \"description\": %s,\n", text(d.Subject()), text(d.description(fileName, p.source, warning)))
	w.printf("  \"seed\": %d,\n  \"steps\": %d,\n  \"graph\": %s,\n", d.choice.Seed, p.steps, p.graph)
	if p.clock != "" {
		w.printf("  \"clock\": %s,\n", p.clock)
	}
	w.printf("  \"gains\": {\"a\": %s},\n  \"problem\": {\n    \"type\": \"kernel\",\n", p.a)
	d.writeAxes(&w)
	w.printf("    \"domain\": %s,\n    \"kernel\": %s,\n", t.domain.JSON(d.axes), kernelSection(p.width))
	if points := gridFor(t.domain.LongerSide()/p.width, d.axes); points > 0 {
		w.printf("    \"grid\": %d,\n", points)
	}
	w.printf("    \"baseline\": %s,\n", wording.Exact(baseline))
	p.writeData(&w)
	w.printf("\n  }\n}\n")
	if w.Len() > field.MaxBytes {
		return nil, "", fault(0, "these rows would make a scenario larger than the limit of %d MB; use fewer", field.MaxBytes>>20)
	}
	return w.Bytes(), warning, nil
}

func (d *Data) description(fileName, source, warning string) string {
	sentences := append([]string{d.summary(source), warning}, d.Notes[1:]...)
	for _, doubt := range d.Doubts {
		if doubt.Skipped {
			sentences = append(sentences, doubt.String())
		}
	}
	if fileName != "" {
		sentences[0] = "From " + fileName + ": " + sentences[0]
	}
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}

func (d *Data) writeAxes(w *writer) {
	var labels, times []string
	for axis, name := range []string{"x", "y"}[:d.axes] {
		if labels = append(labels, text(name)+": "+text(d.labels[axis])); d.scales[axis].IsTime() {
			times = append(times, text(name)+": "+text(d.scales[axis]))
		}
	}
	w.printf("    \"labels\": {%s, \"value\": %s},\n", strings.Join(labels, ", "), text(d.labels[valueAt]))
	if times != nil {
		w.printf("    \"time\": {%s},\n", strings.Join(times, ", "))
	}
}

// gridFor is enough display points for a domain of so many widths, or 0 if the default is.
func gridFor(widths float64, axes int) int {
	const usualLine, finestLine, usualPlane = 256, 16384, 64
	switch points := 4 * widths; {
	case axes == 1 && points > usualLine:
		return min(max(1024, 1<<int(math.Ceil(math.Log2(points)))), finestLine)
	case axes == 2 && points > 1.5*usualPlane:
		return 2 * usualPlane
	}
	return 0
}

// planRows is for rows that are resampled, or seen once.
func (d *Data) planRows(t tuner, baseline float64) (p plan) {
	streams, longest := make([][]sample, d.Nodes), 0
	var kept []sample
	for _, r := range d.rows {
		if r.node == heldOut {
			kept = append(kept, sample(r.numbers[:]))
		} else {
			streams[r.node] = append(streams[r.node], sample(r.numbers[:]))
		}
	}
	rows := make([]sample, 0, d.Rows-d.HeldOut) // in the order that the network meets them
	for ; len(rows) < cap(rows); longest++ {
		for _, stream := range streams {
			if longest < len(stream) {
				rows = append(rows, sample{stream[longest][0], stream[longest][1], stream[longest][valueAt] - baseline})
			}
		}
	}
	if d.choice.Once {
		p.setting = t.singlePass(rows, d.Nodes)
		p.steps, p.a = singlePassGains(p.gainSum*float64(d.Nodes)/float64(len(rows)), longest)
	} else {
		p.setting = t.resampled(rows, longestSum)
		p.steps, p.a = resampledGains(p.gainSum, d.Nodes)
	}
	p.graph, p.source = d.graph(), " to learn from" // it does not count the nodes, so it stays true on another graph
	p.writeData = func(w *writer) {
		w.printf("    \"resample\": %t,\n    \"data\": ", !d.choice.Once)
		w.streams(streams, d.axes)
		if kept != nil {
			w.printf(",\n    \"heldOut\": ")
			w.samples(kept, d.axes, "\n      ")
		}
	}
	return p
}

// planReplay stays at each time long enough for news to cross the network, unless the run would be too
// long. Its gain is constant, so that the last time is followed as closely as the first.
func (d *Data) planReplay(t tuner, baseline float64) (p plan) {
	const constantGain, fewestSteps, mostNodeSteps = 0.4, 10, 2e7
	r := d.replay
	dwell := int(wording.Round(max(min(max(10*float64(d.Nodes), 300), mostNodeSteps/float64(d.Nodes*len(r.times))), fewestSteps), 1))
	p = plan{
		setting: t.tracking(r, baseline, constantGain*float64(dwell)),
		steps:   dwell * len(r.times), a: gain.Schedule{Scale: constantGain, Offset: 1}, source: r.source(),
	}
	names := seq.Map(r.nodes, func(s station) string { return s.name })
	positions := d.positions()
	pairs := seq.Map(linkByDistance(positions), func(e network.Edge) [2]int { return [2]int{e.I, e.J} })
	p.graph = fmt.Sprintf("{\n    \"nodes\": %d,\n    \"names\": %s,\n    \"positions\": %s,\n    \"edges\": %s\n  }",
		d.Nodes, text(names), text(positions), text(append([][2]int{}, pairs...)))
	if scale := d.scales[timeAt]; scale.IsTime() {
		p.clock = strings.TrimSuffix(text(scale), "}") + `,"times":` + text(r.times) + "}"
	}
	p.writeData = func(w *writer) {
		w.printf("    \"dwell\": %d,\n    \"data\": ", dwell)
		w.streams(streamsOf(r.nodes), 2)
		if r.heldOut != nil {
			w.printf(",\n    \"heldOutData\": ")
			w.streams(streamsOf(r.heldOut), 2)
		}
	}
	return p
}

func streamsOf(stations []station) [][]sample {
	streams := make([][]sample, len(stations))
	for i, s := range stations {
		for _, reading := range s.readings {
			streams[i] = append(streams[i], sample{s.place[0], s.place[1], reading})
		}
	}
	return streams
}

// The largest sums of gains: for a kernel that many nodes share, and for any.
const (
	gentleSum  = 15_000
	longestSum = 400_000
)

// resampledGains spread a sum of gains over a run. They start small where the sum allows, since the
// nodes' disagreement grows with a/b. A larger sum belongs to a narrow kernel, whose innovations seldom
// meet, so it gets large gains; and they need fall little if several nodes average out the noise.
func resampledGains(sum float64, nodes int) (steps int, a gain.Schedule) {
	const power, gentle = 0.6, 0.04
	offset := 0.05 // as a share of the run
	if sum > gentleSum && nodes >= 4 {
		offset = 0.5
	}
	meanShare := offset * (math.Pow(1+1/offset, 1-power) - 1) / (1 - power) // of a(0), over the run
	length := min(max(sum/(gentle*meanShare), 5000), 100_000)
	if sum > gentleSum {
		length = sum / (0.9 * largestGain * meanShare)
	}
	length = wording.Round(length, 2)
	a = gain.Schedule{Offset: math.Round(offset * length), Power: power}.Through(0, sum/(meanShare*length))
	a.Scale = wording.Round(a.Scale, 3)
	return int(length), a
}

// singlePassGains stay near first while rows arrive. The run then goes on, for the nodes to agree.
func singlePassGains(first float64, rows int) (steps int, a gain.Schedule) {
	a = gain.Schedule{Offset: wording.Round(10*float64(rows), 1), Power: 0.6}.Through(0, min(first, largestGain))
	a.Scale = wording.Round(a.Scale, 3)
	return rows + 50, a
}

// graph is a ring of a few nodes. Many nodes, or a single pass, need news to travel faster.
func (d *Data) graph() string {
	kind := "ring"
	switch {
	case d.choice.Once && d.Nodes <= 30:
		kind = "complete"
	case d.Nodes > 8:
		kind = "random"
	}
	names := ""
	if d.names != nil {
		names = `, "names": ` + text(d.names)
	}
	return fmt.Sprintf(`{"type": %q, "nodes": %d%s}`, kind, d.Nodes, names)
}

// domain ends at the outermost rows, since an estimate falls back to the baseline beyond them.
func (d *Data) domain() (box geometry.Box) {
	for axis := range d.axes {
		box.Lo[axis], box.Hi[axis] = d.extent(axis)
	}
	return box
}

// baseline is the mean training value, to the digits that matter beside their range.
func (d *Data) baseline() (mean float64) {
	lo, hi := math.Inf(1), math.Inf(-1)
	for _, r := range d.rows {
		if value := r.numbers[valueAt]; r.node != heldOut {
			mean, lo, hi = mean+value/float64(d.Rows-d.HeldOut), min(lo, value), max(hi, value)
		}
	}
	if lo == hi {
		return lo
	}
	unit := roundUnit((hi - lo) / 200)
	return wording.Round(math.Round(mean/unit)*unit, 15)
}

// roundUnit is the power of ten at or below x, whatever the rounding of the logarithm.
func roundUnit(x float64) float64 {
	return math.Pow10(int(math.Floor(math.Log10(max(x, 1e-300)) + 1e-9)))
}
