package gain

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestClockAgreesWithThePower(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := Schedule{Scale: 8, Offset: rapid.Float64Range(0.01, 1e5).Draw(t, "offset"), Power: rapid.Float64Range(0, 4).Draw(t, "power")}
		clock, from := NewClock(s), rapid.IntRange(0, 1e9).Draw(t, "from")
		for k := from; k < from+70; k++ {
			if got, want := clock.At(k), s.At(k); !(math.Abs(got-want) <= 1e-14*want) {
				t.Fatalf("step %d: %v, want %v", k, got, want)
			}
		}
	})
}
