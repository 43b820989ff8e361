// Package gain holds the step sizes a(k) and b(k) of recursion (3.6).
package gain

import (
	"fmt"
	"math"
)

// Schedule is the gain Scale / (k + Offset)^Power.
type Schedule struct {
	Scale  float64 `json:"scale"`
	Offset float64 `json:"offset"`
	Power  float64 `json:"power"`
}

// Harmonic is Kouritzin's gain 1/k, whose k is the step plus one.
var Harmonic = Schedule{Scale: 1, Offset: 1, Power: 1}

const (
	// UsualSteps is the length of a run that does not give one. Default gains are chosen for it.
	UsualSteps = 100_000
	// MaxOffset keeps every gain finite.
	MaxOffset = 1e12
)

// Pair is the innovation gain a and the consensus gain b.
type Pair struct {
	A Schedule `json:"a"`
	B Schedule `json:"b"`
}

// At is the gain of step k.
func (s Schedule) At(k int) float64 { return s.Scale * math.Pow(float64(k)+s.Offset, -s.Power) }

// Through is s rescaled to equal value at step k.
func (s Schedule) Through(k int, value float64) Schedule {
	s.Scale = value * math.Pow(float64(k)+s.Offset, s.Power)
	return s
}

// Sum is the total gain of the steps from, …, to − 1, taken as an integral after the first.
func (s Schedule) Sum(from, to int) float64 {
	if to <= from {
		return 0
	}
	start := float64(from) + s.Offset + 0.5
	growth, rise := math.Log1p(float64(to-from-1)/start), 1-s.Power
	if rise != 0 {
		growth = math.Expm1(rise*growth) / rise
	}
	return s.At(from) + s.Scale*math.Pow(start, rise)*growth
}

// String is s as a scenario writes it.
func (s Schedule) String() string {
	return fmt.Sprintf(`{"scale": %g, "offset": %g, "power": %g}`, s.Scale, s.Offset, s.Power)
}
