package regression

import (
	"fmt"
	"math"

	"hearsay/core/base/field"
	"hearsay/core/model/problem"
)

// rows are recorded samples end to end: x, y on a plane, and the value, which is NaN for null.
type rows []float64

func (p *Problem) count(r rows) int { return len(r) / (p.domain.Axes + 1) }

// row is sample i, unless that is null or past the end.
func (p *Problem) row(r rows, i int) (sample problem.Sample, ok bool) {
	axes := p.domain.Axes
	if (i+1)*(axes+1) > len(r) {
		return sample, false
	}
	r = r[i*(axes+1):]
	if sample.X, sample.Value = r[0], r[axes]; axes == 2 {
		sample.Y = r[1]
	}
	return sample, !math.IsNaN(sample.Value)
}

func (p *Problem) readData(v field.Value) {
	if streams := v.Len(); streams != p.nodes {
		v.Failf("found %d lists of samples, expected one for each of the graph's %d nodes", streams, p.nodes)
	}
	p.traits.Recorded, p.traits.Endless = true, p.resample
	for node, list := range v.Items() {
		r := p.readRows(list, func(k int) string { return fmt.Sprintf("node %d, step %d: ", node, k) })
		p.data, p.traits.Bytes = append(p.data, r), p.traits.Bytes+8*len(r)
		p.traits.Steps = max(p.traits.Steps, p.count(r))
	}
}

// readRows reads a list of samples; place words where entry k stands, for a refusal.
func (p *Problem) readRows(list field.Value, place func(k int) string) rows {
	axes := p.domain.Axes
	r := make(rows, 0, list.Len()*(axes+1))
	for k, item := range list.Items() {
		start := len(r)
		if item.IsNull() {
			r = r[:start+axes+1]
			r[start+axes] = math.NaN()
			continue
		}
		if item.IsList() {
			for i, number := range item.Items() {
				if r = append(r, number.Number()); i > axes {
					break
				}
			}
		}
		if len(r) != start+axes+1 {
			item.Failf("%sfound %s, expected %s or null", place(k), item.Excerpt(), []string{"[x, value]", "[x, y, value]"}[axes-1])
		}
		for axis, x := range r[start:][:axes] {
			if lo, hi := p.domain.Lo[axis], p.domain.Hi[axis]; x < lo || x > hi {
				item.Failf("%sfound %c = %v, which is outside the domain; expected a value from %v to %v", place(k), "xy"[axis], x, lo, hi)
			}
		}
	}
	return r
}
