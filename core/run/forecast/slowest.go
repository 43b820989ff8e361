package forecast

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/vec"
	"hearsay/core/base/wording"
	"hearsay/core/model/geometry"
	"hearsay/core/run/frame"
)

// Mode is a pattern of error that the last step's update only scales, by 1 − Rate.
//
// In finitely many directions it is the slowest. A kernel has ever slower ones, nearly all too
// faint to see, so there it is the one with the most error still to lose.
type Mode struct {
	frame.Mode
	Rate float64

	slowestRate float64 // of all modes that move
}

// SlowestMode is nil until the forecast has reached its last step.
func (f *Forecast) SlowestMode() *Mode { return f.settling.mode }

func (f *Forecast) findSlowest() *Mode {
	const rounding = 1e-13
	s, g := &f.solver, f.solver.gauge
	last := max(s.k-1, 0)
	modes := s.modesAt(last)
	a, b := s.gains(last)
	rates := modes.rates(a, b)[:s.size()]
	mode, fastest := &Mode{slowestRate: math.Inf(1)}, slices.Max(rates)
	scores, squares := make([]float64, len(rates)), func(e []float64) (sum float64) {
		for part := range slices.Chunk(e, s.dim) {
			sum += vec.Dot(part, g.weights.Apply(part))
		}
		return sum
	}
	for p, rate := range rates {
		row := modes.rows.Row(p)
		left := vec.Dot(row, s.state.mean())
		if rate > rounding*fastest {
			left -= a * vec.Dot(row, s.drift) / rate
			mode.slowestRate = min(mode.slowestRate, rate)
		} else {
			rates[p] = 0
		}
		if visible := squares(row); !s.Complete {
			scores[p] = left * left * visible
		} else if visible > 0 {
			scores[p] = math.Abs(1 - rates[p])
		}
	}
	chosen := floats.MaxIdx(scores)
	mode.Rate = rates[chosen]

	mode.Mode = f.drawn(modes.rows.Row(chosen))
	return mode
}

// drawn reads a pattern of all nodes' errors onto the grid.
func (f *Forecast) drawn(pattern []float64) (mode frame.Mode) {
	s := &f.solver
	for node := range s.phase.Silent {
		values := s.gauge.grid.Combine(s.part(pattern, s.holder(node)))
		mode.Values, mode.Sizes = append(mode.Values, values), append(mode.Sizes, floats.Norm(values, 2))
	}
	mode.Strongest = floats.MaxIdx(mode.Sizes)
	strongest, size := slices.Clone(mode.Values[mode.Strongest]), mode.Sizes[mode.Strongest]
	all := slices.Concat(mode.Values...)
	peak := slices.MaxFunc(all, func(x, y float64) int { return cmp.Compare(math.Abs(x), math.Abs(y)) })
	for node, values := range mode.Values {
		if peak != 0 {
			mode.Sizes[node] = math.Copysign(mode.Sizes[node]/size, vec.Dot(values, strongest))
			floats.Scale(1/peak, values)
		}
		if node != mode.Strongest && s.gauge.traits.Space.Shape == geometry.Plane {
			mode.Values[node] = nil
		}
	}
	return mode
}

func (f *Forecast) sayMode(mode *Mode) string {
	sentence := "The slowest mode"
	if !f.solver.Complete {
		sentence = "The slow mode with the most error left"
	}
	switch factor := math.Abs(1 - mode.Rate); {
	case mode.Rate == 0 || factor == 1:
		sentence += " stands still"
	case factor > 1:
		sentence += " grows with each step"
	case factor <= 0.5:
		sentence += " at least halves with each step"
	default:
		sentence += fmt.Sprintf(" halves in about %s steps", roughStep(wording.Round(-math.Ln2/math.Log1p(-min(mode.Rate, 2-mode.Rate)), 2)))
	}
	sentence += " at the final gains"

	var names []string
	for node, size := range mode.Sizes {
		if math.Abs(size) >= 0.5 {
			names = append(names, f.scenario.Graph.Names[node])
		}
	}
	switch {
	case len(mode.Sizes) == 1 || len(names) == 0:
		return sentence + "."
	case len(names) == len(mode.Sizes):
		return sentence + ", and all nodes carry it."
	case len(names) == 1:
		return sentence + ", and lies mostly at node " + names[0] + "."
	}
	return sentence + ", and lies mostly at nodes " + wording.List(names) + "."
}
