package trial

import (
	"encoding/json"
	"testing"

	"hearsay/core/model/scenario"
	"hearsay/core/run/timeline"
)

// A section is refused, or it runs, draws and is checked without a panic, NaN or Inf.
func FuzzProblem(f *testing.F) {
	for _, section := range []string{
		`"linear", "truth": [1, 2], "window": 2, "sensors": {"type": "matrices", "H": [[[1, 0]], null], "availability": [1, 0.5]}`,
		`"linear", "truth": [1], "sensors": {"type": "regressors", "rows": 2, "distribution": "student", "degrees": 3, "correlation": 0.5, "mixing": [[1e9]]}`,
		`"linear", "data": [[{"H": [[1, 0], [2, 1e-9]], "y": [1, 2]}, null], []]`,
		`"operator", "grid": 9, "domain": [-1, 2], "truth": "x", "operator": {"type": "blur", "widths": [0.1, 2]}, "patches": 3`,
		`"operator", "grid": 5, "truth": 1, "operator": {"type": "integral", "kernel": "1e9*x*t"}, "coverage": {"type": "regions", "regions": [[0, 1e-9], [0.5, 1]]}`,
		`"operator", "grid": 4, "domain": [[0, 1], [2, 9]], "truth": {"ellipses": [{"center": [0, 3], "radii": [1, 2]}]}, "operator": {"type": "radon"}`,
		`"operator", "grid": 6, "domain": [[0, 1], [2, 9]], "truth": "y", "operator": {"type": "mask", "tiles": 3}`,
		`"approximation", "A": [[2, 1], [1, 1]], "b": ["k", {"alternate": [1, 2], "growth": 2}], "initial": [1, 2]`,
		`"approximation", "filter": {"coefficients": [0.5, 0.2], "taps": 3, "window": 2, "sigma": 1e9}`,
		`"approximation", "data": [{"A": [[1, 0], [0, 0]], "b": [1, 2]}, null]`,
	} {
		f.Add(section)
	}
	f.Fuzz(func(t *testing.T, section string) {
		s, err := scenario.Read([]byte(`{"problem": {"type": ` + section + `}}`))
		if err != nil || s.Problem.Traits().Bytes > 1<<20 {
			return
		}
		line := timeline.New(s)
		_ = line.Seek(5) // it may diverge, and must still be finite
		for _, value := range []any{line.Frame(timeline.Options{Anatomy: true}), line.Result(), s.Check()} {
			if _, err := json.Marshal(value); err != nil {
				t.Fatal(err)
			}
		}
	})
}
