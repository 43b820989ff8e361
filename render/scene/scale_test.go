package scene

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestTicks(t *testing.T) {
	for _, c := range []struct {
		axis        axis
		want, title string
	}{
		{linearAxis("x", span{-2, 4}), "−2 0 2 4", "x"},
		{linearAxis("x", span{0, 0.3}), "0 0.1 0.2 0.3", "x"},
		{linearAxis("x", span{1958, 2024}), "1960 1980 2000 2020", "x"},
		{linearAxis("x", span{1e9, 1e9 + 1}), "0 0.2 0.4 0.6 0.8 1.0", "x − 1e9"},
		{linearAxis("x", span{-1e9 - 1, -1e9}), "−1.0 −0.8 −0.6 −0.4 −0.2 0", "x + 1e9"},
		{linearAxis("x", span{-1e-9, 1e-9}), "−1.0×10^−9 −0.5×10^−9 0 0.5×10^−9 1.0×10^−9", "x"},
		{linearAxis("x", span{0, 4e150}), "0 1×10^150 2×10^150 3×10^150 4×10^150", "x"},
		{linearAxis("x", span{0, 0}), "−1.0 −0.5 0 0.5 1.0", "x"},
		{linearAxis("x", span{4, 4}), "2 3 4 5 6", "x"},
		{logAxis("k", span{1e-3, 30}), "10^−3 10^−2 10^−1 1 10", "k"},
		{logAxis("k", span{1e-3, 1e150}), "1 10^50 10^100 10^150", "k"},
	} {
		ticks, title := c.axis.ticks(5)
		var texts []string
		for _, tick := range ticks {
			texts = append(texts, strings.TrimSuffix(tick.text+"^"+tick.exponent, "^"))
		}
		if got := strings.Join(texts, " "); got != c.want || title != c.title {
			t.Errorf("%v gave %q titled %q, want %q titled %q", c.axis.span, got, title, c.want, c.title)
		}
	}
}

func TestEveryRangeGetsDistinctTicksOnItsAxis(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lo := rapid.Float64Range(-10, 10).Draw(t, "lo") * math.Pow10(rapid.IntRange(-320, 150).Draw(t, "size"))
		length := math.Abs(lo) * math.Pow(10, rapid.Float64Range(-17, 3).Draw(t, "length"))
		a := linearAxis("x", span{lo, lo + length})
		ticks, _ := a.ticks(rapid.Float64Range(0, 12).Draw(t, "count"))
		if len(ticks) < 2 || len(ticks) > 13 {
			t.Fatalf("%v has the ticks %v", a.span, ticks)
		}
		for i, tick := range ticks {
			if at := a.fraction(tick.value); at < -0.03 || at > 1.03 || len(tick.text) > 18 || (i > 0 && tick.text == ticks[i-1].text) {
				t.Fatalf("%v has the ticks %v", a.span, ticks)
			}
		}
	})
}

func TestSimplifyStaysOnTheCurve(t *testing.T) {
	var curve []point
	for i := range 256 {
		curve = append(curve, point{2 * float64(i), 100 * math.Sin(float64(i)/30)})
	}
	kept := simplify(append([]point(nil), curve...))
	if len(kept) > len(curve)/3 {
		t.Errorf("kept %d of %d points", len(kept), len(curve))
	}
	for _, p := range curve {
		gap := math.Inf(1)
		for i := 1; i < len(kept); i++ {
			gap = min(gap, p.distance(p.nearestOn(kept[i-1], kept[i])))
		}
		if gap > 0.12 {
			t.Fatalf("%v is %g px from the line", p, gap)
		}
	}
}
