package approximation

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/dense"
	"hearsay/core/base/vec"
	"hearsay/core/base/wording"
	"hearsay/core/model/problem/internal/euclid"
	"hearsay/core/model/stream"
	"hearsay/core/model/theory"
)

// Caveat implements [problem.Cautious]: a "truth" that hₖ does not tend to makes every error mislead.
func (m *model) Caveat(noise *stream.NoiseModel, silent []bool) string {
	if !m.truthGiven {
		return ""
	}
	if limit, _ := m.limit(noise, silent); limit.Status == theory.Fails {
		return limit.Reason + " The error is measured from it, and will not tend to 0."
	}
	return ""
}

// limit says whether hₖ can tend to the truth. That is in doubt if the file gives one, or a bias
// is heard. On a graph all nodes tend to it exactly when it solves Ah = b for each that is heard.
func (m *model) limit(noise *stream.NoiseModel, silent []bool) (_ theory.Condition, doubtful bool) {
	heard := theory.Heard(m.nodes, silent, nil)
	biased := slices.ContainsFunc(heard, func(node int) bool { return noise.Laws[node].Bias != 0 })
	f := m.source.facts()
	if m.truthGiven && f.meanA.Rows > 0 && f.meanB == nil {
		return theory.Limit.Undecided(`The mean of bₖ is not known, so "truth" cannot be compared with A⁻¹b.`), true
	}
	if !m.truthGiven && !biased || heard == nil || m.traits.Truth == nil || !f.solvable() {
		return theory.Condition{}, false
	}
	unbiased, perBias := dense.Solve(f.meanA, f.meanB), make([]float64, f.dim)
	_, centred := m.source.(*filter) // its noise is multiplied by Y, whose mean is 0
	if biased && !centred {
		perBias = dense.Solve(f.meanA, slices.Repeat([]float64{1}, f.dim))
	}
	if unbiased == nil || perBias == nil {
		return theory.Limit.Undecided("A is too near a singular matrix to work out A⁻¹b."), true
	}
	astray := slices.DeleteFunc(heard, func(node int) bool {
		own := slices.Clone(unbiased)
		vec.AddScaled(own, noise.Laws[node].Bias, perBias)
		return m.isTruth(own)
	})
	switch {
	case len(astray) == 0 && biased && centred:
		return theory.Limit.Holding("The series has mean 0, so the bias adds nothing to the mean of bₖ, and A⁻¹b is the truth."), true
	case len(astray) == 0:
		return theory.Limit.Holding(`"truth" is A⁻¹b, to six digits.`), true
	case m.isTruth(unbiased):
		return theory.Limit.Failing("The bias of %s shifts the mean of bₖ, so hₖ does not tend to the truth.", theory.NameNodes(astray)), true
	}
	gap := floats.SubTo(make([]float64, f.dim), unbiased, m.traits.Truth)
	i := floats.MaxIdx(floats.MulTo(gap, gap, gap))
	return theory.Limit.Failing(`"truth" is not A⁻¹b: it has %s = %s, and A⁻¹b has %s.`,
		m.traits.Space.Names[i], wording.Exact(m.traits.Truth[i]), wording.Exact(wording.Round(unbiased[i], 7))), true
}

// isTruth reports whether h is the truth, which a file may give to seven digits.
func (m *model) isTruth(h []float64) bool {
	return floats.Distance(h, m.traits.Truth, math.Inf(1)) <= slack*dense.Peak(h)
}

// solvable reports whether both running means have known limits, with an A of full rank.
func (f *facts) solvable() bool {
	return f.meanA.Rows > 0 && f.meanB != nil && euclid.NewSpan(f.dim, f.meanA).Rank() == f.dim
}
