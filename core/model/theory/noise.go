package theory

import (
	"math"

	"hearsay/core/base/wording"
	"hearsay/core/model/stream"
)

// noise decides Assumptions 4.1 and 4.2, or for Kouritzin the law of large numbers. Noise and
// operators are independent by construction, as each has its own random stream.
func (s Setting) noise() Condition {
	hypothesis := fairNoise
	if s.Claims.Kouritzin {
		hypothesis = averagingNoise
	}
	if s.Recorded {
		return hypothesis.Undecided("The observations are recorded, so the law of their noise is not known.")
	}
	final := len(s.Noise) - 1
	if biased := s.nodesWhere(final, func(law stream.Law) bool { return law.Bias != 0 }); biased != nil {
		if len(biased) > 1 {
			return hypothesis.Failing("The noise of %s has a bias, so its mean is not 0.", nameNodes(biased))
		}
		return hypothesis.Failing("The noise of %s has mean %s, not 0.", nameNodes(biased), wording.Figure(s.Noise[final].Laws[biased[0]].Bias))
	}
	if s.Claims.Kouritzin {
		if s.nodesWhere(final, func(law stream.Law) bool { return !law.HasMean() }) != nil {
			return hypothesis.Failing("Student noise with 1 degree of freedom has no mean, so its running mean never settles.")
		}
		return hypothesis.Holding("The noise has mean 0 given the past, and obeys the strong law of large numbers.")
	}
	// A spell of bias is forgotten, but a spell of infinite variance stays in the mean square.
	for phase := range s.Noise {
		if wild := s.nodesWhere(phase, func(law stream.Law) bool { return math.IsInf(law.VarianceBound(), 1) }); wild != nil {
			when := ""
			if phase < final && s.Noise[phase] != s.Noise[final] {
				when = " for part of the run"
			}
			return hypothesis.Failing("The noise of %s has infinite variance%s: Student noise needs more than 2 degrees of freedom.", nameNodes(wild), when)
		}
	}
	bound := 0.0
	for _, node := range s.nodesWhere(final, func(stream.Law) bool { return true }) {
		bound = max(bound, s.Noise[final].Laws[node].VarianceBound())
	}
	if bound == 0 {
		return hypothesis.Holding("The observations carry no noise in the long run.")
	}
	return hypothesis.Holding("The noise is independent of what is measured and, given the past, has mean 0 and variance at most %s.", wording.Figure(bound))
}

// nodesWhere lists the nodes whose noise in a phase passes test, less those that end silent.
func (s Setting) nodesWhere(phase int, test func(stream.Law) bool) (nodes []int) {
	for node, law := range s.Noise[phase].Laws {
		unheard := phase == len(s.Noise)-1 && node < len(s.Silent) && s.Silent[node]
		if !unheard && test(law) {
			nodes = append(nodes, node)
		}
	}
	return nodes
}
