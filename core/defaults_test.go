package core_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/sjson"

	"hearsay/core/model/scenario"
	"hearsay/core/run/learn"
)

var draws = flag.Uint64("draws", 20, "random scenarios of each family")

func mustRead(t *testing.T, text string) *scenario.Scenario {
	t.Helper()
	s, err := scenario.Read([]byte(text))
	if err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return s
}

// worstError goes on to a step, and gives the largest RMS error of a node there.
func worstError(t *testing.T, run *learn.Run, step int) float64 {
	t.Helper()
	if err := run.AdvanceTo(step); err != nil {
		t.Fatal(err)
	}
	return slices.Max(run.Result().Errors.RMS)
}

func finalError(t *testing.T, text string) float64 {
	t.Helper()
	s := mustRead(t, text)
	return worstError(t, learn.New(s, learn.Options{}), s.Steps)
}

// cured is text after the cure of its first warning.
func cured(t *testing.T, text string) string {
	t.Helper()
	warnings := mustRead(t, text).Warnings
	if len(warnings) == 0 || warnings[0].Cure == nil {
		t.Fatalf("%v has no cure, in %s", warnings, text)
	}
	for _, change := range warnings[0].Cure.Changes {
		if change.Value == "" {
			text, _ = sjson.Delete(text, change.Path)
		} else {
			text, _ = sjson.SetRaw(text, change.Path, change.Value)
		}
	}
	return text
}

// shouldLearn reports whether s is covered, with no word of a slow direction.
func shouldLearn(s *scenario.Scenario) bool {
	report := s.Verdicts()
	return report.Covered && s.Warnings == nil && !strings.Contains(report.Condition("excitation").Reason, "times more faintly")
}

// learns reports whether the error falls to a fifth within the run, and never grows a thousandfold.
func learns(t *testing.T, s *scenario.Scenario) bool {
	run := learn.New(s, learn.Options{})
	first := worstError(t, run, 0)
	for step := 1; step < 2*s.Steps; step *= 2 {
		switch now := worstError(t, run, min(step, s.Steps)); {
		case now > 1000*first:
			return false
		case now < first/5 && step > 100:
			return true
		}
	}
	return false
}

func TestDefaultGainsLearnWhateverIsCoveredAndNotCalledSlow(t *testing.T) {
	for family := range problemDraws {
		judged := uint64(0)
		for seed := range *draws {
			text := drawScenario(family, seed)
			s := mustRead(t, text)
			if len(s.Warnings) > 0 && !strings.HasPrefix(s.Warnings[0].Text, "Learning is slow along") {
				t.Errorf("%q, in %s", s.WarningTexts(), text)
			}
			if !shouldLearn(s) {
				continue
			}
			if judged++; !learns(t, s) {
				t.Errorf("does not learn: %s", text)
			}
		}
		if t.Logf("%s: %d of %d judged", family, judged, *draws); judged < *draws/4 {
			t.Errorf("too few of family %s were judged", family)
		}
	}
}

func TestRecommendedGainsLearn(t *testing.T) {
	for family := range problemDraws {
		for seed := range *draws / 2 {
			text := drawScenario(family, seed)
			if s := mustRead(t, text); !shouldLearn(s) {
				continue
			}
			const wild = `{"a": {"scale": 1e30, "offset": 1, "power": 1}}`
			text, _ = sjson.SetRaw(text, "gains", wild)
			text, _ = sjson.SetRaw(text, "events", `[{"step": 30, "gains": `+wild+`}]`)
			if s := mustRead(t, cured(t, text)); len(s.Warnings) > 0 || !learns(t, s) {
				t.Errorf("after its cure, with warnings %q, this does not learn: %s", s.WarningTexts(), text)
			}
		}
	}
}

