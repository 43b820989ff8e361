package stream

import (
	"fmt"
	"math"
	"slices"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/geometry"
	"hearsay/core/model/network"
)

// drift moves each node's region from a common start to its home. The share of the way still to
// go is (1 + k/offset)^−power.
type drift struct {
	from          geometry.Box
	offset, power float64
}

var (
	fromKey   = RegionKey.As("from", "From, to", "Where the inputs start. Left out, the lowest tenth of the domain.")
	offsetKey = key.Number("offset", "Offset", "What is left of the start is (1 + k/offset)^−power.").AtLeast(1).Default(100).LogSlider(1, 1e5)
	powerKey  = key.Number("power", "Power", "The theorem covers a power above ½.").Above(0).Default(0.75).Slider(0.1, 2)
)

func readDrift(in *Inputs, o field.Object, _ *network.Graph) {
	in.readWithin(o)
	d := &drift{
		from:   inside(in.Domain.Box, geometry.Box{Hi: [2]float64{0.1, 0.1}}),
		offset: offsetKey.In(o),
		power:  powerKey.In(o),
	}
	if fromKey.Given(o) {
		d.from = in.Domain.ReadRegion(fromKey.In(o))
	}
	in.motion = d
}

func (*drift) remembers(int) int { return 0 }

func (d *drift) advance(s *Sampler, k int) { d.regions(s.boxes, s, k) }

func (d *drift) regions(dst []geometry.Box, s *Sampler, k int) {
	left := math.Pow(1+float64(k)/d.offset, -d.power)
	blend := func(home, from float64) float64 {
		if home < from {
			return between(home, from, left)
		}
		return between(from, home, 1-left)
	}
	for node := range dst {
		home, box := &s.in.homes[node], &dst[node]
		for axis := range s.in.Domain.Axes {
			box.Lo[axis] = blend(home.Lo[axis], d.from.Lo[axis])
			box.Hi[axis] = blend(home.Hi[axis], d.from.Hi[axis])
		}
	}
}

// recurrence: the law of step k is at a distance of order k^−power from its limit.
func (d *drift) recurrence(support []geometry.Box) Recurrence {
	switch {
	case !slices.ContainsFunc(support, func(home geometry.Box) bool { return home != d.from }):
		return independent
	case d.power > 0.5:
		return Recurrence{true, fmt.Sprintf("the drift dies out like k^−%g, which is square-summable", d.power)}
	}
	return Recurrence{false, fmt.Sprintf("the drift dies out like k^−%g, which is not square-summable (it needs a power above ½)", d.power)}
}

// sweep draws from the next of so many equal parts of each node's home at every step.
type sweep int

var periodKey = key.Int("period", "Period", "The steps of one sweep.").Between(1, 1e6).Default(20).LogSlider(1, 1e4)

func readSweep(in *Inputs, o field.Object, _ *network.Graph) {
	in.readWithin(o)
	in.motion = sweep(periodKey.In(o))
}

func (sweep) remembers(int) int { return 0 }

func (period sweep) advance(s *Sampler, k int) { period.regions(s.boxes, s, k) }

func (period sweep) regions(dst []geometry.Box, s *Sampler, k int) {
	unit := s.in.Domain.part(geometry.Box{Hi: [2]float64{1, 1}}, k%int(period), int(period))
	for node, home := range s.in.homes {
		dst[node] = inside(home, unit)
	}
}

func (period sweep) recurrence([]geometry.Box) Recurrence { return periodic(int(period)) }

func periodic(h int) Recurrence {
	return Recurrence{true, fmt.Sprintf("every window of h = %d steps covers the same ground", h)}
}
