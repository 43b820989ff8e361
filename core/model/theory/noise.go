package theory

import (
	"math"

	"hearsay/core/base/wording"
	"hearsay/core/model/stream"
)

// fairNoise decides Assumptions 4.1 and 4.2. Noise and operators are independent by construction,
// as each has its own random stream.
func (s Setting) fairNoise() Condition {
	if s.Recorded {
		return fairNoise.Undecided("The observations are recorded, so the law of their noise is not known.")
	}
	final := len(s.Noise) - 1
	if biased := s.nodesWhere(final, func(law stream.Law) bool { return law.Bias != 0 }); biased != nil {
		if len(biased) > 1 {
			return fairNoise.Failing("The noise of %s has a bias, so its mean is not 0.", NameNodes(biased))
		}
		return fairNoise.Failing("The noise of %s has mean %s, not 0.", NameNodes(biased), wording.Figure(s.Noise[final].Laws[biased[0]].Bias))
	}
	// A spell of bias is forgotten, but a spell of infinite variance stays in the mean square.
	for phase := range s.Noise {
		if wild := s.nodesWhere(phase, func(law stream.Law) bool { return math.IsInf(law.VarianceBound(), 1) }); wild != nil {
			when := ""
			if phase < final && s.Noise[phase] != s.Noise[final] {
				when = " for part of the run"
			}
			return fairNoise.Failing("The noise of %s has infinite variance%s: Student noise needs more than 2 degrees of freedom.", NameNodes(wild), when)
		}
	}
	bound := 0.0
	for _, node := range s.nodesWhere(final, func(stream.Law) bool { return true }) {
		bound = max(bound, s.Noise[final].Laws[node].VarianceBound())
	}
	if bound == 0 {
		return fairNoise.Holding("The observations carry no noise in the long run.")
	}
	return fairNoise.Holding("The noise is independent of what is measured and, given the past, has mean 0 and variance at most %s.", wording.Figure(bound))
}

// noisy reports whether noise or a bias is added to any observation after the last event.
func (s Setting) noisy() bool {
	return !s.Recorded && s.nodesWhere(len(s.Noise)-1, func(law stream.Law) bool { return law.Sigma != 0 || law.Bias != 0 }) != nil
}

// averagingNoise decides (2.3), the law of large numbers for bₖ − E bₖ. A bias is part of E bₖ, so
// it can only move the limit.
func (s Setting) averagingNoise() Condition {
	if wild := s.nodesWhere(len(s.Noise)-1, func(law stream.Law) bool { return !law.HasMean() }); wild != nil {
		return averagingNoise.Failing("The noise of %s is Student’s with 1 degree of freedom. It has no mean, so its running mean never settles.", NameNodes(wild))
	}
	return averagingNoise.Holding("The noise has a mean, and its part of bₖ − E bₖ obeys the strong law of large numbers.")
}

// nodesWhere lists the nodes that observe something in a phase, and whose noise then passes test.
func (s Setting) nodesWhere(phase int, test func(stream.Law) bool) (nodes []int) {
	for node, law := range s.Noise[phase].Laws {
		silent := phase < len(s.Silent) && Marked(s.Silent[phase], node)
		if !silent && !Marked(s.Claims.Sensorless, node) && test(law) {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

// Marked is marks[node], where nil marks nobody.
func Marked(marks []bool, node int) bool { return node < len(marks) && marks[node] }

// Heard lists the nodes that neither marks.
func Heard(nodes int, silent, sensorless []bool) (heard []int) {
	for node := range nodes {
		if !Marked(silent, node) && !Marked(sensorless, node) {
			heard = append(heard, node)
		}
	}
	return heard
}
