package main

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"hearsay/core/run/study"
)

const studiedFile = "../../../assets/scenarios/two-components.json"

func conducted(t *testing.T, want int, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, complaints strings.Builder
	if got := execute(args, &out, &complaints); got != want {
		t.Fatalf("%v exits with %d, want %d: %s", args, got, want, complaints.String())
	}
	return out.String(), complaints.String()
}

func TestEnsembleIsTheSameOnAnyNumberOfCores(t *testing.T) {
	folder := t.TempDir()
	picture, table := filepath.Join(folder, "e.svg"), filepath.Join(folder, "e.csv")
	one, progress := conducted(t, exitOK, "run", studiedFile, "--runs", "9", "--steps", "500", "--seed", "4", "--workers", "1")
	all, _ := conducted(t, exitOK, "run", studiedFile, "--runs", "9", "--steps", "500", "--seed", "4", "--svg", picture, "--csv", table)
	var e study.Ensemble
	if err := json.Unmarshal([]byte(all), &e); err != nil || one != all || !strings.Contains(progress, "100%") {
		t.Fatalf("%v; progress %q", err, progress)
	}
	if e.Runs != 9 || e.Paths[8].Seed != 12 || e.Steps[len(e.Steps)-1] != 500 || e.MeanSquare[len(e.Steps)-1] >= e.MeanSquare[0] {
		t.Errorf("got %+v", e)
	}
	for path, phrase := range map[string]string{picture: "middle 80% of runs", table: "step,mean square,"} {
		if file, _ := os.ReadFile(path); !strings.Contains(string(file), phrase) {
			t.Errorf("%s lacks %q", path, phrase)
		}
	}
}

func TestASweepTakesASeed(t *testing.T) {
	errorOf := func(args ...string) float64 {
		out, _ := conducted(t, exitOK, append([]string{"sweep", studiedFile, "--steps", "50", "--set", "noise.sigma=0.5"}, args...)...)
		var s struct{ Cells []struct{ Error float64 } }
		if err := json.Unmarshal([]byte(out), &s); err != nil {
			t.Fatal(err)
		}
		return s.Cells[0].Error
	}
	if flagged, swept := errorOf("--seed", "77"), errorOf("--set", "seed=77"); flagged != swept || flagged == errorOf() {
		t.Errorf("--seed gives %g, and the same seed in the file %g", flagged, swept)
	}
	conducted(t, exitUsage, "sweep", studiedFile, "--seed", "77", "--set", "seed=1,2")
}

func TestADivergedEnsembleFailsButASweepGoesOn(t *testing.T) {
	file := filepath.Join(t.TempDir(), "wild.json")
	if err := os.WriteFile(file, []byte(`{"steps": 900, "gains": {"a": {"scale": 3, "power": 0}}, "problem": {"type": "approximation", "A": 1, "b": 1}}`), 0o600); err != nil {
		t.Fatal(err)
	}
	if out, why := conducted(t, exitRefused, "run", file, "--runs", "2"); !json.Valid([]byte(out)) || !strings.Contains(why, "2 of 2 runs diverged") {
		t.Errorf("got %q", why)
	}
	out, warnings := conducted(t, exitOK, "sweep", file, "--set", "gains.a.scale=-1,0.01,3")
	var sweep study.Sweep
	if err := json.Unmarshal([]byte(out), &sweep); err != nil {
		t.Fatal(err)
	}
	if *sweep.Cells[1].Error > 0.05 || sweep.Cells[2].Diverged != 1 || !strings.Contains(warnings, "refused with gains.a.scale = -1") {
		t.Errorf("got %s and %s", out, warnings)
	}
}

func TestStudyUsage(t *testing.T) {
	conducted(t, exitUsage, "sweep", studiedFile)
	conducted(t, exitUsage, "sweep", studiedFile, "--set", "noise.sigma")
	conducted(t, exitUsage, "sweep", studiedFile, "--set", "noise.sigma=1:2")
	conducted(t, exitUsage, "run", studiedFile, "--runs", "0")
	conducted(t, exitUsage, "run", studiedFile, "--svg", "never.svg")
	conducted(t, exitRefused, "sweep", studiedFile, "--set", "noise.sigmas=1,2")
}

func TestAFigureIsRefusedBeforeAnyRun(t *testing.T) {
	for phrase, args := range map[string][]string{
		"has: steps, bits":   {"run", "--runs", "1", "--x", "lambda2"},
		"has: log, db":       {"run", "--runs", "1", "--y", "bels"},
		"expected rms, norm": {"run", "--runs", "1", "--error", "max"},
		"NAME=VALUE":         {"run", "--runs", "1", "--level", "3"},
		"--title is for":     {"run", "--title", "A run"},
		"at most 20 curves":  {"sweep", "--set", "noise.sigma=0:1:21", "--plot", "curves"},
	} {
		if _, why := conducted(t, exitUsage, append(args, studiedFile, "--steps", "1e9")...); !strings.Contains(why, phrase) {
			t.Errorf("%v: %s", args, why)
		}
	}
}

func TestARunWritesItsHistory(t *testing.T) {
	table := filepath.Join(t.TempDir(), "history.csv")
	plain, _ := conducted(t, exitOK, "run", studiedFile, "--steps", "123")
	printed, _ := conducted(t, exitOK, "run", studiedFile, "--steps", "123", "--csv", table, "--compare", "alone")
	file, _ := os.ReadFile(table)
	rows, err := csv.NewReader(bytes.NewReader(file)).ReadAll()
	if err != nil || printed != plain || rows[len(rows)-1][0] != "each node alone" {
		t.Fatalf("%v: %s", err, file)
	}
	last := rows[(len(rows)-1)/2]
	for column, path := range map[string]string{"step": "step", "bits sent": "sent.bits", "RMS error of node 1": "errors.rms.1"} {
		if got, want := last[slices.Index(rows[0], column)], gjson.Get(plain, path); gjson.Parse(got).Num != want.Num {
			t.Errorf("%s is %s, want %v", column, got, want)
		}
	}
}
