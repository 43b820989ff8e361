package table

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"hearsay/core/base/field"
	"hearsay/core/base/wording"
	"hearsay/core/model/gain"
	"hearsay/core/model/geometry"
)

// largestGain keeps a(k) + b(k)·λmax under 2 with the default b, so that no step amplifies.
const largestGain = 0.9

// Scenario writes the data as a scenario, with a kernel width and gains chosen by trials on the
// training rows alone.
func (d *Data) Scenario(fileName string) ([]byte, error) {
	streams := make([][]*row, d.Nodes)
	for _, r := range d.training() {
		streams[r.node] = append(streams[r.node], r)
	}
	p := pilot{nodes: d.Nodes, axes: len(d.choice.Inputs), domain: d.domain(), baseline: d.baseline(), once: d.choice.Once, seed: d.choice.Seed}
	longest := 0
	for ; len(p.rows) < d.Rows-d.HeldOut; longest++ {
		for _, stream := range streams {
			if longest < len(stream) {
				p.rows = append(p.rows, stream[longest])
			}
		}
	}
	best := p.best()
	steps, a := resampledGains(best.gainSum)
	if p.once {
		steps, a = singlePassGains(best.gainSum*float64(d.Nodes)/float64(len(p.rows)), longest)
	}

	// It does not count the nodes, so it stays true on another graph.
	description := strings.Join(append([]string{d.summary(" to learn from")}, d.Notes[1:]...), " ")
	if fileName != "" {
		description = "From " + fileName + ": " + description
	}
	var w writer
	w.printf("{\n  \"title\": %s,\n  \"description\": %s,\n", text(d.Subject()), text(description))
	w.printf("  \"seed\": %d,\n  \"steps\": %d,\n  \"graph\": %s,\n", d.choice.Seed, steps, d.graph())
	w.printf("  \"gains\": {\"a\": %s},\n  \"problem\": {\n    \"type\": \"kernel\",\n", a)
	domain, labels := interval(p.domain, 0), `"x": `+text(d.labels[0])
	if p.axes == 2 {
		domain, labels = "["+domain+", "+interval(p.domain, 1)+"]", labels+`, "y": `+text(d.labels[1])
	}
	w.printf("    \"labels\": {%s, \"value\": %s},\n    \"domain\": %s,\n", labels, text(d.labels[valueAt]), domain)
	w.printf("    \"kernel\": %s,\n", kernelSection(best.width))
	if points := 4 * (p.domain.Hi[0] - p.domain.Lo[0]) / best.width; p.axes == 1 && points > 256 {
		w.printf("    \"grid\": 1024,\n")
	}
	w.printf("    \"baseline\": %s,\n    \"resample\": %t,\n    \"data\": [", wording.Exact(p.baseline), !p.once)
	for node, stream := range streams {
		w.item(node, "\n      ")
		w.rows(stream, p.axes, "\n        ")
	}
	w.printf("\n    ]")
	if kept := d.keptBack(); len(kept) > 0 {
		w.printf(",\n    \"heldOut\": ")
		w.rows(kept, p.axes, "\n      ")
	}
	w.printf("\n  }\n}\n")
	if w.Len() > field.MaxBytes {
		return nil, refuse(0, "these rows would make a scenario larger than the limit of %d MB; use fewer", field.MaxBytes>>20)
	}
	return w.Bytes(), nil
}

func kernelSection(width float64) string {
	return `{"type": "gaussian", "width": ` + wording.Exact(width) + "}"
}

// resampledGains spread a sum of gains over a run. They start small where the sum allows, since
// the nodes' disagreement grows with a/b.
func resampledGains(sum float64) (steps int, a gain.Schedule) {
	const power, gentle = 0.6, 0.04
	const meanShare = 0.297 // the mean of a(k)/a(0) when the offset is a twentieth of the run
	steps = int(wording.Round(min(max(sum/(gentle*meanShare), 5000), 100_000), 1))
	a = gain.Schedule{Offset: float64(steps / 20), Power: power}.Through(0, min(sum/(meanShare*float64(steps)), 0.5))
	a.Scale = wording.Round(a.Scale, 3)
	return steps, a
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

// domain holds every row, with round ends.
func (d *Data) domain() (box geometry.Box) {
	for axis := range d.choice.Inputs {
		lo, hi := d.extent(axis)
		unit := roundUnit((hi - lo) / 20)
		box.Lo[axis] = min(lo, wording.Round(math.Floor(lo/unit+1e-9)*unit, 15))
		box.Hi[axis] = max(hi, wording.Round(math.Ceil(hi/unit-1e-9)*unit, 15))
	}
	return box
}

// baseline is the mean training value, to the digits that matter beside their range.
func (d *Data) baseline() (mean float64) {
	rows := d.training()
	lo, hi := math.Inf(1), math.Inf(-1)
	for _, r := range rows {
		value := r.numbers[valueAt]
		mean, lo, hi = mean+value/float64(len(rows)), min(lo, value), max(hi, value)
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

func (d *Data) keptBack() (rows []*row) {
	for i := range d.rows {
		if d.rows[i].node == heldOut {
			rows = append(rows, &d.rows[i])
		}
	}
	return rows
}

// writer lays a scenario out for people to read, with a few rows to a line.
type writer struct{ bytes.Buffer }

func (w *writer) printf(format string, args ...any) { fmt.Fprintf(&w.Buffer, format, args...) }

func (w *writer) item(index int, space string) {
	if index > 0 {
		w.WriteByte(',')
	}
	w.WriteString(space)
}

func (w *writer) rows(rows []*row, axes int, newLine string) {
	const perLine = 5
	w.WriteByte('[')
	for i, r := range rows {
		if i%perLine == 0 {
			w.item(i, newLine)
		} else {
			w.item(i, " ")
		}
		w.WriteByte('[')
		for _, x := range r.numbers[:axes] {
			w.WriteString(wording.Exact(x) + ", ")
		}
		w.WriteString(wording.Exact(r.numbers[valueAt]) + "]")
	}
	w.WriteString(newLine[:len(newLine)-2] + "]")
}

func interval(box geometry.Box, axis int) string {
	return "[" + wording.Exact(box.Lo[axis]) + ", " + wording.Exact(box.Hi[axis]) + "]"
}

// text is a string, or a list of them, in JSON.
func text[T string | []string](value T) string {
	encoded, _ := json.Marshal(value) // strings always encode
	return string(encoded)
}
