// Package scenario reads a scenario file: a graph, a problem, noise, gains and events.
// A run is a pure function of a scenario and a step.
package scenario

import (
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/tidwall/pretty"

	"hearsay/core/base/field"
	"hearsay/core/model/network"
	"hearsay/core/model/problem"
	"hearsay/core/model/problem/approximation"
	"hearsay/core/model/problem/linear"
	"hearsay/core/model/problem/operator"
	"hearsay/core/model/problem/regression"
	"hearsay/core/model/stream"
)

// The newest format that this release reads, and the limits of that format.
const (
	Version  = 1
	MaxSteps = 1_000_000_000
	MaxSeed  = field.MaxWhole
)

// families maps each "type" of problem to its reader.
var families = map[string]problem.Family{
	"kernel":        regression.Family,
	"linear":        linear.Family,
	"operator":      operator.Family,
	"approximation": approximation.Family,
}

// Scenario is a file that has been read and found valid. It never changes.
type Scenario struct {
	Title, Description string
	Family             string
	Seed               int64
	Steps              int
	Graph              *network.Graph
	Problem            problem.Problem
	LinkFailure        float64 // the chance that a link is down at a step
	Phases             []Phase // by step; the first is the file before any event
	Warnings           []Warning

	standing    []Warning          // the warnings that hold at any length
	slowest     *problem.Direction // nil if not known
	problemHash uint64
}

// Read reads a scenario, or a node-link graph alone. The error, if any, is a [*field.Error].
func Read(file []byte) (*Scenario, error) { return field.Read(file, ReadValue) }

// ReadValue reads a scenario that may stand inside another file.
func ReadValue(root field.Value) *Scenario {
	if !root.IsObject() {
		root.Expected(`a scenario: an object with a "problem"`)
	}
	if network.IsNodeLink(root) {
		top := root.Pick()
		s := read(top, root, problemKey.At(top).Or(exampleProblem))
		for _, key := range []string{"seed", "steps", "noise", "gains", "events"} {
			if root.Pick(key).Has(key) {
				s.standing = append(s.standing, warningf(`%q has no effect in a graph file; write a scenario, with this file as its "graph".`, key))
			}
		}
		return s.WithSteps(s.Steps)
	}
	versionKey.Peek(root).RefuseNewer("file", Version)
	top := fileKey.Read(root)
	return read(top, graphKey.At(top), problemKey.At(top))
}

// exampleProblem is what a graph learns when it comes without a scenario.
const exampleProblem = `{
    "type": "kernel",
    "domain": [-2, 4],
    "kernel": { "type": "gaussian", "width": 1 },
    "truth": "exp(-(x-1)^2) - 0.7*exp(-(x+0.8)^2) + 0.5*exp(-(x-3)^2)",
    "inputs": { "type": "windows" }
  }`

// Wrap is the text of the scenario that [Read] makes of a node-link graph alone.
func Wrap(graph string) string {
	return fmt.Sprintf("{\n  \"problem\": %s,\n  \"graph\": %s\n}\n", exampleProblem, graph)
}

func read(top field.Object, graph, section field.Value) *Scenario {
	schemaKey.Or(top, "")
	versionKey.In(top)
	s := &Scenario{
		Title:       titleKey.Or(top, ""),
		Description: descriptionKey.Or(top, ""),
		Seed:        int64(seedKey.In(top)),
		Steps:       stepsKey.In(top),
		LinkFailure: failureKey.In(linksKey.In(top)),
	}
	var family problem.Family
	s.Family, family = field.Type(section, families)
	if !graph.Exists() {
		graph = graph.Or(defaultGraph(family, section))
	}
	s.Graph = network.Read(graph, s.Seed)
	noise := noiseKey.At(top)
	first := Phase{Noise: stream.ReadNoise(noise, s.Graph.Nodes), Edges: s.Graph.Edges, Silent: make([]bool, s.Graph.Nodes), noiseHash: hash(noise)}
	s.Problem, s.problemHash = family.Read(section, s.Graph), hash(section)

	traits := s.Problem.Traits()
	problem.CheckSize(section, problem.RunValues(s.Graph.Nodes, traits.Dim, traits.Space.Size())+float64(traits.Bytes/8))
	if traits.Recorded && !traits.Endless && !stepsKey.Given(top) {
		s.Steps = traits.Steps
	}
	s.readPhases(first, gainsKey.At(top), eventsKey.At(top))
	if traits.Recorded && noise.Exists() {
		s.standing = append(s.standing, warningf(`"noise" has no effect here: it is added to generated observations, and these come from the file.`))
	}
	if conditioned, ok := s.Problem.(problem.Conditioned); ok {
		s.slowest = conditioned.Slowest()
	}
	if cautious, ok := s.Problem.(problem.Cautious); ok {
		last := s.PhaseAt(MaxSteps)
		if caveat := cautious.Caveat(last.Noise, last.Silent); caveat != "" {
			s.standing = append(s.standing, Warning{Text: caveat})
		}
	}
	return s.WithSteps(s.Steps)
}

// WithSteps is s with another length, and the warnings that suit it.
func (s *Scenario) WithSteps(steps int) *Scenario {
	other := *s
	other.Steps, other.Warnings = steps, slices.Clone(s.standing)
	other.Warnings = append(other.Warnings, other.warningsOfRun()...)
	return &other
}

// defaultGraph is a ring with as many nodes as the problem implies, or else ten.
func defaultGraph(family problem.Family, section field.Value) string {
	nodes := family.Nodes(section)
	if nodes > network.MaxNodes {
		section.Failf("the problem has data for %d nodes, past the limit of %d", nodes, network.MaxNodes)
	}
	if nodes == 0 {
		return `{"type": "ring"}`
	}
	return fmt.Sprintf(`{"type": "ring", "nodes": %d}`, nodes)
}

// hash tells sections apart, whatever their spacing.
func hash(v field.Value) uint64 {
	sum := fnv.New64a()
	_, _ = sum.Write(pretty.UglyInPlace([]byte(v.Raw()))) // a hash never fails to write
	return sum.Sum64()
}
