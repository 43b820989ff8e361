// Package approximation is Kouritzin's linear stochastic approximation (1.1),
//
//	hₖ₊₁ = hₖ + (bₖ − Aₖhₖ)/k,
//
// as recursion (3.6) with the innovation b − Ah. His k is the step plus one.
package approximation

import (
	"slices"

	"hearsay/core/base/dense"
	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/network"
	"hearsay/core/model/problem"
	"hearsay/core/model/problem/internal/euclid"
	"hearsay/core/model/stream"
)

// Family reads problems of type "approximation".
var Family = problem.Family{Forms: forms, Task: "solving Ah = b", Nodes: func(field.Value) int { return 1 }, Read: read}

var forms = []key.Key[field.Object]{
	form("formulas", "h ← h + (bₖ − Aₖh)/k, with Aₖ and bₖ as formulas in k.", aKey, bKey).Fresh("graph"),
	form("filter", "The adaptive filter of his first Remark, which learns to predict an autoregressive series.", filterKey).Fresh("graph"),
	form("recorded", "h ← h + (bₖ − Aₖh)/k, with Aₖ and bₖ from the file.", dataKey).Show(key.IfGiven),
}

func form(title, help string, source ...key.Any) key.Key[field.Object] {
	return key.Object("approximation", "Kouritzin: "+title, help, key.Set(source), problem.InitialVectorKey, truthKey, euclid.NamesKey)
}

var truthKey = key.Vector.As("truth", "Limit", "Left out, it is found from the means of A and b where they are known.").NoCarry()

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
	bound  float64      // sup ‖Aₖ‖, or a high estimate
	meanA  dense.Matrix // the limit of the running mean; without rows if not known
	meanB  []float64    // likewise; nil if not known
	steps  int          // of a record
	stored float64      // numbers that the source holds
	each   float64      // numbers that a run holds for each node

	typicalA  dense.Matrix // meanA, or else the mean of a sample
	overshoot float64      // about the most by which the gain 1/k multiplies the error; 0 if it never does
}

// model is an approximation problem.
type model struct {
	problem.Vectors
	traits     problem.Traits
	source     source
	nodes      int
	traced     []entry
	spectrum   []float64 // of a typical A
	truthGiven bool      // by the file; otherwise it is A⁻¹b
}

func read(o field.Object, graph *network.Graph) problem.Draft {
	m := &model{source: readSource(o), nodes: graph.Nodes}
	m.Of = &m.traits
	f := m.source.facts()
	values := f.stored + f.each*float64(m.nodes)
	euclid.CheckSize(o.Value, m.nodes, f.dim, values)
	m.traits = problem.Traits{
		Dim:       f.dim,
		TruthName: "limit",
		Space:     euclid.ReadSpace(euclid.NamesKey.In(o), f.dim, "h"),
		Bound:     f.bound,
		Recorded:  dataKey.Given(o),
		Steps:     f.steps,
		Bytes:     8 * int(values),
	}
	m.traits.Initial = problem.ReadInitial(problem.InitialVectorKey.At(o), m, m.nodes)
	if m.truthGiven = truthKey.Given(o); m.truthGiven {
		m.traits.Truth, m.traits.TruthName = truthKey.In(o).Numbers(f.dim), "given truth"
	}
	return problem.Draft{Build: m.build}
}

func (m *model) build(problem.Problem) problem.Problem {
	f := m.source.facts()
	m.spectrum = eigenvalues(f.typicalA)
	m.traits.Gain = new(chooseGain(f, m.spectrum))
	if !m.truthGiven && f.solvable() {
		m.traits.Truth = dense.Solve(f.meanA, f.meanB)
	}
	m.traits.Coordinates = m.traits.Truth
	m.traced, m.traits.Traces = chooseTraces(f)
	return m
}

func readSource(o field.Object) source {
	terms := aKey.At(o)
	if !terms.Exists() {
		terms = bKey.At(o)
	}
	given := slices.DeleteFunc([]field.Value{dataKey.At(o), filterKey.At(o), terms}, func(v field.Value) bool { return !v.Exists() })
	const choice = `recorded "data", formulas "A" and "b", or an adaptive "filter"`
	switch {
	case len(given) == 0:
		o.Failf("Aₖ and bₖ are missing; give %s", choice)
	case len(given) > 1:
		given[1].Failf("Aₖ and bₖ are given twice; keep one of %s", choice)
	case dataKey.Given(o):
		return readRecord(dataKey.In(o))
	case filterKey.Given(o):
		return readFilter(filterKey.In(o))
	}
	return readFormulas(aKey.In(o), bKey.In(o))
}
