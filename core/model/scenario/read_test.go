package scenario

import (
	"fmt"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"hearsay/core/base/field"
)

const (
	roughPlane = `{"type": "kernel", "domain": [[0, 1], [0, 1]], "kernel": {"type": "matern32", "width": 0.3}, "truth": "x*y"}`
	laplace    = `{"type": "kernel", "domain": [0, 1], "kernel": {"type": "laplace"}, "truth": "x"}`
	tomography = `{"type": "operator", "operator": {"type": "radon"}, "grid": 256, "truth": "x*y"}`
	nearby     = `{"type": "kernel", "domain": [0, 1], "truth": "x", "inputs": {"type": "nearby"}}`
)

func fileWith(problem, rest string) []byte {
	return []byte(`{"problem": ` + problem + `, ` + rest + `}`)
}

func allocatedBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func parseOnly(file []byte) error {
	_, err := field.Read(file, func(root field.Value) *draft { return parse(root, nil) })
	return err
}

func TestParsingBuildsNothing(t *testing.T) {
	ends := make([]string, 599)
	for i := range ends {
		ends[i] = fmt.Sprintf("[%d, %d]", i, i+1)
	}
	for _, file := range [][]byte{
		fileWith(roughPlane, `"seed": 1`),
		fileWith(tomography, `"seed": 1`),
		fileWith(`{"type": "operator", "operator": {"type": "integral", "kernel": "exp(-abs(x - t))"}, "grid": 1024, "truth": "x"}`, `"seed": 1`),
		fileWith(nearby, `"graph": {"nodes": 600, "edges": [`+strings.Join(ends, ", ")+`]}`),
	} {
		var err error
		if bytes := allocatedBy(func() { err = parseOnly(file) }); err != nil || bytes > 500<<10 {
			t.Errorf("%s: allocated %d kB; error %v", file, bytes>>10, err)
		}
	}
}

func TestRefusalsOfBothStages(t *testing.T) {
	for cause, file := range map[string][]byte{
		"MB of state":      fileWith(`{"type": "kernel", "domain": [0, 64], "kernel": {"type": "laplace", "width": 1}, "truth": "x"}`, `"graph": {"type": "ring", "nodes": 2000}`),
		"too narrow":       fileWith(`{"type": "kernel", "domain": [0, 1], "kernel": {"type": "laplace", "width": 1e-6}, "truth": "x"}`, `"seed": 1`),
		"floating point":   fileWith(`{"type": "operator", "operator": {"type": "integral", "kernel": "1e99"}, "grid": 4, "truth": "1e99"}`, `"seed": 1`),
		"at least 1e-9":    fileWith(laplace, `"gains": {"a": {"offset": 0, "power": 0}}, "events": [{"step": 5, "gains": {"a": {"power": 1}}}]`),
		"a node from 0 to": fileWith(laplace, `"events": [{"step": 5, "silence": [10]}]`),
	} {
		if _, err := Read(file); !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("%s: Read says %v", cause, err)
		}
	}
}

func TestAnEditKeepsWhatItLeavesAlone(t *testing.T) {
	const ring, path = `"graph": {"type": "ring"}`, `"graph": {"type": "path"}`
	for _, c := range []struct {
		before, after, rest string
		kept                bool
	}{
		{laplace, laplace, ring + `, "noise": {"sigma": 1}, "gains": {"a": {"power": 1}}`, true},
		{laplace, strings.ReplaceAll(laplace, " ", ""), path + `, "seed": 2`, true},
		{nearby, nearby, ring + `, "steps": 5`, true},
		{nearby, nearby, path, false},
		{laplace, laplace, `"graph": {"type": "ring", "nodes": 3}`, false},
		{laplace, strings.Replace(laplace, `"x"`, `"x^2"`, 1), ring, false},
		{laplace, strings.Replace(laplace, `"laplace"`, `"laplace", "width": 0.1`, 1), ring, false},
	} {
		before, err := Read(fileWith(c.before, ring))
		if err != nil {
			t.Fatal(err)
		}
		file := fileWith(c.after, c.rest)
		got, err := ReadAfter(before, file)
		if err != nil {
			t.Fatal(err)
		}
		if kept := got.Problem == before.Problem; kept != c.kept {
			t.Errorf("%s: the problem was kept: %v", file, kept)
		}
		want, _ := Read(file) // ReadAfter has accepted it
		if !reflect.DeepEqual(got.Problem.Traits(), want.Problem.Traits()) || got.Phases[0].Gains != want.Phases[0].Gains {
			t.Errorf("%s: the result differs from a fresh reading", file)
		}
	}
}

func BenchmarkReading(b *testing.B) {
	for name, problem := range map[string]string{"laplace": laplace, "rough plane": roughPlane, "tomography": tomography} {
		file := fileWith(problem, `"noise": {"sigma": 1}`)
		before, _ := Read(fileWith(problem, `"seed": 1`))
		for way, read := range map[string]func(){
			"read":      func() { _, _ = Read(file) },
			"parse":     func() { _ = parseOnly(file) },
			"new noise": func() { _, _ = ReadAfter(before, file) },
		} {
			b.Run(name+"/"+way, func(b *testing.B) {
				for b.Loop() {
					read()
				}
			})
		}
	}
}
