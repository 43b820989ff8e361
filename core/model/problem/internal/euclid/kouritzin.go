package euclid

import "hearsay/core/model/theory"

// The hypotheses of Kouritzin's Proposition 1, under the ids of their counterparts in Li and Zhang.
var (
	Semidefinite = theory.Hypothesis{ID: theory.OperatorBounded.ID, Title: "Each Aₖ is semidefinite", Equation: "Kouritzin (1.1)"}
	MeanOfA      = theory.Hypothesis{ID: theory.Excited.ID, Title: "The mean of Aₖ becomes definite", Equation: "Proposition 1"}
	MeanOfB      = theory.Hypothesis{ID: "mean-converges", Title: "The mean of bₖ converges", Equation: "Proposition 1"}
	LimitInSpace = theory.Hypothesis{ID: theory.TruthInSpace.ID, Title: "A finite dimension", Equation: "Kouritzin (1.1)"}
)
