package scenario

import (
	"strings"
	"testing"

	"github.com/tidwall/sjson"
)

func TestACureLeavesNoWarning(t *testing.T) {
	for settings, want := range map[string]string{
		`"gains": {"b": {"scale": 1, "power": 0}}`:                                                            "b(0)·λmax = 1 × 4 = 4, which is above 2. With b at scale 0.25,",
		`"gains": {"a": {"scale": 3, "power": 0}}`:                                                            "a(0)·sup‖H*H‖ = 3 × 1 = 3, which is above 2. With a at scale 0.5,",
		`"gains": {"a": {"scale": 1.5, "power": 0}, "b": {"scale": 0.2, "power": 0}}`:                         "whose sum is above 2",
		`"gains": {"a": {"scale": 900}, "b": {"scale": 900}}`:                                                 "With a at scale 7.924, and b at scale 3.962,",
		`"gains": {"a": {"scale": 50, "offset": 1, "power": 1}}`:                                              "a at scale 200, offset 400 and power 1",
		`"events": [{"step": 90, "gains": {"b": {"power": 0}}}, {"step": 9, "gains": {"b": {"scale": 200}}}]`: "b(9)·λmax",
		`"gains": {"b": {"scale": 3}}, "events": [{"step": 9, "link": [[0, 5, 40]]}]`:                         "b(9)·λmax",
	} {
		text := with(settings)
		warnings := mustRead(t, text).Warnings
		if len(warnings) == 0 || !strings.Contains(warnings[0].Text, want) || strings.Contains(warnings[0].Text, "{") {
			t.Errorf("%s: %v lacks %q", settings, warnings, want)
			continue
		}
		if left := mustRead(t, cured(text, warnings[0])).WarningTexts(); left != nil {
			t.Errorf("%s: after the cure, %q", settings, left)
		}
	}
}

func TestACureOnOneNodeOnlyStartsTheGainLater(t *testing.T) {
	s := mustRead(t, `{"graph": {"type": "path", "nodes": 1}, "problem": {"type": "linear", "truth": [1, 2], "window": 3},
		"gains": {"a": {"scale": 1, "offset": 10, "power": 1}}}`)
	warning := s.Warnings[0]
	if changes := warning.Cure.Changes; len(changes) != 1 || !strings.HasPrefix(changes[0].Value, `{"scale": 1,`) ||
		!strings.HasSuffix(warning.Text, "and power 1, no step amplifies.") || strings.Contains(warning.Text, "b at") {
		t.Errorf("%s %v", warning.Text, changes)
	}
}

func TestAComparisonsOwnGainsAreWarnedOfAndCured(t *testing.T) {
	text := with(`"comparisons": [{"links": {"delay": 2}}, {"gains": {"b": {"scale": 1, "power": 0}}}]`)
	warnings := mustRead(t, text).Warnings
	if len(warnings) != 1 || !strings.HasPrefix(warnings[0].Text, "In the comparison “consensus, own gains”") {
		t.Fatal(warnings)
	}
	if s := mustRead(t, cured(text, warnings[0])); s.Warnings != nil || s.Phases[0].Gains != mustRead(t, text).Phases[0].Gains {
		t.Errorf("after the cure: %v, and gains %v", s.Warnings, s.Phases[0].Gains)
	}
}

func TestAComparisonMayShowWhatTheScenariosGainsDoToIt(t *testing.T) {
	const bold = `"gains": {"a": {"scale": 1.2, "power": 0}, "b": {"scale": 0.3, "power": 0}}`
	if s := mustRead(t, with(bold+`, "learner": {"type": "diffusion"}, "comparisons": [{"learner": {}, `+bold+`}]`)); s.Warnings != nil {
		t.Error(s.Warnings)
	}
}

func cured(text string, warning Warning) string {
	for _, change := range warning.Cure.Changes {
		text, _ = sjson.SetRaw(text, change.Path, change.Value)
	}
	return text
}

func TestComparisonsWithoutNamesAreToldApart(t *testing.T) {
	s := mustRead(t, with(`"links": {"period": 2}, "comparisons": [{}, {"links": {}}, {"learner": {"type": "federated"}}, {"learner": {"type": "federated", "period": 3}}]`))
	want := "consensus, every 2 steps (2); consensus; federated averaging; federated averaging (2)"
	if got := strings.Join(s.ComparisonNames(), "; "); got != want {
		t.Error(got)
	}
}

func TestGainsTrackAMovingTruthOrAreWarnedOf(t *testing.T) {
	const moving, late = `{"problem": {"type": "linear", "truth": ["sin(k/200)"]}, `, `{"problem": {"type": "linear", "truth": [1]}, "events": [{"step": 50, "truth": ["k/99"]}], `
	for text, powerAtFirst := range map[string]float64{moving: 0, late: 0.6} {
		s := mustRead(t, text+`"seed": 1}`)
		if now := s.PhaseAt(50).Gains; now.A.Power != 0 || now.B.Power != 0 || s.PhaseAt(49).Gains.A.Power != powerAtFirst || s.Warnings != nil {
			t.Errorf("%s: gains %v, then %v; %v", text, s.PhaseAt(49).Gains, now, s.Warnings)
		}
		shrinking := text + `"gains": {"a": {"power": 0.7}}}`
		if warnings := mustRead(t, shrinking).Warnings; len(warnings) != 1 || mustRead(t, cured(shrinking, warnings[0])).Warnings != nil {
			t.Errorf("%s: %v", shrinking, warnings)
		}
		if warnings := mustRead(t, text+`"learner": {"type": "least-squares"}}`).WarningTexts(); len(warnings) != 1 || !strings.Contains(warnings[0], "never forgets") {
			t.Errorf("%s: %v", text, warnings)
		}
	}
}

func TestAReplayCountsAsMoving(t *testing.T) {
	const replay = `{"problem": {"type": "kernel", "domain": [0, 1], "dwell": 5, "data": [[[0, 1], [0, 2]], [[1, 3], [1, 4]]]}, `
	if s := mustRead(t, replay+`"learner": {"average": true}}`); s.Phases[0].Gains.A.Power != 0 || len(s.Warnings) != 1 {
		t.Errorf("gains %v, warnings %v", s.Phases[0].Gains, s.Warnings)
	}
}
