package scene

import (
	"math"
	"slices"
	"testing"
)

func TestSpectrumBars(t *testing.T) {
	near := func(a, b Bar) bool {
		return a.Rank == b.Rank && a.Value == b.Value && math.Abs(a.Length-b.Length) < 1e-12
	}
	for _, c := range []struct {
		spectrum []float64
		want     []Bar
	}{
		{nil, nil},
		{[]float64{0}, []Bar{{1, 0, 0}}},
		{[]float64{3, 3}, []Bar{{1, 3, 1}, {2, 3, 1}}},
		{[]float64{100, 1, 0.1, 0}, []Bar{{1, 100, 1}, {2, 1, 0.5}, {3, 0.1, 0.25}, {4, 0, 0}}},
	} {
		if got := SpectrumBars(c.spectrum); !slices.EqualFunc(got, c.want, near) {
			t.Errorf("%v: got %v, want %v", c.spectrum, got, c.want)
		}
	}
	if long := SpectrumBars(slices.Repeat([]float64{1}, 40)); len(long) != 16 || long[14].Rank != 15 || long[15].Rank != 40 {
		t.Errorf("got %v, want the first 15 and the last", long)
	}
}
