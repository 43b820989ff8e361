// Package approximation is Kouritzin's linear stochastic approximation (1.1),
//
//	hₖ₊₁ = hₖ + (bₖ − Aₖhₖ)/k,
//
// as recursion (3.6) with the innovation b − Ah. His k is the step plus one.
package approximation

import (
	"hearsay/core/base/field"
	"hearsay/core/model/network"
	"hearsay/core/model/problem"
	"hearsay/core/model/problem/internal/euclid"
	"hearsay/core/model/stream"
)

// Family reads problems of type "approximation".
var Family = problem.Family{Nodes: func(field.Value) int { return 1 }, Read: read}

// source is where Aₖ and bₖ come from.
type source interface {
	facts() *facts
	open(seed int64, noise *stream.Noise, nodes int) feed
	// judge gives the verdicts of Proposition 1.
	judge(names []string) judgement
}

// facts are what a source knows from the file alone.
type facts struct {
	dim    int
	bound  float64       // sup ‖Aₖ‖, or a high estimate
	meanA  euclid.Matrix // the limit of the running mean; without rows if not known
	meanB  []float64     // likewise; nil if not known
	steps  int           // of a record
	stored float64       // numbers that the source holds
	each   float64       // numbers that a run holds for each node

	typicalA  euclid.Matrix // meanA, or else the mean of a sample
	overshoot float64       // about the most by which the gain 1/k multiplies the error; 0 if it never does
}

// model is an approximation problem.
type model struct {
	traits     problem.Traits
	source     source
	nodes      int
	traced     []entry
	spectrum   []float64 // of a typical A
	truthGiven bool      // by the file; otherwise it is A⁻¹b
}

func read(section field.Value, graph *network.Graph) problem.Problem {
	o := section.Object("type", "initial", "truth", "names", "data", "A", "b", "filter")
	m := &model{source: readSource(o), nodes: graph.Nodes}
	f := m.source.facts()
	values := f.stored + f.each*float64(m.nodes)
	euclid.CheckSize(section, m.nodes, f.dim, values)
	m.spectrum = eigenvalues(f.typicalA)
	own := chooseGain(f, m.spectrum)
	m.traits = problem.Traits{
		Dim:      f.dim,
		IsLimit:  true,
		Space:    euclid.ReadSpace(o.Get("names"), f.dim, "h"),
		Bound:    f.bound,
		Gain:     &own,
		Recorded: o.Has("data"),
		Steps:    f.steps,
		Bytes:    8 * int(values),
	}
	if o.Has("initial") {
		m.traits.Initial = o.Get("initial").Numbers(f.dim)
	}
	if m.truthGiven = o.Has("truth"); m.truthGiven {
		m.traits.Truth = o.Get("truth").Numbers(f.dim)
	} else if f.solvable() {
		m.traits.Truth = euclid.Solve(f.meanA, f.meanB)
	}
	m.traits.Coordinates = m.traits.Truth
	m.traced, m.traits.Traces = chooseTraces(f)
	return m
}

func readSource(o field.Object) source {
	var given []field.Value
	for _, key := range []string{"data", "filter", "A", "b"} {
		if o.Has(key) && (key != "b" || !o.Has("A")) {
			given = append(given, o.Get(key))
		}
	}
	const choice = `recorded "data", formulas "A" and "b", or an adaptive "filter"`
	switch {
	case len(given) == 0:
		o.Failf("Aₖ and bₖ are missing; give %s", choice)
	case len(given) > 1:
		given[1].Failf("Aₖ and bₖ are given twice; keep one of %s", choice)
	case o.Has("data"):
		return readRecord(o.Get("data"))
	case o.Has("filter"):
		return readFilter(o.Get("filter"))
	}
	return readFormulas(o.Get("A"), o.Get("b"))
}

func (m *model) Traits() *problem.Traits { return &m.traits }

func (m *model) Read(dst, f []float64) { copy(dst, f) }
