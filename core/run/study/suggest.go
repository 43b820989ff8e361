package study

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"hearsay/core/author/edit"
	"hearsay/core/base/field"
	"hearsay/core/base/wording"
)

// Suggestion is a setting worth sweeping, with values to start from.
type Suggestion struct {
	Label string `json:"label"`
	Setting
}

// Suggest lists the usual settings to sweep, and then the other sliders and types of Settings.
func Suggest(state edit.State) (all []Suggestion) {
	s, root := state.Scenario, gjson.Parse(field.Plain(state.Text))
	if traits := s.Problem.Traits(); traits.Truth == nil && traits.HeldOut == nil {
		return []Suggestion{} // there is no error to measure
	}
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
		sigma := cmp.Or(s.Phases[0].Noise.Laws[0].Sigma, 0.1)
		around("Noise", "noise.sigma", sigma, 10, 10)
		add("Noise bias", "noise.bias", fmt.Sprintf("0:%.2g:6", sigma))
	}
	if s.Graph.Nodes > 1 {
		add("Graph", "graph.type", "path, ring, grid, star, barbell, complete")
	}
	if root.Get("graph.type").Exists() || !root.Get("graph").Exists() && !root.Get("nodes").Exists() {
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
	for _, section := range edit.Describe(state, edit.Focus{}).Sections {
		for _, other := range spans(section.Title, section.Controls) {
			if !slices.ContainsFunc(all, func(s Suggestion) bool { return s.Path == other.Path }) {
				all = append(all, other)
			}
		}
	}
	if at := slices.IndexFunc(all, func(s Suggestion) bool { return s.Path == "gains.a.scale" }); at > 0 && gains.A.Power == 0 {
		all[0], all[at] = all[at], all[0] // a constant gain is all in its scale
	}
	for i := range all {
		all[i].Values = workable(state, all[i].Setting)
	}
	return slices.DeleteFunc(all, func(s Suggestion) bool { return s.Values == "" })
}

// workable leaves out the learners, links and directed graphs that cannot go with the rest of the
// scenario, and is "" if that leaves nothing to compare.
func workable(state edit.State, setting Setting) string {
	isDirected := state.Scenario.Graph.Directed && strings.HasPrefix(setting.Path, "graph.")
	if !isDirected && !strings.HasPrefix(setting.Path, "learner.") && !strings.HasPrefix(setting.Path, "links.") {
		return setting.Values
	}
	axis, _ := setting.read() // a suggestion is well formed
	var kept []string
	for _, value := range axis.Values {
		if _, err := edit.Apply(state, edit.Operation{Op: "set", Path: setting.Path, Text: string(value)}); err == nil {
			kept = append(kept, label(value))
		}
	}
	switch len(kept) {
	case len(axis.Values):
		return setting.Values
	case 0, 1:
		return ""
	}
	return strings.Join(kept, ", ")
}

// spans sweep each control over all that it offers. The family of the problem is left out, since
// errors of different kinds cannot be compared, and so is the length, which a study fixes.
func spans(section string, controls []edit.Control) (all []Suggestion) {
	for _, c := range controls {
		label := section + ": " + c.Title
		switch {
		case len(c.Types) > 1 && c.Path != "problem":
			all = append(all, Suggestion{label, Setting{c.Path + ".type", strings.Join(c.Types, ", ")}})
		case c.Slider != nil && c.Path != "steps":
			all = append(all, Suggestion{label, Setting{c.Path, along(*c.Slider)}})
		}
		if c.Kind == "choice" {
			all = append(all, spans(section, c.Children)...)
		}
	}
	return all
}

// along is five values from one end of a slider to the other.
func along(s edit.Slider) string {
	var values []string
	for share := 0.0; share <= 1; share += 0.25 {
		value := s.Min + share*(s.Max-s.Min)
		if s.Log {
			value = s.Min * math.Pow(s.Max/s.Min, share)
		}
		if value = wording.Round(value, 3); s.Step > 0 {
			value = s.Step * math.Round(value/s.Step)
		}
		values = append(values, wording.Exact(value))
	}
	return strings.Join(slices.Compact(values), ", ")
}
