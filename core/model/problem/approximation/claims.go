package approximation

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/dense"
	"hearsay/core/base/wording"
	"hearsay/core/model/problem/internal/euclid"
	"hearsay/core/model/stream"
	"hearsay/core/model/theory"
)

// judgement is a source's verdicts on the hypotheses of Proposition 1.
type judgement struct {
	semidefinite, meanA, meanB theory.Condition
	spectrum                   []float64
	unseen                     []string
}

// judgeMean decides whether mean, the limit of the running mean of Aₖ, is positive definite.
func (j *judgement) judgeMean(mean dense.Matrix, span *euclid.Span, names []string) {
	if mean.Rows <= euclid.MaxSpectrum {
		j.spectrum = span.Spectrum(mean)
	}
	switch j.unseen = span.Unseen(names); span.Status() {
	case theory.Holds:
		j.meanA = theory.MeanOfA.Holding("The running mean of Aₖ tends to a positive definite A%s.", euclid.WordSpectrum(j.spectrum, "A"))
	case theory.Fails:
		j.meanA = theory.MeanOfA.Failing("The mean of Aₖ is singular: it does not see %s.", wording.List(j.unseen))
	default:
		j.meanA = theory.MeanOfA.Undecided("The mean of Aₖ is too near a singular matrix, or too large, to decide.")
	}
}

// Claims are Kouritzin's hypotheses. On a graph they are about the nodes' estimates stacked into
// one vector, whose A is definite if the graph is connected and one node's A is.
func (m *model) Claims(noise *stream.NoiseModel, silent []bool) theory.Claims {
	j := m.source.judge(m.traits.Space.Names)
	heard := theory.Heard(m.nodes, silent, nil)
	excitation := &theory.Excitation{Spectrum: j.spectrum, Unseen: append([]string{}, j.unseen...)}
	excitation.Nodes = slices.Repeat([]theory.NodeExcitation{euclid.Blind}, m.nodes)
	for _, node := range heard {
		excitation.Nodes[node] = theory.NodeExcitation{Status: j.meanA.Status, Reason: j.meanA.Reason}
	}
	floats.Scale(float64(len(heard)), excitation.Spectrum)
	if heard == nil {
		j.semidefinite = theory.Semidefinite.Holding("Every sensor ends silent, so Aₖ is 0.")
		j.meanA = theory.MeanOfA.Failing("Every sensor ends silent, so the mean of Aₖ tends to 0.")
		j.meanB = theory.MeanOfB.Holding("Every sensor ends silent, so the mean of bₖ tends to 0.")
		excitation.Unseen = slices.Clone(m.traits.Space.Names)
	}
	conditions := []theory.Condition{j.semidefinite, j.meanA, j.meanB}
	if limit, doubtful := m.limit(noise, silent); doubtful {
		conditions = append(conditions, limit)
	}
	return theory.Claims{Kouritzin: true, Conditions: conditions, Excitation: excitation}
}
