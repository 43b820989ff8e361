package regression

import (
	"math"
	"slices"

	"hearsay/core/base/random"
	"hearsay/core/model/problem"
)

// thinned is few enough to draw of the recorded and held-out points with x from lo to hi. They are
// picked by lot, since every n-th row of a cycle would trace a slower one that is not there.
func (p *Problem) thinned(heldOut rows, lo, hi float64) (points []problem.Sample) {
	const most = 1500
	each := func(visit func(sample problem.Sample, place int)) {
		place := 0
		for list, r := range append(slices.Clip(p.data), heldOut) {
			for i := range p.count(r) {
				if sample, ok := p.row(r, i); ok && lo <= sample.X && sample.X <= hi {
					if sample.HeldOut = list == len(p.data); !sample.HeldOut {
						sample.Node = list
					}
					visit(sample, place+i)
				}
			}
			place += p.count(r)
		}
	}
	total, lots := 0, random.NewKey(0, "shown")
	each(func(problem.Sample, int) { total++ })
	each(func(sample problem.Sample, place int) {
		if lot := lots.At(place); lot.Uniform()*float64(total) < most {
			points = append(points, sample)
		}
	})
	return points
}

// extremes are the least and greatest value of some samples, if there are any.
func extremes(samples []problem.Sample) []float64 {
	if len(samples) == 0 {
		return nil
	}
	lo, hi := math.Inf(1), math.Inf(-1)
	for _, s := range samples {
		lo, hi = min(lo, s.Value), max(hi, s.Value)
	}
	return []float64{lo, hi}
}

// findStations is the one place of each node that has data on a plane, or nil if any node moves.
func (p *Problem) findStations() (stations []problem.Sample) {
	if p.domain.Axes == 1 {
		return nil
	}
	for node, r := range p.data {
		first := len(stations)
		for i := range p.count(r) {
			switch sample, ok := p.row(r, i); {
			case !ok:
			case len(stations) == first:
				stations = append(stations, problem.Sample{Node: node, X: sample.X, Y: sample.Y})
			case sample.X != stations[first].X || sample.Y != stations[first].Y:
				return nil
			}
		}
	}
	return stations
}

// Magnify implements [problem.Magnifier].
func (p *Problem) Magnify(lo, hi float64) *problem.Lens {
	const (
		perWidth   = 4 // an estimate has no cycle much shorter than two widths
		least      = 512
		mostValues = 1 << 22 // over all nodes
	)
	needed := 0.0
	if p.kernel.Width > 0 {
		needed = perWidth * (hi - lo) / p.kernel.Width
	}
	if lo <= p.domain.Lo[0] && hi >= p.domain.Hi[0] && needed <= float64(len(p.traits.Space.X)) {
		return nil
	}
	lo, hi = max(lo, p.domain.Lo[0]), min(hi, p.domain.Hi[0])
	lens := &problem.Lens{X: problem.Span(lo, hi, int(min(max(needed, least), float64(mostValues/p.nodes))))}
	lens.Read = p.newReader(lens.X)
	if p.truth != nil {
		lens.ReadTruth = func(t problem.Truth, k int) []float64 { return p.valuesAt(p.inForce(t), lens.X, k) }
	} else if p.replay == nil { // a replay shows the few points of one time
		lens.Data = p.thinned(p.heldOut, lo, hi)
	}
	return lens
}
