package scene

import (
	"math"
	"testing"

	"hearsay/core/model/scenario"
	"hearsay/core/run/timeline"
)

func TestOneAxisHoldsAMovingTruth(t *testing.T) {
	s, err := scenario.Read([]byte(`{"steps": 900, "events": [{"step": 700, "truth": "x - 6"}],
		"problem": {"type": "kernel", "domain": [0, 2], "truth": "3*x*sin(k/40)"}}`))
	if err != nil {
		t.Fatal(err)
	}
	run := timeline.New(s)
	first := plotOf(run.Frame(timeline.Options{}), screen, "estimates").Y
	for k := 0; k <= s.Steps; k += 21 {
		if err := run.Seek(k); err != nil {
			t.Fatal(err)
		}
		f := run.Frame(timeline.Options{})
		if axis, truth := plotOf(f, screen, "estimates").Y, nothing.with(f.Truth...); axis != first || truth.lo < axis[0] || truth.hi > axis[1] {
			t.Fatalf("at step %d, f₀ in %v is drawn on %v, and at first on %v", k, truth, axis, first)
		}
		if closeup := run.Frame(timeline.Options{Stretch: &[2]float64{1, 2}}).Closeup; math.Abs(closeup.Truth[len(closeup.X)-1]-f.Truth[len(f.Truth)-1]) > 1e-12 {
			t.Fatalf("at step %d a closeup shows another f₀", k)
		}
	}
}
