package edit

import "testing"

func TestNoFormOpensWithAWarning(t *testing.T) {
	for _, state := range everyForm(t) {
		if warnings := state.Scenario.WarningTexts(); warnings != nil {
			t.Errorf("%q in %s", warnings, state.Text)
		}
	}
}
