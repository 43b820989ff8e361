package lesson

import (
	"slices"
	"strings"
	"testing"

	"hearsay/render/scene"
)

// One exact reading a step leaves the error 2⁻ᵏ, and each step sends 128 bits.
const task = `{"lesson": 1, "title": "T", "parts": [{
	"scenario": {
		"steps": 10, "graph": {"type": "path", "nodes": 2}, "noise": {"sigma": 0},
		"problem": {"type": "linear", "truth": [1], "sensors": {"type": "matrices", "H": [[[1]], [[1]]]}},
		"gains": {"a": {"scale": 0.5, "power": 0}, "b": {"scale": 0.1, "power": 0}}
	},
	"claims": [
		{"type": "worst", "above": 0}, {"type": "worst", "bits": 640, "above": 0}, {"type": "worst", "bits": 639, "above": 0},
		{"type": "worst", "bits": 1, "above": 0}, {"type": "worst", "bits": 1e9, "step": 2, "above": 0},
		{"type": "sent", "step": 3, "above": 0}, {"type": "links", "above": 0}, {"type": "bias", "step": 3, "above": 0}
	],
	"challenge": {"goal": [{"type": "worst", "below": 0.01}], "settings": [{"path": "gains.a.scale", "min": 0.1, "max": 1}]}
}]}`

func TestClaimsMeasureBudgetsTrafficAndTheForecast(t *testing.T) {
	lesson, err := Read([]byte(task), scene.PanelIDs)
	if err != nil {
		t.Fatal(err)
	}
	_, findings := verdicts(t, lesson.Parts[0], 2)
	var found []string
	for _, finding := range findings {
		found = append(found, finding.Found)
	}
	want := []string{"0.0009766", "0.03125, at step 5", "0.0625, at step 4", "1, at step 0", "0.25, at step 2", "384", "1", "0.125", "2 of 2 runs meet it"}
	if !slices.Equal(found, want) || AllTrue(findings) {
		t.Errorf("got %q", found)
	}
}

func TestBadChallengesAreRefused(t *testing.T) {
	for _, c := range [][3]string{
		{`"gains.a.scale"`, `"gains.a.scal"`, "the path of a control"},
		{`"gains.a.scale"`, `"seed"`, "student's name"},
		{`"gains.a.scale"`, `"learner"`, "are for a number"},
		{`"min": 0.1`, `"min": 0.6`, "starts outside"},
		{`, "max": 1`, ``, "max"},
		{`"min": 0.1, "max": 1`, `"types": ["ring"]`, "for a choice"},
		{`[{"type": "worst", "below": 0.01}]`, `[]`, "at least one claim"},
		{`"challenge"`, `"question": "?", "challenge"`, `unknown key "question"`},
		{`"challenge"`, `"panels": ["error"], "focus": "network", "challenge"`, `expected "error"`},
	} {
		_, err := Read([]byte(strings.Replace(task, c[0], c[1], 1)), scene.PanelIDs)
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %q", c[1], err, c[2])
		}
	}
}
