package lesson_test

import (
	"strings"
	"testing"

	"hearsay/core/author/lesson"
	"hearsay/core/model/scenario"
)

func TestAPartChangesTheScenarioBeforeIt(t *testing.T) {
	const asks = `"question": "?", "choices": ["a", "b"], "answer": "a", "explanation": "."`
	read := func(change string) (*lesson.Lesson, error) {
		return lesson.Read([]byte(`{"lesson": 1, "title": "T", "parts": [
			{"scenario": {"steps": 50, "graph": {"type": "geometric", "radius": 2}, "problem": {"type": "linear", "truth": [1]}}, `+asks+`},
			{"change": `+change+`, `+asks+`}]}`), nil)
	}
	l, err := read(`{"graph.type": "star", "graph.nodes": 4}`)
	if err != nil {
		t.Fatal(err)
	}
	if s, err := scenario.Read([]byte(l.Parts[1].Scenario)); err != nil || len(s.Graph.Edges) != 3 || l.Parts[1].From != 0 {
		t.Errorf("got %+v, %v", l.Parts[1], err)
	}
	if _, err := read(`{"noise.sigma": -1}`); err == nil || !strings.Contains(err.Error(), "line 3") || !strings.Contains(err.Error(), "noise.sigma: found -1") {
		t.Errorf("got %v", err)
	}
}
