package scenario

import (
	"strings"
	"testing"
)

func timed(clock, axes string) (*Scenario, error) {
	return Read([]byte(`{"clock": ` + clock + `, "problem": {"type": "kernel", "domain": [0, 9], "time": ` + axes + `, "data": [[[0, 1], [1, 1], [2, 1]]]}}`))
}

func TestTheClockShowsTheLatestEntrySeen(t *testing.T) {
	s, err := timed(`{"unit": "minute", "origin": "09:00", "every": 20}`, "{}")
	if err != nil {
		t.Fatal(err)
	}
	for steps, want := range map[int]string{0: "09:00", 1: "09:00", 2: "09:20", 99: "09:40"} {
		if got := s.TimeAfter(steps); got != want {
			t.Errorf("after %d steps it is %s, want %s", steps, got, want)
		}
	}
}

func TestBadTimesAreRefused(t *testing.T) {
	for _, c := range [][3]string{
		{`{"times": [0, 2, 1]}`, "{}", "no earlier than the one before, 2"},
		{`{"times": []}`, "{}", "at least one time"},
		{`{"times": [0], "every": 2}`, "{}", "expected one"},
		{`{"origin": "1/2/2020"}`, "{}", "2020-01-31"},
		{`{"origin": "2020-01-01", "unit": "year", "times": [1e9]}`, "{}", "outside the years"},
		{"{}", `{"x": {"unit": "days"}}`, `did you mean "day"`},
		{"{}", `{"y": {}}`, "has no y"},
	} {
		if _, err := timed(c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s %s: got %v, want %q", c[0], c[1], err, c[2])
		}
	}
}
