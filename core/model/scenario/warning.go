package scenario

import (
	"fmt"

	"hearsay/core/base/seq"
)

// Warning is something that is legal but may not be meant. Its text is plain prose.
type Warning struct {
	Text string `json:"text"`
	Cure *Cure  `json:"cure,omitempty"` // nil if no edit is known to help
}

// Cure is an edit of the scenario's text that makes the run learn.
type Cure struct {
	Label   string   `json:"label"` // for a button
	Changes []Change `json:"changes"`
}

// Change sets one setting, and makes any objects on the way to it.
type Change struct {
	Path  string `json:"path"`  // such as "events.2.gains.b", with events in the file's order
	Value string `json:"value"` // JSON; "" removes the setting
}

// WarningTexts are the warnings without their cures.
func (s *Scenario) WarningTexts() []string {
	return seq.Map(s.Warnings, func(w Warning) string { return w.Text })
}

func warningf(format string, values ...any) Warning {
	return Warning{Text: fmt.Sprintf(format, values...)}
}

// maxGainWarnings keeps a file with many events from burying its reader.
const maxGainWarnings = 3

// warningsOfRun are those that depend on the run's length.
func (s *Scenario) warningsOfRun() (warnings []Warning) {
	for k := 0; k < max(s.Steps, 1) && len(warnings) < maxGainWarnings; k = s.NextEvent(k) {
		if warning := s.Amplification(k); warning != nil {
			warnings = append(warnings, *warning)
		}
	}
	if slow := s.slowness(); slow != nil && warnings == nil {
		warnings = append(warnings, *slow)
	}
	if lag := s.lag(); lag != nil {
		warnings = append(warnings, *lag)
	}
	warnings = append(warnings, s.amplifyingComparisons()...)
	if late := s.NextEvent(s.Steps); late <= MaxSteps {
		warnings = append(warnings, warningf("The event at step %d comes after the last step, %d, so the run never reaches it.", late, s.Steps))
	}
	return warnings
}
