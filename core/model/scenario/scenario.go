// Package scenario reads a scenario file: a graph, a problem, noise, gains and events.
// A run is a pure function of a scenario and a step.
package scenario

import (
	"slices"

	"hearsay/core/base/calendar"
	"hearsay/core/base/field"
	"hearsay/core/model/network"
	"hearsay/core/model/problem"
)

// The newest format that this release reads, and the limits of that format.
const (
	Version  = 1
	MaxSteps = problem.MaxSteps
	MaxSeed  = field.MaxWhole
)

// Scenario is a file that has been read and found valid. It never changes.
type Scenario struct {
	Title, Description string
	Family             string
	Task               string // what the nodes do, such as "learning a function"
	NodesAreFixed      bool   // the problem has data or matrices for so many nodes
	Knobs              []Knob // nil if the file names none
	Seed               int64
	Steps              int
	Graph              *network.Graph
	Problem            problem.Problem
	method
	Comparisons []Comparison
	Phases      []Phase // by step; the first is the file before any event
	Warnings    []Warning

	standing []Warning          // the warnings that hold at any length
	clock    *calendar.Clock    // nil if steps have no times
	slowest  *problem.Direction // nil if not known

	// What tells whether an edit has left the graph and the problem as they were.
	graphHash, problemHash uint64
	followsLayout          bool
}

// WithSteps is s with another length, and the warnings that suit it.
func (s *Scenario) WithSteps(steps int) *Scenario {
	other := *s
	other.Steps, other.Warnings = steps, slices.Clone(s.standing)
	other.Warnings = append(other.Warnings, other.warningsOfRun()...)
	other.Comparisons = nil
	for _, listed := range s.Comparisons {
		longer := *listed.Scenario
		longer.Steps = steps
		other.Comparisons = append(other.Comparisons, Comparison{listed.Name, &longer})
	}
	return &other
}
