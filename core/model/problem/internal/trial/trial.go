// Package trial holds the checks that the tests of every problem family make.
package trial

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"hearsay/assets"
	"hearsay/core/model/scenario"
	"hearsay/core/model/theory"
	"hearsay/core/run/learn"
	"hearsay/core/run/timeline"
)

// Read reads a scenario that must be valid.
func Read(t testing.TB, text string) *scenario.Scenario {
	t.Helper()
	s, err := scenario.Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// Shipped reads one of the shipped scenarios.
func Shipped(t testing.TB, name string) *scenario.Scenario {
	t.Helper()
	file, err := assets.Files.ReadFile("scenarios/" + name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	return Read(t, string(file))
}

// Finish makes every step of a run, which must not diverge.
func Finish(t testing.TB, s *scenario.Scenario, o learn.Options) learn.Result {
	t.Helper()
	run := learn.New(s, o)
	if err := run.AdvanceTo(s.Steps); err != nil {
		t.Fatal(err)
	}
	return run.Result()
}

// Refused checks that a "problem" section is refused, with a message that has every phrase.
func Refused(t *testing.T, section string, phrases ...string) {
	t.Helper()
	_, err := scenario.Read([]byte(`{"problem": ` + section + `}`))
	if err == nil {
		t.Errorf("accepted %.200s", section)
		return
	}
	for _, phrase := range phrases {
		if !strings.Contains(err.Error(), phrase) {
			t.Errorf("the refusal %q lacks %q", err, phrase)
		}
	}
}

// Verdict checks one line of a report.
func Verdict(t *testing.T, report theory.Report, id string, want theory.Status, phrase string) {
	t.Helper()
	if got := report.Condition(id); got.Status != want || !strings.Contains(got.Reason, phrase) {
		t.Errorf("%s %s: %q; want that it %s, with %q", id, got.Status, got.Reason, want, phrase)
	}
}

// Contract checks what package problem promises: a step does not allocate, a checkpoint replays
// exactly, and results, frames and reports are finite.
func Contract(t *testing.T, s *scenario.Scenario) {
	t.Helper()
	run := learn.New(s, learn.Options{})
	advance := func(k int) {
		if err := run.AdvanceTo(k); err != nil {
			t.Fatal(err)
		}
	}
	advance(7)
	checkpoint := run.Checkpoint()
	if allocations := testing.AllocsPerRun(20, func() { advance(run.Step() + 1) }); allocations > 0 {
		t.Errorf("a step allocates %g times", allocations)
	}
	advance(40)
	first, traces := run.Result(), run.Summary().Traces
	run.Restore(checkpoint)
	advance(40)
	if !slices.EqualFunc(first.Estimates, run.Result().Estimates, slices.Equal) || !slices.Equal(traces, run.Summary().Traces) {
		t.Error("a run from a checkpoint differs from the first")
	}

	line := timeline.New(s)
	for _, k := range []int{0, 12} {
		if err := line.Seek(k); err != nil {
			t.Fatal(err)
		}
		for _, value := range []any{line.Frame(timeline.Options{Anatomy: true}), line.Result(), s.Check()} {
			if _, err := json.Marshal(value); err != nil { // JSON has no NaN or Inf
				t.Errorf("at step %d: %v", k, err)
			}
		}
	}
}

// Alone is s with nodes that hear from nobody.
func Alone(t testing.TB, s *scenario.Scenario) *scenario.Scenario {
	t.Helper()
	alone, err := s.Under("alone")
	if err != nil {
		t.Fatal(err)
	}
	return alone
}
