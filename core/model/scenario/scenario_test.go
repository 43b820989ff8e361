package scenario

import (
	"errors"
	"math"
	"strings"
	"testing"

	"hearsay/core/base/field"
	"hearsay/core/model/gain"
)

const sine = `"problem": {"type": "kernel", "domain": [0, 1], "truth": "sin(x)"}`

func with(keys string) string { return "{" + sine + ",\n" + keys + "}" }

func kernelWith(keys string) string {
	return `{"problem": {"type": "kernel", "domain": [0, 1],` + "\n" + keys + "}}"
}

func mustRead(t *testing.T, text string) *Scenario {
	t.Helper()
	s, err := Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestRefusalsNameThePlaceAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		`[1]`:                                `line 1, column 1: found [1], expected a scenario`,
		`{}`:                                 `the key "problem" is missing`,
		with(`"version": 2, "novel": 1`):     `line 2, column 12, version: the file has format version 2`,
		with(`"stesp": 5`):                   `line 2, column 1: unknown key "stesp"; did you mean "steps"?`,
		with(`"steps": "5"`):                 `line 2, column 10, steps: found "5", expected a whole number`,
		with(`"steps": 2e9`):                 `the limit of 1000000000`,
		with(`"seed": 1.5`):                  `seed: found 1.5, expected a whole number`,
		with(`"gains": {"a": 3}`):            `gains.a: found 3, expected {"scale", "offset", "power"}`,
		with(`"gains": {"a": {"offset":0}}`): `gains.a.offset: found 0, expected an offset of at least 1e-9`,
		with(`"events": [{"step": 1, "cut": [[0, 5]]}]`):                        `events[0].cut[0]: found [0, 5], expected a link that the graph has at step 1`,
		with(`"events": [{"step": 1, "silence": [10]}]`):                        `found 10, expected a node from 0 to 9`,
		with(`"events": [{"silence": [1]}]`):                                    `the key "step" is missing`,
		kernelWith(`"grid": 9`):                                                 `the key "truth" is missing`,
		kernelWith(`"truth": "1/(x-0.3)"`):                                      `line 2, column 10, problem.truth`,
		kernelWith(`"truth": "x", "kernel": {"type": "gausian"}`):               `problem.kernel.type: found "gausian"; did you mean "gaussian"?`,
		kernelWith(`"truth": "x", "kernel": {"typ": "gaussian"}`):               `unknown key "typ"; did you mean "type"?`,
		kernelWith(`"truth": "x", "kernel": {"type": "laplace", "degree": 2}`):  `unknown key "degree"`,
		kernelWith(`"truth": "x", "kernel": {"type": "laplace", "width":1e-3}`): `the narrowest width that works is 0.0157`,
		kernelWith(`"data": [[], [null, [1.5, 0]]]`):                            `problem.data[1][1]: node 1, step 1: found x = 1.5, which is outside the domain`,
		kernelWith(`"data": [[[0.5]]]`):                                         `node 0, step 0: found [0.5], expected [x, value] or null`,
		kernelWith(`"data": [[]], "inputs": {"type": "uniform"}`):               `found both "inputs" and "data"`,
		`{"graph": {"type": "ring", "nodes": 2000}, "problem": {"type": "kernel", "domain": [[0, 1], [0, 1]], "grid": 512, "truth": "x"}}`: `past the limit of 512 MB`,
	} {
		var refusal *field.Error
		if _, err := Read([]byte(text)); !errors.As(err, &refusal) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestDefaults(t *testing.T) {
	s := mustRead(t, "{"+sine+"}")
	gains := s.Phases[0].Gains
	if s.Steps != 100_000 || s.Seed != 1 || s.Graph.Nodes != 10 || len(s.Graph.Edges) != 10 || len(s.Warnings) != 0 {
		t.Errorf("%+v", s)
	}
	if math.Abs(gains.A.At(0)-0.5) > 1e-12 || math.Abs(gains.B.At(0)-0.25) > 1e-9 || gains.A.Offset != 100 || gains.B.Power != 0.6 {
		t.Errorf("the default gains are %+v", gains)
	}
	if s = mustRead(t, kernelWith(`"data": [[null], [null, null, [0, 1]], []]`)); s.Steps != 3 || s.Graph.Nodes != 3 {
		t.Errorf("recorded data gave %d steps and %d nodes", s.Steps, s.Graph.Nodes)
	}
}

func TestEmptyRecordsLastNoSteps(t *testing.T) {
	for text, want := range map[string]int{
		kernelWith(`"data": [[], []]`):                                0,
		`{"problem": {"type": "linear", "truth": [1], "data": [[]]}}`: 0,
		kernelWith(`"data": [[[0, 1]], []], "resample": true`):        100_000,
	} {
		if got := mustRead(t, text).Steps; got != want {
			t.Errorf("%s: got %d steps, want %d", text, got, want)
		}
	}
}

func TestTheGainLeftOutFollowsTheOther(t *testing.T) {
	gains := mustRead(t, with(`"gains": {"b": {"scale": 0.1, "offset": 7, "power": 0.9}}`)).Phases[0].Gains
	if gains.B != (gain.Schedule{Scale: 0.1, Offset: 7, Power: 0.9}) || gains.A.Offset != 7 || gains.A.Power != 0.9 || math.Abs(gains.A.At(0)-0.5) > 1e-12 {
		t.Errorf("%+v", gains)
	}
}

func TestDefaultGainsSuitEveryGraphOfTheRun(t *testing.T) {
	for graph, lambdaMax := range map[string]float64{
		`{"nodes": 1, "edges": []}`:               1,
		`{"nodes": 5, "edges": [[0, 1], [2, 3]]}`: 2,
		`{"nodes": 2, "edges": [[0, 1]]}, "events": [{"step": 9, "cut": [[0, 1]]}, {"step": 5, "link": [[1, 0, 50]]}]`: 100,
	} {
		s := mustRead(t, with(`"graph": `+graph))
		if b := s.PhaseAt(100).Gains.B.At(0); math.Abs(b*lambdaMax-1) > 1e-9 || len(s.Warnings) != 0 {
			t.Errorf("%s: b(0) = %g, warnings %q", graph, b, s.WarningTexts())
		}
	}
}

func TestARestoredLinkHasItsLastWeight(t *testing.T) {
	s := mustRead(t, with(`"graph": {"nodes": 2, "edges": [[0, 1, 0.3]]}, "events": [{"step": 4, "cut": [[1, 0]]}, {"step": 8, "link": [[0, 1]]}]`))
	if len(s.PhaseAt(3).Edges) != 1 || len(s.PhaseAt(4).Edges) != 0 || s.PhaseAt(8).Edges[0].Weight != 0.3 || s.PhaseAt(7).Label != "cut 0–1" {
		t.Errorf("%+v", s.Phases)
	}
}

func TestAGraphAloneSaysThatItTakesNoSettings(t *testing.T) {
	s := mustRead(t, `{"nodes": [{}], "links": [], "author": "", "steps": 7}`)
	if s.Steps != 100_000 || len(s.Warnings) != 1 || !strings.Contains(s.Warnings[0].Text, `"steps" has no effect`) {
		t.Errorf("got %d steps and %q", s.Steps, s.WarningTexts())
	}
}

func TestAGraphAloneGetsTheExampleProblem(t *testing.T) {
	const graph = `{"nodes": [{"id": "a"}, {"id": "b"}], "links": [{"source": "a", "target": "b"}], "title": 7}`
	alone, wrapped := mustRead(t, graph), mustRead(t, Wrap(graph))
	if !alone.SameExperiment(wrapped) || alone.AgreesUntil(wrapped) <= MaxSteps || alone.Graph.Names[1] != "b" {
		t.Errorf("%+v differs from %+v", alone, wrapped)
	}
}