func TestApproximationLearnsAtAnyScale(t *testing.T) {
	for keys, most := range map[string]float64{
		`"filter": {"coefficients": [1.6, -0.8], "sigma": 3}`: 0.01,
		`"A": 600, "b": 600`:                              1e-4,
		`"A": 0.01, "b": 1`:                               0.1,
		`"A": 1e20, "b": 1e20`:                            1e-4,
		`"A": "1 + 900/k", "b": 1, "truth": [1]`:          0.1,
		`"A": "0.01*(2 + sin(k))", "b": 1, "truth": [50]`: 0.1,
		`"A": [[100, 0], [0, 0.2]], "b": [100, 0.2]`:      0.01,
	} {
		text := `{"problem": {"type": "approximation", ` + keys + `}}`
		if got, warnings := finalError(t, text), mustRead(t, text).WarningTexts(); got > most || warnings != nil {
			t.Errorf("%s: error %g, warnings %q", keys, got, warnings)
		}
	}
}

func TestOneOverKStaysWhereItWorks(t *testing.T) {
	for _, keys := range []string{`"A": 0.25, "b": 1`, `"A": 10, "b": 1`, `"A": "k", "b": 1`, `"A": [[1, 1], [1, 1]], "b": [1, 1]`, `"filter": {"coefficients": [0.5, -0.3]}`} {
		s := mustRead(t, `{"problem": {"type": "approximation", `+keys+`}}`)
		if a := s.Phases[0].Gains.A; a.Scale != 1 || a.Offset != 1 || a.Power != 1 || s.Warnings != nil {
			t.Errorf("%s: a = %v, warnings %q", keys, a, s.WarningTexts())
		}
	}
}

func TestAnEventLeavesTheStepsBeforeIt(t *testing.T) {
	const start = `{"steps": 500, "problem": {"type": "kernel", "domain": [0, 6], "truth": "sin(x)", "inputs": {"type": "windows"}}, "graph": {"type": "ring", "weight": 0.01}`
	if with, without := finalError(t, start+`, "events": [{"step": 500, "link": [[0, 5]]}]}`), finalError(t, start+`}`); with != without {
		t.Errorf("the error is %g with a later event, and %g without", with, without)
	}
}

func TestASlowDirectionIsNamed(t *testing.T) {
	for problem, want := range map[string]string{
		`"type": "linear", "truth": [1, 1], "names": ["tilt", "drift"], "sensors": {"type": "matrices", "H": [[1, 0], [0, 0.01]]}`: "along drift: 83% of that error is left after 100,000 steps",
		`"type": "linear", "truth": [1, 2], "sensors": {"type": "matrices", "H": [[1, 1], [1, 1.01]]}`:                             "along the direction θ₁ − θ₂",
		`"type": "approximation", "A": [[1, 0], [0, 1e-8]], "b": [1, 1]`:                                                           "along h₂",
		`"type": "kernel", "domain": [0, 100], "kernel": {"type": "polynomial"}, "truth": "1-x/50"`:                                "along the constant term of f₀",
	} {
		if got := mustRead(t, `{"problem": {`+problem+`}}`).WarningTexts(); len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}

func TestAPolynomialKernelScaledToItsDomainLearns(t *testing.T) {
	for _, keys := range []string{
		`"domain": [0, 100], "truth": "1-x/50"`,
		`"domain": [1990, 2020], "truth": "((x-2000)/20)^2"`,
		`"domain": [[0, 0.01], [5, 5.01]], "grid": 8, "truth": "200*(x-y+5)"`,
	} {
		text := cured(t, `{"steps": 20000, "gains": {"a": {"scale": 1e-14}}, "problem": {"type": "kernel", "kernel": {"type": "polynomial"}, `+keys+`}}`)
		if got, warnings := finalError(t, text), mustRead(t, text).WarningTexts(); got > 0.02 || warnings != nil {
			t.Errorf("error %g and warnings %q, in %s", got, warnings, text)
		}
	}
}

func TestAKernelTooFineToHoldIsNotCovered(t *testing.T) {
	for width, covered := range map[string]bool{"0.02": true, "0.0001": false, "1e-90": false} {
		s := mustRead(t, `{"problem": {"type": "kernel", "domain": [[0, 1], [0, 1]], "kernel": {"type": "matern32", "width": `+width+`}, "truth": {"centers": [[0.5, 0.5]], "weights": [1]}}}`)
		if report := s.Verdicts(); report.Covered != covered || (s.Warnings == nil) != covered {
			t.Errorf("width %s: %s Warnings: %q", width, report.Summary, s.WarningTexts())
		}
	}
}
