package engine

import (
	"math"
	"testing"

	"hearsay/core/model/scenario"
	"hearsay/core/run/timeline"
)

func TestTheAnatomySaysWhenPullsCancel(t *testing.T) {
	for start, want := range map[string]anatomy{
		"[[0], [3], [-1]]": {Cancels: true, Pulls: 0.4, Consensus: 0.2},
		"[[0], [3], [1]]":  {Pulls: 0.4, Consensus: 0.4},
	} {
		s, err := scenario.Read([]byte(`{"graph": {"type": "ring", "nodes": 3}, "gains": {"b": {"scale": 0.1, "power": 0}},
			"problem": {"type": "linear", "truth": [1], "initial": ` + start + `}}`))
		if err != nil {
			t.Fatal(err)
		}
		got := anatomyOf(timeline.New(s).Frame(timeline.Options{Anatomy: true}), 1)
		if got.Cancels != want.Cancels || math.Abs(got.Pulls-want.Pulls)+math.Abs(got.Consensus-want.Consensus) > 1e-12 {
			t.Errorf("from %s: got %+v", start, got)
		}
	}
}
