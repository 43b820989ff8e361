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

// String is s as a scenario writes it.
func (s Schedule) String() string {
	return fmt.Sprintf(`{"scale": %g, "offset": %g, "power": %g}`, s.Scale, s.Offset, s.Power)
}
