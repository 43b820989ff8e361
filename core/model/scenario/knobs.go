package scenario

import (
	"slices"

	"hearsay/core/base/field"
	"hearsay/core/base/jsonc"
	"hearsay/core/base/key"
)

// MaxKnobs is the most knobs that a scenario or a player may name.
const MaxKnobs = 12

var (
	knobsKey = key.List("knobs", "Knobs", "The settings to keep in sight, in place of the usual ones.", key.AnyOf(knobPathKey.As("", "", ""), labelledKnobKey)).
			Length(0, MaxKnobs).Show(key.Never)
	labelledKnobKey = key.Object("", "", "", knobPathKey.Required(), knobLabelKey)
	knobPathKey     = key.Text("path", "Path", "Of a setting, such as noise.sigma.")
	knobLabelKey    = key.Text("label", "Label", "Plain text.")
)

// Knob names a setting that is kept in sight.
type Knob struct {
	Path  string
	Label string // "" means the usual one
}

// NewKnob checks a path against the format, and not against one scenario, so that no edit can make
// it wrong. A choice such as graph may also be written graph.type, as in a sweep.
func NewKnob(written string) (Knob, error) {
	path := jsonc.ParsePath(written)
	if len(path) > 1 && path.Last() == "type" && key.CheckSetting(fileKey, path[:len(path)-1]) == nil {
		path = path[:len(path)-1]
	}
	return Knob{Path: path.String()}, key.CheckSetting(fileKey, path)
}

// readKnobs is nil only if the file names none.
func readKnobs(list field.Value) []Knob {
	if !list.Exists() {
		return nil
	}
	if !list.IsList() {
		list.Expected(`a list of settings, such as ["noise.sigma", "graph.nodes"]`)
	}
	knobs := []Knob{}
	for _, path := range list.AtMost(MaxKnobs, "knobs").Items() {
		label := ""
		if path.IsObject() {
			labelled := labelledKnobKey.Read(path)
			path, label = knobPathKey.At(labelled), knobLabelKey.Or(labelled, "")
		}
		knob, err := NewKnob(path.Text())
		if err != nil {
			path.Failf("%v", err)
		}
		if slices.ContainsFunc(knobs, func(other Knob) bool { return other.Path == knob.Path }) {
			path.Failf("%s is listed twice", knob.Path)
		}
		knob.Label = label
		knobs = append(knobs, knob)
	}
	return knobs
}
