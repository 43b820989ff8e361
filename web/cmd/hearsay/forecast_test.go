package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

func TestForecastHasTheStepsOfAnEnsemble(t *testing.T) {
	type curve struct {
		Steps      []int
		MeanSquare []float64
	}
	printed := func(args ...string) (c curve) {
		var out, complaints strings.Builder
		args = append(args, "../../../assets/scenarios/bridge.json", "--steps", "1234")
		if execute(args, &out, &complaints) != exitOK || json.Unmarshal([]byte(out.String()), &c) != nil {
			t.Fatal(args, complaints.String())
		}
		return c
	}
	expected, runs := printed("forecast"), printed("run", "--runs", "2")
	if !slices.Equal(expected.Steps, runs.Steps) || len(expected.MeanSquare) != len(runs.Steps) {
		t.Errorf("the forecast has the steps %v, and an ensemble %v", expected.Steps, runs.Steps)
	}
}

func TestForecastInWordsAndFigures(t *testing.T) {
	for _, c := range []struct {
		line   string
		status int
		says   string
	}{
		{"forecast two-components --words --reach 0.5", exitOK, "It reaches 0.5 at about step"},
		{"forecast two-components --reach -1", exitUsage, "--reach"},
		{"forecast random-walk", exitRefused, "There is no forecast: the inputs move"},
		{"figure two-components --at 50 --forecast split,band,mode", exitOK, "The slowest mode"},
		{"figure two-components --at 50 --forecast bands", exitUsage, `"band"`},
		{"figure sensor-field --at 5 --forecast error", exitRefused, "past its limit"},
	} {
		var output strings.Builder
		args := strings.Fields(c.line)
		args[1] = "../../../assets/scenarios/" + args[1] + ".json"
		if status := execute(args, &output, &output); status != c.status || !strings.Contains(output.String(), c.says) {
			t.Errorf("%s: exit status %d, and %.200s", c.line, status, output.String())
		}
	}
}
