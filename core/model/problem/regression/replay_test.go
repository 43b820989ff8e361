package regression_test

import (
	"math"
	"strings"
	"testing"

	"hearsay/core/model/scenario"
	"hearsay/core/run/learn"
)

// replayWith has one node at x = 0, which a gain of 1 takes straight to each reading.
func replayWith(keys string) []byte {
	return []byte(`{"gains": {"a": {"scale": 1, "power": 0}},
		"problem": {"type": "kernel", "domain": [0, 1], "data": [[[0, 10], [0, 20], [0, 30], [0, 40]]], ` + keys + `}}`)
}

func TestAReplayIsJudgedAtTheTimeOnShow(t *testing.T) {
	s, err := scenario.Read(replayWith(`"dwell": 3, "heldOutData": [[null, [0, 21], null, [0, 43]], [null, [0, 27]]]`))
	if err != nil || s.Steps != 12 {
		t.Fatal(s, err)
	}
	run := learn.New(s, learn.Options{})
	for _, c := range []struct {
		step int
		want float64
	}{{3, math.Sqrt((11*11 + 17*17) / 2.0)}, {4, 5}, {6, 5}, {7, math.Sqrt((9*9 + 3*3) / 2.0)}, {10, 3}, {20, 3}} {
		if err := run.AdvanceTo(c.step); err != nil || math.Abs(run.Result().Errors.HeldOut[0]-c.want) > 1e-4 {
			t.Errorf("step %d: error %v, %v; want %v", c.step, run.Result().Errors.HeldOut, err, c.want)
		}
	}
}

func TestAReplayRefusesWhatHasNoTime(t *testing.T) {
	for keys, want := range map[string]string{
		`"dwell": 2, "resample": true`:            "seen in order",
		`"heldOutData": [], "heldOut": []`:        "expected one",
		`"heldOutData": [[null], [null, [2, 0]]]`: "held-out list 1, entry 1",
	} {
		if _, err := scenario.Read(replayWith(keys)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", keys, err, want)
		}
	}
}
