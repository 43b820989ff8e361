package lesson

import (
	"github.com/tidwall/gjson"

	"hearsay/core/author/edit"
	"hearsay/core/base/field"
)

// change gives the latest scenario, whose text this is, the values that v has under their paths.
func (r *reader) change(text string, v field.Value) string {
	if !v.IsObject() {
		v.Expected(`values by their paths, such as {"noise.sigma": 0.5}`)
	}
	var operations []edit.Operation
	gjson.Parse(v.Raw()).ForEach(func(path, value gjson.Result) bool {
		operations = append(operations, edit.Operation{Op: "set", Path: path.Str, Text: value.Raw})
		return true
	})
	changed, err := edit.Apply(edit.State{Text: text, Scenario: r.scenario}, operations...)
	if err != nil {
		v.Failf("%v", edit.Unplaced(err))
	}
	r.scenario = changed.Scenario
	return changed.Text
}
