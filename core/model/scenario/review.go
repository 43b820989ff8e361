package scenario

import (
	"hearsay/core/base/field"
	"hearsay/core/model/theory"
)

// Review is the report and the warnings of a file that will not be run. It does not work out f₀ on
// the grid, which takes seconds for thousands of kernel sections on a fine plane.
func Review(file []byte) (theory.Report, []string, error) {
	s, err := field.Read(file, func(root field.Value) *Scenario {
		d := parse(root, nil)
		if d.problem.OmitTruth != nil {
			d.problem.OmitTruth()
		}
		return d.build()
	})
	if err != nil {
		return theory.Report{}, nil, err
	}
	return s.Check(), s.WarningTexts(), nil
}
