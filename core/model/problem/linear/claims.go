package linear

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/dense"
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
	centred    bool // E[H] = 0
}

// Claims puts a window of 1 under Li and Zhang. A longer one uses each noise several times, which
// their Assumption 4.2 rules out and Kouritzin's first Remark allows.
func (m *model) Claims(noise *stream.NoiseModel, silent []bool) theory.Claims {
	p := m.source.properties()
	claims := theory.Claims{Kouritzin: m.window > 1, Sensorless: m.sensorless()}
	heard := theory.Heard(m.nodes, silent, claims.Sensorless)
	if claims.Kouritzin && !m.traits.Recorded {
		p.stationary = verdict{Status: theory.Holds} // every generated source obeys the strong law
	}
	var joint verdict
	joint, claims.Excitation = m.excitation(heard, p)
	if claims.Kouritzin {
		claims.Conditions = append([]theory.Condition{
			theory.Semidefinite.Holding("Each Aₖ is an average of matrices HᵀH, so it is symmetric and positive semidefinite; it need not be bounded."),
			theory.MeanOfA.With(joint.Status, joint.Reason),
		}, m.limit(noise, heard, p.centred)...)
		return claims
	}
	if heard == nil {
		p.bounded = verdict{theory.Holds, "No node observes anything in the long run, so every H is 0."}
	}
	claims.Conditions = []theory.Condition{
		theory.OperatorBounded.With(p.bounded.Status, p.bounded.Reason),
		theory.TruthInSpace.Holding("f₀ is a vector with %s.", wording.Count(m.traits.Dim, "component")),
		theory.Excited.With(joint.Status, joint.Reason),
	}
	return claims
}

// sensorless marks the nodes whose H is absent, zero or never available.
func (m *model) sensorless() []bool {
	marks, isotropic := make([]bool, m.nodes), m.source.properties().isotropic
	for node := range marks {
		c, h := m.source.mean(node)
		marks[node] = c == 0 || h.Rows == 0 || !isotropic && !slices.ContainsFunc(h.Data, func(x float64) bool { return x != 0 })
	}
	return marks
}

// limit says whether A⁻¹b is f₀, if any noise that is heard has a bias. A bias β adds β·E[H]ᵀ1 to
// the mean of a node's bₖ, and A is definite, so the limit moves unless each of these is 0.
func (m *model) limit(noise *stream.NoiseModel, heard []int, centred bool) []theory.Condition {
	biased := slices.DeleteFunc(slices.Clone(heard), func(node int) bool { return noise.Laws[node].Bias == 0 })
	if m.traits.Recorded || len(biased) == 0 {
		return nil
	}
	if centred {
		return []theory.Condition{theory.Limit.Holding("The regressors have mean 0, so the bias adds nothing to the mean of bₖ, and A⁻¹b is f₀.")}
	}
	harmful := slices.DeleteFunc(biased, func(node int) bool {
		_, h := m.source.mean(node)
		return columnsCancel(h)
	})
	if len(harmful) == 0 {
		return []theory.Condition{theory.Limit.Holding("Each column of a biased sensor’s H sums to 0, so the bias cancels, and A⁻¹b is f₀.")}
	}
	return []theory.Condition{theory.Limit.Failing("The bias of %s shifts the mean of bₖ, so A⁻¹b is not f₀.", theory.NameNodes(harmful))}
}

// columnsCancel reports whether Hᵀ1 = 0, to within the rounding of the sums.
func columnsCancel(h dense.Matrix) bool {
	for j := range h.Cols {
		var sum, size float64
		for i := range h.Rows {
			sum, size = sum+h.Row(i)[j], size+math.Abs(h.Row(i)[j])
		}
		if math.Abs(sum) > 1e-15*size {
			return false
		}
	}
	return true
}

// excitation decides whether ΣE[HᵀH] is positive definite, for each node and for all together.
func (m *model) excitation(heard []int, p properties) (verdict, *theory.Excitation) {
	n := m.traits.Dim
	result := &theory.Excitation{Nodes: slices.Repeat([]theory.NodeExcitation{euclid.Blind}, m.nodes)}
	var matrices []dense.Matrix // one that the nodes share is taken once
	var weights []float64
	var alone verdict
	spanOf := func(matrices ...dense.Matrix) *euclid.Span {
		if p.isotropic && len(matrices) > 0 {
			return euclid.FullSpan(n)
		}
		return euclid.NewSpan(n, matrices...)
	}
	for _, node := range heard {
		c, h := m.source.mean(node)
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
		sum := dense.Zeros(n, n)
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
