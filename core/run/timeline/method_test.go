package timeline

import (
	"testing"

	"hearsay/core/model/scenario"
)

func TestTheRateOfAveragingIsGivenOnlyWhereItHolds(t *testing.T) {
	const steady = `"gains": {"a": {"scale": 0}, "b": {"scale": 0.25, "power": 0}}`
	for keys, until := range map[string]int{
		steady: 100,
		steady + `, "events": [{"step": 40, "cut": [[0, 1]]}]`:                                       40,
		`"gains": {"b": {"scale": 0.25, "power": 0}}, "events": [{"step": 0, "silence": [0, 1, 2]}]`: 100,
		`"gains": {"b": {"scale": 0.25, "power": 0}}`:                                                0,
		`"gains": {"a": {"scale": 0}, "b": {"scale": 0.25, "power": 1}}`:                             0,
		`"gains": {"a": {"scale": 0}, "b": {"scale": 0.6, "power": 0}}`:                              0, // λmax sets the rate
		steady + `, "links": {"delay": 1}`:                                                           0,
		steady + `, "learner": {"average": true}`:                                                    0,
	} {
		s, err := scenario.Read([]byte(`{"steps": 100, "graph": {"type": "path", "nodes": 3}, "problem": {"type": "linear", "truth": [1], "initial": [[0], [0], [3]]}, ` + keys + `}`))
		if err != nil {
			t.Fatal(err)
		}
		if bound := contractionOf(s); (bound == nil) != (until == 0) || bound != nil && bound.Until != until {
			t.Errorf("%s: %+v", keys, bound)
		}
	}
}
