package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hearsay/core/model/theory"
)

func TestCheckSucceedsWhateverTheVerdict(t *testing.T) {
	const file = "../../../assets/scenarios/biased-sensor.json"
	var text, encoded, complaints strings.Builder
	if execute([]string{"check", file}, &text, &complaints) != exitOK || execute([]string{"check", file, "--json"}, &encoded, &complaints) != exitOK {
		t.Fatal(complaints.String())
	}
	var report theory.Report
	if err := json.Unmarshal([]byte(encoded.String()), &report); err != nil {
		t.Fatal(err)
	}
	if report.Nodes != 10 || report.Edges != 10 || report.Condition("noise").Status != theory.Fails {
		t.Errorf("got %+v", report)
	}
	for _, id := range []string{"connected", "gains-decreasing", "gains-square-summable", "gains-balanced", "noise", "operator-bounded", "truth-in-space", "excitation"} {
		if reason := report.Condition(id).Reason; reason == "" || !strings.Contains(text.String(), reason) {
			t.Errorf("%s is missing from\n%s", id, text.String())
		}
	}
}

func TestLessonFailsOnAFalseClaim(t *testing.T) {
	const shipped = "../../../assets/lessons/1-one-learner.json"
	file, err := os.ReadFile(shipped)
	if err != nil {
		t.Fatal(err)
	}
	wrong := filepath.Join(t.TempDir(), "wrong.json")
	if err := os.WriteFile(wrong, []byte(strings.Replace(string(file), `"fails"`, `"holds"`, 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]int{shipped: exitOK, wrong: exitRefused} {
		var output strings.Builder
		if got := execute([]string{"lesson", path}, &output, &output); got != want {
			t.Errorf("%s: exit status %d\n%s", path, got, output.String())
		}
	}
}
