package core_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"hearsay/core/base/field"
	"hearsay/core/model/scenario"
	"hearsay/core/run/timeline"
)

// Whatever the file, it is refused with a place, or it runs and every number that it shows is finite.
func FuzzScenario(f *testing.F) {
	paths, _ := filepath.Glob("../assets/scenarios/*.json")
	for _, path := range paths {
		if file, err := os.ReadFile(path); err == nil && len(file) < 2500 {
			f.Add(file)
		}
	}
	f.Add([]byte(`{"problem": {"type": "kernel", "domain": [0, 1], "data": [[[0, 1], null]], "heldOut": [[1, 2]], "truth": {"centers": [2], "weights": [1]}}}`))
	f.Add([]byte(`{"problem": {"type": "kernel", "domain": [0, 1e9], "kernel": {"type": "polynomial"}, "truth": "x"}, "gains": {"a": {"scale": 1e90}}, // note
		"events": [{"step": 1, "cut": [[0, 1]], "link": [[0, 2, 3]], "silence": [1], "noise": {"sigma": 2}},]}`))
	f.Add([]byte(`{"nodes": [{"id": "a"}, {"id": 2, "x": 1, "y": 2}], "links": [{"source": "a", "target": 2, "value": 3}]}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		s, err := scenario.Read(file)
		if refusal := new(field.Error); err != nil {
			if !errors.As(err, &refusal) {
				t.Fatalf("the error has no place: %v", err)
			}
			return
		}
		if traits := s.Problem.Traits(); s.Graph.Nodes*(traits.Dim+traits.Space.Size()) > 200_000 {
			return // too slow to be worth the fuzzer's time
		}
		line := timeline.New(s)
		_ = line.Seek(3) // a run that diverges still has a frame
		for _, shown := range []any{line.Result(), line.Frame(timeline.Options{Anatomy: true}), s.Check()} {
			if _, err := json.Marshal(shown); err != nil {
				t.Fatalf("%T: %v", shown, err)
			}
		}
	})
}
