package frame

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// Measure is a way to measure the error of an estimate. The empty one is the usual: on the grid
// where f₀ is known, and otherwise on held-out rows.
type Measure string

// The measures.
const (
	GridRMS     Measure = "rms"
	HilbertNorm Measure = "norm"
	HeldOutRMS  Measure = "held-out"
)

// Measures lists them. The first that a run knows is its usual one.
func Measures() []Measure { return []Measure{GridRMS, HeldOutRMS, HilbertNorm} }

// Name is m as an axis or a column has it, or "" if m is no measure.
func (m Measure) Name() string {
	return map[Measure]string{GridRMS: "RMS error", HilbertNorm: "Hilbert-norm error", HeldOutRMS: "held-out RMS error"}[m]
}

// Unknown says why a run may lack m.
func (m Measure) Unknown() error {
	switch m {
	case "":
		return errors.New(`this scenario has nothing to measure an error against; give the problem a "truth"`)
	case GridRMS:
		return errors.New(`the RMS error on the grid is unknown, since the problem has no "truth"`)
	case HilbertNorm:
		return errors.New(`the error in the Hilbert norm is unknown, since f₀ has no known coordinates in the space; a kernel problem needs a "truth" of "centers" and "weights" for that`)
	case HeldOutRMS:
		return errors.New(`the held-out error is unknown, since the problem has no "heldOut" rows`)
	}
	return fmt.Errorf("found the error %q, expected %s, %s or %s", m, GridRMS, HilbertNorm, HeldOutRMS)
}

// Spread sums up the errors of the nodes.
type Spread struct{ Worst, Mean, RMS float64 }

// SpreadOf is the spread of errors, or nil if there are none.
func SpreadOf(errors []float64) *Spread {
	if errors == nil {
		return nil
	}
	s, share := &Spread{}, 1/float64(len(errors))
	for _, e := range errors {
		s.Worst, s.Mean, s.RMS = max(s.Worst, e), s.Mean+share*e, math.Hypot(s.RMS, e*math.Sqrt(share))
	}
	return s
}

// In is the spread of the errors in one measure, or nil if they are unknown.
func (p *Point) In(m Measure) *Spread {
	switch m {
	case GridRMS:
		return p.Grid
	case HilbertNorm:
		return p.Norm
	case HeldOutRMS:
		return p.HeldOut
	}
	return nil
}

// Remeasured is a history with its errors in another measure, and without those of single nodes or
// their disagreement. It is nil if they are unknown.
func Remeasured(history []Point, m Measure) []Point {
	history = slices.Clone(history)
	for i := range history {
		p, spread := &history[i], history[i].In(m)
		if spread == nil {
			return nil
		}
		p.Worst, p.Mean, p.Errors, p.Disagreement = spread.Worst, spread.Mean, nil, 0
	}
	return history
}
