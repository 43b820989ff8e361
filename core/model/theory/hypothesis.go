package theory

import "fmt"

// Hypothesis is a condition that awaits its verdict.
type Hypothesis struct{ ID, Title, Equation string }

// The hypotheses of Li and Zhang that every problem family decides.
var (
	OperatorBounded = Hypothesis{"operator-bounded", "Bounded operators", "(4.9), (4.10)"}
	TruthInSpace    = Hypothesis{"truth-in-space", "f₀ lies in the space", "(3.1)"}
	Excited         = Hypothesis{"excitation", "Excitation", "(4.8)"}
)

var (
	recursion      = Hypothesis{"recursion", "The papers' recursion", "(3.6)"}
	connected      = Hypothesis{"connected", "Connected graph", "Lemma 4.8"}
	links          = Hypothesis{"links", "Fixed graph", "(3.6)"}
	decreasing     = Hypothesis{"gains-decreasing", "Gains decrease", "Condition 4.1"}
	squareSummable = Hypothesis{"gains-square-summable", "Gains shrink fast enough", "Condition 4.2"}
	balanced       = Hypothesis{"gains-balanced", "Gains last, and keep pace", "Condition 4.3"}
	fairNoise      = Hypothesis{"noise", "Fair noise", "Assumptions 4.1, 4.2"}
)

// Holding is the verdict that h holds, with its reason.
func (h Hypothesis) Holding(format string, args ...any) Condition {
	return h.With(Holds, fmt.Sprintf(format, args...))
}

// Failing is the verdict that h fails, with its reason.
func (h Hypothesis) Failing(format string, args ...any) Condition {
	return h.With(Fails, fmt.Sprintf(format, args...))
}

// Undecided is the verdict that h is unknown, with its reason.
func (h Hypothesis) Undecided(format string, args ...any) Condition {
	return h.With(Unknown, fmt.Sprintf(format, args...))
}

// With is any verdict on h.
func (h Hypothesis) With(status Status, reason string) Condition {
	return Condition{ID: h.ID, Title: h.Title, Equation: h.Equation, Status: status, Reason: reason}
}

// Citing is h under the number that another theorem gives it.
func (h Hypothesis) Citing(equation string) Hypothesis {
	h.Equation = equation
	return h
}
