package scenario

import (
	"fmt"
	"hash/fnv"

	"github.com/tidwall/pretty"

	"hearsay/core/base/field"
	"hearsay/core/model/network"
	"hearsay/core/model/problem"
	"hearsay/core/model/stream"
	"hearsay/core/model/theory"
)

// Read reads a scenario, or a node-link graph alone. The error, if any, is a [*field.Error].
func Read(file []byte) (*Scenario, error) { return field.Read(file, ReadValue) }

// ReadValue reads a scenario that may stand inside another file.
func ReadValue(root field.Value) *Scenario { return parse(root, nil).build() }

// ReadAfter is [Read] for a file that is much like an earlier one, which may be nil. The result is
// the same, but the graph, problem and basis are not built again where they have not changed.
func ReadAfter(before *Scenario, file []byte) (*Scenario, error) {
	return field.Read(file, func(root field.Value) *Scenario { return parse(root, before).build() })
}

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

// draft is a scenario that has been parsed. It lacks its problem, gains and warnings, which take
// bases, matrices and spectra to work out.
type draft struct {
	*Scenario
	before  *Scenario // nil if there is none
	top     field.Object
	section field.Value // of the problem
	problem problem.Draft
	gains   []field.Value // per phase
	truths  []field.Value // per event
}

func parse(root field.Value, before *Scenario) *draft {
	if !root.IsObject() {
		root.Expected(`a scenario: an object with a "problem"`)
	}
	if network.IsNodeLink(root) {
		top := root.Pick()
		d := parseSections(top, root, problemKey.At(top).Or(exampleProblem), before)
		for _, key := range []string{"seed", "steps", "noise", "gains", "events", "learner"} {
			if root.Key(key).Exists() {
				d.standing = append(d.standing, warningf(`%q has no effect in a graph file; write a scenario, with this file as its "graph".`, key))
			}
		}
		return d
	}
	versionKey.Peek(root).RefuseNewer("file", Version)
	top := fileKey.Read(root)
	return parseSections(top, graphKey.At(top), problemKey.At(top), before)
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

func parseSections(top field.Object, graph, section field.Value, before *Scenario) *draft {
	schemaKey.Or(top, "")
	versionKey.In(top)
	s := &Scenario{
		Title:       titleKey.Or(top, ""),
		Description: descriptionKey.Or(top, ""),
		Seed:        int64(seedKey.In(top)),
		Steps:       stepsKey.In(top),
		Knobs:       readKnobs(knobsKey.At(top)),
		clock:       readClock(top),
	}
	var family problem.Family
	s.Family, family = families.Type(section)
	s.Task, s.NodesAreFixed = family.Task, family.Nodes(section) > 0
	if !graph.Exists() {
		graph = graph.Or(defaultGraph(family, section))
	}
	d := &draft{Scenario: s, before: before, top: top, section: section}
	d.readGraph(graph)
	noise := noiseKey.At(top)
	first := Phase{Noise: stream.ReadNoise(noise, s.Graph.Nodes), Edges: s.Graph.Edges, Silent: make([]bool, s.Graph.Nodes), noiseHash: hash(noise)}
	d.readProblem(family)
	d.gains, d.truths = s.readPhases(first, gainsKey.At(top), eventsKey.At(top))
	return d
}

// readGraph keeps the graph from before if it can, and with it the layout.
func (d *draft) readGraph(graph field.Value) {
	if d.graphHash = hash(graph); d.before != nil && d.before.graphHash == d.graphHash && d.before.Seed == d.Seed {
		d.Graph = d.before.Graph
	} else {
		d.Graph = network.Read(graph, d.Seed)
	}
}

// readProblem keeps the problem from before if its section, and what it takes from the graph, are the same.
func (d *draft) readProblem(family problem.Family) {
	old := d.before
	if d.problemHash = hash(d.section); old != nil && old.problemHash == d.problemHash &&
		(old.Graph == d.Graph || old.Graph.Nodes == d.Graph.Nodes && !old.followsLayout) {
		d.Problem, d.followsLayout = old.Problem, old.followsLayout
		return
	}
	d.problem = family.Read(d.section.Object(families.Keys(d.Family)...), d.Graph)
	d.followsLayout = d.problem.FollowsLayout
}

// build finishes the scenario.
func (d *draft) build() *Scenario {
	s, top := d.Scenario, d.top
	if s.Problem == nil {
		var before problem.Problem
		if d.before != nil {
			before = d.before.Problem
		}
		s.Problem = d.problem.Build(before)
	}
	traits := s.Problem.Traits()
	problem.CheckSize(d.section, traits.RunValues(s.Graph.Nodes))
	if traits.Recorded && !traits.Endless && !stepsKey.Given(top) {
		s.Steps = traits.Steps
	}
	s.setTruths(d.truths)
	s.readMethod(top)
	s.setCeilings()
	s.followGains()
	for i, section := range d.gains {
		requireFinite(section, s.Phases[i].Gains)
	}
	if err := s.checkMethod(); err != nil {
		s.methodPlace(top).Failf("%v", err)
	}
	s.readComparisons(comparisonsKey.In(top))
	s.standing = append(s.standing, s.idleFlaws()...)
	if traits.Recorded && noiseKey.Given(top) {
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

// defaultGraph is a ring with as many nodes as the problem implies, or else ten.
func defaultGraph(family problem.Family, section field.Value) string {
	nodes := family.Nodes(section)
	if nodes > network.MaxNodes {
		section.Failf("the problem has data for %d nodes, past the limit of %d", nodes, network.MaxNodes)
	}
	if nodes == 0 {
		return `{"type": "ring"}`
	}
	return DefaultGraph(nodes)
}

// DefaultGraph is the "graph" that a file with so many nodes implies.
func DefaultGraph(nodes int) string { return fmt.Sprintf(`{"type": "ring", "nodes": %d}`, nodes) }

// hash tells sections apart, whatever their spacing.
func hash(v field.Value) uint64 {
	sum := fnv.New64a()
	_, _ = sum.Write(pretty.UglyInPlace([]byte(v.Raw()))) // a hash never fails to write
	return sum.Sum64()
}
