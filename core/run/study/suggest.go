package study

import (
	"fmt"

	"github.com/tidwall/gjson"

	"hearsay/core/base/field"
	"hearsay/core/model/scenario"
)

// Suggestion is a setting worth sweeping, with values to start from.
type Suggestion struct {
	Label string `json:"label"`
	Setting
}

// Suggest lists settings that s has. text is its file in UTF-8.
func Suggest(s *scenario.Scenario, text []byte) (all []Suggestion) {
	root := gjson.Parse(field.Plain(string(text)))
	add := func(label, path, values string) { all = append(all, Suggestion{label, Setting{path, values}}) }
	around := func(label, path string, value, below, above float64) {
		if value > 0 {
			add(label, path, fmt.Sprintf("%.2g:%.2g:7:log", value/below, value*above))
		}
	}
	const powers = "0.4:1.2:9"
	gains := s.Phases[0].Gains
	if s.Graph.Nodes == 1 {
		add("Gain power", "gains.a.power", powers)
		around("Gain scale", "gains.a.scale", gains.A.Scale, 10, 10)
	} else {
		add("Both powers", "gains.a.power + gains.b.power", powers)
		add("Power of a", "gains.a.power", powers)
		add("Power of b", "gains.b.power", powers)
		around("Scale of a", "gains.a.scale", gains.A.Scale, 10, 10)
		around("Scale of b", "gains.b.scale", gains.B.Scale, 100, 10)
		add("Link failure", "links.failure", "0:0.9:7")
	}
	if !s.Problem.Traits().Recorded {
		sigma := s.Phases[0].Noise.Laws[0].Sigma
		if sigma == 0 {
			sigma = 0.1
		}
		around("Noise", "noise.sigma", sigma, 10, 10)
		add("Noise bias", "noise.bias", fmt.Sprintf("0:%.2g:6", sigma))
	}
	if root.Get("graph.type").Exists() {
		add("Graph", "graph.type", "path, ring, grid, star, barbell, complete")
		add("Nodes", "graph.nodes", "2, 4, 8, 16, 32")
	}
	around("Kernel width", "problem.kernel.width", root.Get("problem.kernel.width").Float(), 3, 3)
	for _, own := range []Suggestion{
		{"Availability", Setting{"problem.sensors.availability", "0:1:6"}},
		{"Correlation", Setting{"problem.sensors.correlation", "0, 0.5, 0.9, 0.99"}},
		{"Mask probability", Setting{"problem.operator.probability", "0.01:1:5:log"}},
		{"Window", Setting{"problem.window", "1, 2, 4, 8, 16"}},
		{"Window", Setting{"problem.filter.window", "1, 2, 4, 8, 16"}},
	} {
		if root.Get(own.Path).Exists() {
			all = append(all, own)
		}
	}
	return all
}
