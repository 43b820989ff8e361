package theory

import (
	"slices"

	"hearsay/core/model/gain"
)

// gainConditions decides Conditions 4.1 to 4.3 for the final gains.
func (s Setting) gainConditions() []Condition {
	final := s.Gains[len(s.Gains)-1]
	a, b := final.A, final.B
	if s.Nodes == 1 {
		b = a // b multiplies an empty sum, so it may be taken to be anything
	}
	conditions := []Condition{gainsDecrease(a, b), gainsSquareSummable(a, b), gainsBalanced(a, b)}
	if slices.ContainsFunc(s.Gains, func(earlier gain.Pair) bool { return earlier != final }) {
		for i := range conditions {
			reason := &conditions[i].Reason
			*reason = (*reason)[:len(*reason)-1] + " (after the last change of gains)."
		}
	}
	return conditions
}

type namedGain struct {
	name string
	gain.Schedule
}

func both(a, b gain.Schedule) []namedGain { return []namedGain{{"a", a}, {"b", b}} }

func gainsDecrease(a, b gain.Schedule) Condition {
	for _, g := range both(a, b) {
		if g.Scale <= 0 {
			return decreasing.Failing("The gain %s(k) is not positive.", g.name)
		}
		if g.Power <= 0 {
			return decreasing.Failing("The gain %s(k) has power %g, so it never shrinks.", g.name, g.Power)
		}
	}
	return decreasing.Holding("The gains are positive and shrink at every step.")
}

func gainsSquareSummable(a, b gain.Schedule) Condition {
	for _, g := range both(a, b) {
		if g.Scale != 0 && g.Power <= 0.5 {
			return squareSummable.Failing("Σ %s(k)² is infinite, since the power %g is not above ½.", g.name, g.Power)
		}
	}
	return squareSummable.Holding("Σ a(k)² and Σ b(k)² are finite, since the gains shrink faster than 1/√k.")
}

// gainsBalanced decides Σa = ∞ and max{a(k) − a(k+1), |b − a|} = O(a² + b²). The paper states it
// with b − a, but Lemma E.6 uses |b − a|. Scales may differ, as b = c·a only rescales the edge
// weights; offsets may too, as they leave a gap of order k^−(p+1), which is O(a²) for p ≤ 1.
func gainsBalanced(a, b gain.Schedule) Condition {
	switch {
	case a.Scale == 0:
		return balanced.Failing("Σ a(k) is 0, so nothing is learnt.")
	case a.Power > 1:
		return balanced.Failing("Σ a(k) is finite, since the power %g is above 1: the steps add up to a limited distance.", a.Power)
	case a.Power <= 0 || b.Power <= 0 && b.Scale != 0:
		return balanced.Holding("Σ a(k) is infinite, and |b − a| = O(a² + b²) if only because a gain never shrinks.")
	case b.Scale == 0:
		return balanced.Failing("The gain b(k) is 0, so it does not keep pace with a(k).")
	case a.Power != b.Power:
		return balanced.Failing("The gains have different powers, %g and %g, so |b − a| is not O(a² + b²).", a.Power, b.Power)
	}
	return balanced.Holding("Σ a(k) is infinite and the gains share the power %g, which is at most 1.", a.Power)
}
