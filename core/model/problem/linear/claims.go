package linear

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/wording"
	"hearsay/core/model/problem/internal/euclid"
	"hearsay/core/model/stream"
	"hearsay/core/model/theory"
)

// boundedMoments ends the reason for a bounded H. Large constant gains break (4.10) whatever H is.
const boundedMoments = "which gives (4.9) and, for shrinking gains, (4.10)."

type verdict theory.NodeExcitation

// properties are what a source knows of its own law.
type properties struct {
	bounded verdict // (4.9) and (4.10)
	// stationary is the half of (4.8) that is about time: the verdict if every direction is seen.
	stationary verdict
	isotropic  bool // every node's M is the identity, given without its entries
}

// Claims puts a window of 1 under Li and Zhang. A longer one uses each noise several times, which
// their Assumption 4.2 rules out and Kouritzin's first Remark allows.
func (m *model) Claims(_ *stream.NoiseModel, silent []bool) theory.Claims {
	p := m.source.properties()
	bounded, inSpace, excited := theory.OperatorBounded, theory.TruthInSpace, theory.Excited
	if m.window > 1 {
		bounded, inSpace, excited = euclid.Semidefinite, euclid.LimitInSpace, euclid.MeanOfA
		p.bounded = verdict{theory.Holds, "Each Aₖ is an average of matrices HᵀH, so it is symmetric and positive semidefinite; it need not be bounded."}
		if !m.traits.Recorded {
			p.stationary = verdict{Status: theory.Holds} // every generated source obeys the strong law
		}
	}
	joint, excitation := m.excitation(silent, p)
	return theory.Claims{
		Kouritzin: m.window > 1,
		Conditions: []theory.Condition{
			bounded.With(p.bounded.Status, p.bounded.Reason),
			inSpace.Holding("f₀ is a vector with %s.", wording.Count(m.traits.Dim, "component")),
			excited.With(joint.Status, joint.Reason),
		},
		Excitation: excitation,
	}
}

// excitation decides whether ΣE[HᵀH] is positive definite, for each node and for all together.
func (m *model) excitation(silent []bool, p properties) (verdict, *theory.Excitation) {
	n := m.traits.Dim
	result := &theory.Excitation{Nodes: make([]theory.NodeExcitation, m.nodes)}
	var matrices []euclid.Matrix // one that the nodes share is taken once
	var weights []float64
	var alone verdict
	spanOf := func(matrices ...euclid.Matrix) *euclid.Span {
		if p.isotropic && len(matrices) > 0 {
			return euclid.FullSpan(n)
		}
		return euclid.NewSpan(n, matrices...)
	}
	for node := range m.nodes {
		c, h := m.source.mean(node)
		if c == 0 || h.Rows == 0 || node < len(silent) && silent[node] {
			result.Nodes[node] = euclid.Blind
			continue
		}
		if last := len(matrices) - 1; last >= 0 && (p.isotropic || &matrices[last].Data[0] == &h.Data[0]) {
			weights[last] += c
		} else {
			matrices, weights = append(matrices, h), append(weights, c)
			alone = judge(spanOf(h), n, "Alone it sees", p.stationary)
		}
		result.Nodes[node] = theory.NodeExcitation(alone)
	}

	span := spanOf(matrices...)
	joint := judge(span, n, "Together the nodes see", p.stationary)
	if result.Unseen = span.Unseen(m.traits.Space.Names); len(result.Unseen) > 0 {
		joint.Reason = fmt.Sprintf("No reading depends on %s: together the nodes see %d of %s.",
			wording.List(result.Unseen), span.Rank(), wording.Count(n, "direction"))
	}
	if p.isotropic {
		result.Spectrum = slices.Repeat([]float64{floats.Sum(weights)}, n)
	} else if n <= euclid.MaxSpectrum {
		sum := euclid.Zeros(n, n)
		for i, h := range matrices {
			sum.AddGram(weights[i], h)
		}
		result.Spectrum = span.Spectrum(sum)
	}
	if joint.Status == theory.Holds {
		joint.Reason = fmt.Sprintf("Together the nodes see %s%s.", all(n), euclid.WordSpectrum(result.Spectrum, "ΣE[HᵀH]"))
	}
	return joint, result
}

func judge(span *euclid.Span, n int, sees string, stationary verdict) verdict {
	switch status := span.Status(); {
	case status == theory.Fails:
		return verdict{status, fmt.Sprintf("%s %d of %s.", sees, span.Rank(), wording.Count(n, "direction"))}
	case status == theory.Unknown:
		return verdict{status, fmt.Sprintf("%s at least %d of %d directions; the rest are too faint or too many to decide.", sees, span.Rank(), n)}
	case stationary.Status != theory.Holds:
		return stationary
	}
	return verdict{theory.Holds, fmt.Sprintf("%s %s.", sees, all(n))}
}

func all(n int) string {
	if n == 1 {
		return "the one direction"
	}
	return fmt.Sprintf("all %d directions", n)
}
