package main

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func figureOf(args ...string) (status int, stdout, stderr string) {
	var out, problems strings.Builder
	status = execute(append([]string{"figure", "../../../assets/scenarios/ring10.json"}, args...), &out, &problems)
	return status, out.String(), problems.String()
}

func TestFigureDrawsTheChosenPanelAndStep(t *testing.T) {
	path := filepath.Join(t.TempDir(), "beliefs.svg")
	if status, _, stderr := figureOf("--at", "1e3", "--panels", "estimates", "--compare", "fusion", "--node", "4", "--width", "800", "--output", path); status != exitOK {
		t.Fatal(stderr)
	}
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var figure struct {
		Width string   `xml:"width,attr"`
		Title string   `xml:"title"`
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal(file, &figure); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{"What each node believes": true, "fusion centre": true, "node 4": true, "Network": false} {
		if slices.Contains(figure.Texts, text) != want {
			t.Errorf("%q among %q: want %v", text, figure.Texts, want)
		}
	}
	if figure.Width != "800" || !strings.HasSuffix(figure.Title, "step 1,000") {
		t.Errorf("got width %s and title %q", figure.Width, figure.Title)
	}
}

func TestFigureAnimatesUpToTheChosenStep(t *testing.T) {
	status, stdout, stderr := figureOf("--animate", "--at", "20", "--panels", "estimates")
	for _, want := range []string{"<animate ", ">k = 0<", ">k = 7<", ">k = 20<"} {
		if status != exitOK || !strings.Contains(stdout, want) {
			t.Errorf("status %d, %q; want %q in the figure", status, stderr, want)
		}
	}
}

func TestFigureRefusesWhatTheRunLacks(t *testing.T) {
	for args, want := range map[string]string{
		"--panels eror":    `"error"`,
		"--panels paths":   `no panel "paths"`,
		"--compare fusoin": `"fusion"`,
		"--node 10":        "0 to 9",
		"--steps 5 --at 6": "ends at step 5",
		"--width 0":        "from 200 to 10000",
		"--text-scale NaN": "from 0.5 to 3",
	} {
		if status, stdout, stderr := figureOf(strings.Fields(args)...); status != exitUsage || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d, %q; want %q", args, status, stderr, want)
		}
	}
}

func TestTheErrorPanelTakesAnAuthorsChoices(t *testing.T) {
	const file = "../../../assets/results/diffusion-lms.json"
	for want, args := range map[string][]string{
		">Hilbert-norm error (dB)<": {"--error", "norm", "--y", "dB", "--forecast", "error"},
		">bits sent<":               {"--x", "bits", "--y", "linear"},
		">MSD &lt; 1<":              {"--title", "MSD < 1"},
		">iteration<":               {"--x-label", "iteration"},
		">spread<":                  {"--legend", ";spread"},
	} {
		if got := invoke(append([]string{"figure", file, "--steps", "200", "--panels", "error"}, args...)...); !strings.Contains(got.stdout, want) {
			t.Errorf("%v lacks %s: %s", args, want, got.stderr)
		}
	}
	got := invoke("figure", saveIn(t, t.TempDir(), "sine.json", sineWith("")), "--error", "norm")
	if got.status != exitUsage || !strings.Contains(got.stderr, "no known coordinates") {
		t.Errorf("a formula has no norm, but got %+v", got)
	}
}
