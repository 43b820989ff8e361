package theory

// The hypotheses of Proposition 1 that a family decides. Those with a counterpart in Li and Zhang
// share its id.
var (
	Semidefinite = Hypothesis{OperatorBounded.ID, "Each Aₖ is semidefinite", "Kouritzin (1.1)"}
	MeanOfA      = Hypothesis{Excited.ID, "The mean of Aₖ becomes definite", "Proposition 1"}
	MeanOfB      = Hypothesis{"mean-converges", "The mean of bₖ converges", "Proposition 1"}
	// Limit is listed where A⁻¹b might differ from the truth, against which errors are measured.
	Limit = Hypothesis{"limit", "The limit is the truth", "Kouritzin (2.2)"}
)

var (
	harmonic       = Hypothesis{"gain-harmonic", "The gain is 1/k", "Kouritzin (2.1)"}
	averagingNoise = Hypothesis{fairNoise.ID, "Noise averages out", "Kouritzin (2.3)"}
	averagingLinks = Hypothesis{links.ID, "Links average out", "Proposition 1"}
)

// kouritzin is the conditions of Proposition 1 that are the same for every family. It leaves out
// those with nothing to say: the graph of one node, and noise where none is added.
func (s Setting) kouritzin(r Report) (conditions []Condition) {
	if s.Nodes > 1 {
		conditions = append(conditions, s.connected(r))
	}
	if s.linksFail() && s.LinkFailure < 1 {
		conditions = append(conditions, averagingLinks.Holding(
			"Links fail independently, so the running mean of the Laplacian, which is part of Aₖ, tends to a multiple of the whole graph’s."))
	}
	conditions = append(conditions, s.harmonicGain())
	if s.noisy() {
		conditions = append(conditions, s.averagingNoise())
	}
	return conditions
}

// failureUnderKouritzin words a report in which a condition fails. The condition on bₖ is necessary
// as well as sufficient, so where the premises hold, the proposition still says what happens.
func (r Report) failureUnderKouritzin() (headline, summary string) {
	switch {
	case r.some(Fails, MeanOfB, averagingNoise, Limit) || r.some(Unknown, MeanOfB, averagingNoise, Limit):
		return "Not covered", "Not covered: the proposition does not promise that hₖ converges to the solution."
	case r.some(Fails, Limit):
		return "Does not converge", "Proposition 1 applies, and proves that hₖ does not converge: the running mean of bₖ has no limit."
	}
	return "Converges elsewhere", "Proposition 1 applies: hₖ converges, but not to the truth, so the error does not tend to 0."
}

// harmonicGain accepts c/(k + offset): that is 1/k with Aₖ and bₖ multiplied by weights that tend
// monotonically to c, which keeps the convergence of their running means, or its failure. A network
// is one learner with the stacked estimates and with the Laplacian added to Aₖ, if b is such a gain too.
func (s Setting) harmonicGain() Condition {
	final := s.Gains[len(s.Gains)-1]
	switch a, b := final.A, final.B; {
	case a.Scale <= 0:
		return harmonic.Failing("The gain a(k) is not positive.")
	case a.Power != 1:
		return harmonic.Failing("The proposition needs the gain 1/k, and this one has power %g.", a.Power)
	case s.Nodes > 1 && (b.Scale <= 0 || b.Power != 1):
		return harmonic.Failing("On a network the proposition needs b(k) to be a multiple of 1/k as well.")
	case s.Nodes > 1:
		return harmonic.Holding("Both gains have power 1, so the stacked estimates follow the recursion of the proposition.")
	case a.Scale != 1 || a.Offset != 1:
		return harmonic.Holding("The gain has power 1; its scale and offset only rescale Aₖ and bₖ.")
	}
	return harmonic.Holding("The gain is exactly 1/k.")
}
