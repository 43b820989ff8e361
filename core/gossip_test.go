package core_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"hearsay/core/model/scenario"
	"hearsay/core/run/frame"
	"hearsay/core/run/learn"
	"hearsay/core/run/timeline"
)

// shippedAt is a shipped scenario's frame at a step, with the latest point of the run and of each comparison.
func shippedAt(t *testing.T, name string, step int) (f *frame.Frame, ends []frame.Point) {
	t.Helper()
	s, err := scenario.Read(readFile(t, "../assets/scenarios/"+name+".json"))
	if err != nil || len(s.Warnings) > 0 {
		t.Fatalf("%v %+v", err, s)
	}
	run := timeline.New(s)
	if err := run.Seek(step); err != nil {
		t.Fatal(err)
	}
	f = run.Frame(timeline.Options{})
	ends = append(ends, f.History[len(f.History)-1])
	for _, o := range f.Overlays {
		ends = append(ends, o.History[len(o.History)-1])
	}
	return f, ends
}

func TestAveragingContractsAtTheRateOfTheSecondEigenvalue(t *testing.T) {
	f, ends := shippedAt(t, "averaging", 200)
	rate := 1 - 0.25*(2-2*math.Cos(2*math.Pi/10))
	if math.Abs(f.Contraction.Rate-rate) > 1e-12 || ends[0].Worst > 1e-7 {
		t.Fatalf("the rate is %v, want %v; the error is %v", f.Contraction.Rate, rate, ends[0].Worst)
	}
	for _, h := range f.History {
		if bound := f.History[0].Disagreement * math.Pow(rate, float64(h.Step)); h.Disagreement > bound || h.Disagreement < bound/2 {
			t.Errorf("at step %d the disagreement is %v, beside the line at %v", h.Step, h.Disagreement, bound)
		}
	}
}

func TestFewerBitsReachTheSameError(t *testing.T) {
	_, ends := shippedAt(t, "fewer-bits", 10_000)
	rounded, whole, rare := ends[0], ends[1], ends[2]
	if whole.Worst > 0.01 || rounded.Worst > 1.05*whole.Worst || rare.Worst > 1.25*whole.Worst {
		t.Errorf("the errors are %v, %v and %v", rounded.Worst, whole.Worst, rare.Worst)
	}
	if rounded.Bits > whole.Bits/9.5 || rare.Bits != whole.Bits/5 {
		t.Errorf("the bits are %v, %v and %v", rounded.Bits, whole.Bits, rare.Bits)
	}
}

func TestFederatedAveragingKeepsUpOnATenthOfTheTraffic(t *testing.T) {
	_, ends := shippedAt(t, "federated", 10_000)
	if centre, gossip := ends[0], ends[1]; centre.Worst > gossip.Worst || gossip.Worst > 0.01 || centre.Bits != gossip.Bits/10 {
		t.Errorf("federated: %+v\ngossip: %+v", centre, gossip)
	}
}

func TestPushSumFindsTheMeanThatConsensusMisses(t *testing.T) {
	_, ends := shippedAt(t, "push-sum", 300)
	if push, plain := ends[0], ends[1]; push.Worst > 1e-12 || plain.Disagreement > 1e-12 || slices.Min(plain.Values) < 6 {
		t.Errorf("the mean is 4, and node 0 starts at 10; push-sum ends at %v and consensus at %v", push.Values, plain.Values)
	}
}

func TestClippingWithstandsTheLiar(t *testing.T) {
	_, ends := shippedAt(t, "liar", 10_000)
	if clipped, plain := ends[0], ends[1]; clipped.Worst > 0.04 || plain.Worst < 0.4 || slices.Min(plain.Errors) < 0.08 {
		t.Errorf("the errors are %v when clipped, and else %v", clipped.Errors, plain.Errors)
	}
}

func TestTrackingReachesTheJointFit(t *testing.T) {
	_, ends := shippedAt(t, "gradient-tracking", 1000)
	if tracking, plain := ends[0], ends[1]; tracking.Worst > 1e-12 || slices.Min(plain.Errors) < 0.2 {
		t.Errorf("the errors are %v with tracking, and else %v", tracking.Errors, plain.Errors)
	}
}

func TestRoundedMessagesDoNotAmplifyRoundingErrors(t *testing.T) {
	file := string(readFile(t, "../assets/scenarios/fewer-bits.json"))
	var ends [][]float64
	for _, scale := range []string{"8", "8.00000000000001"} {
		s, err := scenario.Read([]byte(strings.Replace(file, `"scale": 8,`, `"scale": `+scale+",", 1)))
		if err != nil {
			t.Fatal(err)
		}
		run := learn.New(s, learn.Options{})
		if err := run.AdvanceTo(s.Steps); err != nil {
			t.Fatal(err)
		}
		ends = append(ends, run.Estimate(0))
	}
	if gap := learn.Distance(ends[0], ends[1]); gap == 0 || gap > 1e-12 {
		t.Errorf("a change in the last digits of a moved the estimate by %g", gap)
	}
}
