package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

// outcome is what a command line did.
type outcome struct {
	status         int
	stdout, stderr string
}

func invoke(args ...string) outcome {
	var stdout, stderr strings.Builder
	status := execute(args, &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

// saveIn writes a file and returns its path.
func saveIn(t *testing.T, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// sineWith is a short scenario on a random graph, after any more keys.
func sineWith(keys string) string {
	return `{` + keys + `"steps": 50, "graph": {"type": "random", "nodes": 8},
"problem": {"type": "kernel", "domain": [0, 3], "kernel": {"type": "gaussian", "width": 1}, "truth": "sin(x)"}}`
}

func TestExitStatuses(t *testing.T) {
	dir := t.TempDir()
	good := saveIn(t, dir, "good.json", sineWith(""))
	bad := saveIn(t, dir, "bad.json", sineWith(`"sead": 2, `))
	wild := saveIn(t, dir, "wild.json", sineWith(`"gains": {"a": {"scale": 1e9, "power": 0}}, `))
	for _, c := range []struct {
		args   []string
		status int
		stderr string
	}{
		{[]string{"run", good}, exitOK, ""},
		{[]string{"help"}, exitOK, ""},
		{[]string{"help", "run"}, exitOK, ""},
		{[]string{"run", bad}, exitRefused, "line 1, column 2"},
		{[]string{"run", bad, "--seed", "4"}, exitRefused, "line 1, column 2"},
		{[]string{"run", wild}, exitRefused, "diverged"},
		{[]string{"run", dir}, exitRefused, "is a folder"},
		{[]string{"run", filepath.Join(dir, "absent.json")}, exitRefused, "absent.json"},
		{nil, exitUsage, "name a command"},
		{[]string{"rnu"}, exitUsage, `"run"`},
		{[]string{"run"}, exitUsage, "FILE is missing"},
		{[]string{"run", good, good}, exitUsage, "unexpected argument"},
		{[]string{"run", good, "--stpes", "3"}, exitUsage, "stpes"},
		{[]string{"run", good, "--steps", "-1"}, exitUsage, "whole number"},
		{[]string{"run", good, "--steps", "2.5"}, exitUsage, "whole number"},
		{[]string{"run", good, "--steps", "2e9"}, exitUsage, "1000000000"},
		{[]string{"run", good, "--seed", "NaN"}, exitUsage, "whole number"},
	} {
		got := invoke(c.args...)
		if got.status != c.status || !strings.Contains(got.stderr, c.stderr) {
			t.Errorf("%q: status %d and %q, want %d and %q", c.args, got.status, got.stderr, c.status, c.stderr)
		}
		if (got.stdout == "") != (c.status != exitOK) {
			t.Errorf("%q printed %q", c.args, got.stdout)
		}
	}
}

func TestFlagsActAsTheFileWould(t *testing.T) {
	dir := t.TempDir()
	plain := saveIn(t, dir, "plain.json", sineWith(""))
	want := invoke("run", saveIn(t, dir, "seeded.json", sineWith(`"seed": -7, `)), "--steps", "100").stdout
	if step := gjson.Get(want, "step").Int(); step != 100 {
		t.Fatalf("step = %d, want 100", step)
	}
	for _, args := range [][]string{
		{"run", plain, "--seed", "-7", "--steps", "100"},
		{"run", "--steps=1e2", "-seed=-7", plain},
		{"run", "--seed", "-7", plain, "--steps", "100.0"},
	} {
		if invoke(args...).stdout != want {
			t.Errorf("%q differs from the file with that seed", args)
		}
	}
	if invoke("run", plain, "--steps", "100").stdout == want {
		t.Error("the seed made no difference")
	}
}

func TestWarningsFollowTheStepsFlag(t *testing.T) {
	path := saveIn(t, t.TempDir(), "late.json", sineWith(`"events": [{"step": 60, "gains": {"a": {"scale": 3, "power": 0}}}], `))
	for steps, want := range map[string]string{"50": "never reaches", "62": "amplify"} {
		got := invoke("run", path, "--steps", steps)
		warnings := gjson.Get(got.stdout, "warnings").Array()
		if !gjson.Valid(got.stdout) || len(warnings) != 1 || !strings.Contains(warnings[0].Str, want) || !strings.Contains(got.stderr, want) {
			t.Errorf("%s steps: warned %v and %q, want only %q", steps, warnings, got.stderr, want)
		}
	}
}
