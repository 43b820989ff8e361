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
		`"gains": {"a": {"scale": 50, "offset": 1, "power": 1}}`:                                              "a at scale 7.924, offset 100 and power 0.6",
		`"events": [{"step": 90, "gains": {"b": {"power": 0}}}, {"step": 9, "gains": {"b": {"scale": 200}}}]`: "b(9)·λmax",
		`"gains": {"b": {"scale": 3}}, "events": [{"step": 9, "link": [[0, 5, 40]]}]`:                         "b(9)·λmax",
	} {
		text := with(settings)
		warnings := mustRead(t, text).Warnings
		if len(warnings) == 0 || !strings.Contains(warnings[0].Text, want) || strings.Contains(warnings[0].Text, "{") {
			t.Errorf("%s: %v lacks %q", settings, warnings, want)
			continue
		}
		for _, change := range warnings[0].Cure.Changes {
			text, _ = sjson.SetRaw(text, change.Path, change.Value)
		}
		if left := mustRead(t, text).WarningTexts(); left != nil {
			t.Errorf("%s: after the cure, %q", settings, left)
		}
	}
}
