package scenario_test

import (
	"slices"
	"strings"
	"testing"

	"hearsay/core/model/scenario"
	"hearsay/core/model/theory"
)

func reportOn(t *testing.T, text string) (theory.Report, *scenario.Scenario) {
	t.Helper()
	s, err := scenario.Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return s.Check(), s
}

func TestHeadlines(t *testing.T) {
	const (
		harmonic = `"gains": {"a": {"scale": 1, "offset": 10, "power": 1}}, "graph": {"type": "path", "nodes": 1}, `
		windowed = harmonic + `"noise": {"bias": 0.5}, "problem": {"type": "linear", "truth": [1], "window": 3`
		scalar   = harmonic + `"problem": {"type": "approximation", "A": 2, `
		swinging = `"b": {"alternate": [1, -1], "growth": 3}}`
		wild     = `"graph": {"type": "ring", "nodes": 3}, "noise": {"nodes": [{"node": 1, "bias": 1}, {"node": 2, "type": "student", "degrees": 1}]}, "problem": {"type": "linear", "truth": [1], "sensors": `
	)
	for text, want := range map[string]string{
		windowed + `}`: "Covered",
		windowed + `, "sensors": {"type": "matrices", "H": [[1], [-1]]}}`:                                          "Covered",
		windowed + `, "sensors": {"type": "matrices", "H": [[1]]}}`:                                                "Converges elsewhere",
		harmonic + `"noise": {"bias": 1}, "problem": {"type": "approximation", "filter": {"coefficients": [0.5]}}`: "Covered",
		scalar + `"b": 1, "truth": [7]}`:                                                                           "Converges elsewhere",
		scalar + `"b": 1, "truth": [0.5000001]}`:                                                                   "Covered",
		scalar + `"b": 1}, "noise": {"bias": 1}`:                                                                   "Converges elsewhere",
		scalar + `"b": 1, "truth": [1]}, "noise": {"bias": 1}`:                                                     "Covered",
		scalar + `"b": 1}, "noise": {"type": "student", "degrees": 1}`:                                             "Does not converge",
		scalar + swinging: "Does not converge",
		`"gains": {"a": {"power": 0.7}}, "problem": {"type": "approximation", "A": 2, ` + swinging: "Not covered",
		wild + `{"type": "matrices", "H": [[[1]], null, null]}}`:                                   "Covered",
		wild + `{"type": "matrices", "H": [[[1]], [[0]], [[0]]]}}`:                                 "Covered",
		wild + `{"type": "matrices", "H": [[1]], "availability": [1, 0, 0]}}`:                      "Covered",
		wild + `{"type": "regressors"}}, "events": [{"step": 0, "silence": [1, 2]}]`:               "Covered",
		wild + `{"type": "regressors"}}, "events": [{"step": 5, "silence": [1, 2]}]`:               "Not covered",
		wild + `{"type": "matrices", "H": [[[1]], [[1]], null]}}`:                                  "Not covered",
	} {
		if r, _ := reportOn(t, "{"+text+"}"); r.Headline != want || r.Covered != (want == "Covered") {
			t.Errorf("%s:\n%s, want %s: %+v", text, r.Headline, want, r.Conditions)
		}
	}
}

func TestALoneKouritzinReportHasOnlyHisRows(t *testing.T) {
	r, _ := reportOn(t, `{"problem": {"type": "approximation", "A": 2, "b": 1}, "noise": {"sigma": 0}}`)
	var ids []string
	for _, c := range r.Conditions {
		ids = append(ids, c.ID)
	}
	if !slices.Equal(ids, []string{"gain-harmonic", "operator-bounded", "excitation", "mean-converges"}) {
		t.Errorf("got %v", ids)
	}
}

func TestARunWarnsOfATruthThatIsNotTheLimit(t *testing.T) {
	_, s := reportOn(t, `{"problem": {"type": "approximation", "A": 2, "b": 1, "truth": [7]}}`)
	if text := strings.Join(s.WarningTexts(), " "); !strings.Contains(text, "h = 7, and A⁻¹b has 0.5") {
		t.Errorf("got %q", text)
	}
}
