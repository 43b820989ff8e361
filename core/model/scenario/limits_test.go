package scenario

import (
	"runtime"
	"strings"
	"testing"
)

func listOf(item string, n int) string { return "[" + strings.Repeat(item+",", n-1) + item + "]" }

// Reading holds a few copies of the text. A refusal must come before anything else of its size.
func TestRefusalsComeBeforeTheWork(t *testing.T) {
	const many, crowd = 1 << 20, `"graph": {"type": "ring", "nodes": 2000}`
	for _, c := range []struct{ name, text, want string }{
		{"long truth", `{"graph": {"type": "ring", "nodes": 18}, "problem": {"type": "linear", "truth": ` + listOf("0", many) + `}}`, "512 MB"},
		{"wide H", `{"problem": {"type": "linear", "data": [[{"H": [` + listOf("1", many) + `], "y": [1]}]` + strings.Repeat(", []", 29) + `]}}`, "512 MB"},
		{"long b", `{"problem": {"type": "approximation", "A": 1, "b": ` + listOf(`"k"`, many/2) + `}}`, "512 MB"},
		{"long sample", kernelWith(`"data": [[` + listOf("0", many) + `]]`), "expected [x, value]"},
		{"data on a fine grid", `{"problem": {"type": "kernel", "domain": [[0, 1], [0, 1]], "grid": 512, "data": ` + listOf(listOf("[0,0,0]", 200), 2000) + `}}`, "512 MB"},
		{"many silences", with(`"events": [{"step": 1, "silence": ` + listOf("0", many) + `, "resume": [10]}]`), "a node from 0 to 9"},
		{"many noises", with(crowd + `, "title": "` + strings.Repeat(" ", 8*many) + `", "events": ` + listOf(`{"step": 1, "noise": {}}`, MaxEvents)), "512 MB"},
	} {
		file := []byte(c.text)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Read(file)
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
		if copies := float64(after.TotalAlloc-before.TotalAlloc) / float64(len(file)); copies > 8 {
			t.Errorf("%s: allocated %.0f times the file's size", c.name, copies)
		}
	}
}
