package timeline

import (
	"strings"
	"testing"

	"hearsay/core/model/scenario"
)

func TestAReplayPassesEvenly(t *testing.T) {
	for times, stepsASecond := range map[int]float64{10: 50, 600: 500} {
		s, err := scenario.Read([]byte(`{"problem": {"type": "kernel", "domain": [0, 1], "dwell": 50, "data": [[` + strings.Repeat("[0, 1],", times) + `]]}}`))
		if err != nil {
			t.Fatal(err)
		}
		if early, late := Played(s, 0, 1, 1), Played(s, 400, 1, 1)-400; early != stepsASecond || late != stepsASecond {
			t.Errorf("%d times: %v steps a second at first and %v later, want %v", times, early, late, stepsASecond)
		}
	}
}
