package gain

// Advice says which gains are safe for a learner on some links.
type Advice struct {
	// A and B multiply sup‖H*H‖ and λmax in the bounds on a and b. At 0, that gain is not used.
	A, B float64
	// InTurn says that the two terms act one after the other, so that each has a bound of its own.
	InTurn bool
	// SteadyB asks for a constant b, where the file gives none.
	SteadyB bool
	// ConstantB, if above 1, divides the default of a b that never falls.
	ConstantB float64
	// Period is the number of steps from one round of messages to the next.
	Period int
}

// Usual is the advice for recursion (3.6).
var Usual = Advice{A: 1, B: 1, Period: 1}

// Load is at most 2 if no step can amplify an error, given the sizes of the two terms.
func (a Advice) Load(innovation, consensus float64) float64 {
	if a.InTurn {
		return max(innovation, consensus)
	}
	return innovation + consensus
}
