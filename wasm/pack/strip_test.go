//go:build go1.27

package pack

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestAStrippedProgramRunsTheSame(t *testing.T) {
	file := filepath.Join(t.TempDir(), "needy.wasm")
	run := func(program string, args ...string) []byte {
		command := exec.Command(program, args...)
		command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		out, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", program, err, out)
		}
		return bytes.TrimSpace(out)
	}
	run("go", "build", "-ldflags=-s -w", "-o", file, "./testdata/needy")
	whole, _ := os.ReadFile(file)
	stripped, err := Strip(whole)
	if err != nil {
		t.Fatal(err)
	}
	if bytes.Contains(stripped, []byte("needy/main.go")) || bytes.Contains(stripped, []byte("main.attempt")) {
		t.Error("names are left")
	}
	if err := os.WriteFile(file, stripped, 0o644); err != nil {
		t.Fatal(err)
	}
	const want = `500500
runtime error: index out of range [500500] with length 3
runtime error: invalid memory address or nil pointer dereference`
	if got := run(string(run("go", "env", "GOROOT"))+"/lib/wasm/go_js_wasm_exec", file); string(got) != want {
		t.Errorf("got %s", got)
	}
}
