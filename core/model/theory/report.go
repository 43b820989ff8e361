// Package theory says whether the theorems of Li and Zhang, or Kouritzin's, cover a scenario.
package theory

// Status is the verdict on one condition. Holds and Fails are mathematical statements.
type Status string

// The verdicts.
const (
	Holds   Status = "holds"
	Fails   Status = "fails"
	Unknown Status = "unknown"
)

// Condition is one hypothesis and its verdict.
type Condition struct {
	ID       string `json:"id"`
	Title    string `json:"title"`
	Equation string `json:"equation"`
	Status   Status `json:"status"`
	Reason   string `json:"reason"` // one plain sentence
}

// Excitation describes the mean of H*H, for each node and summed over them.
type Excitation struct {
	Spectrum []float64        `json:"spectrum"` // of the sum, largest first
	Nodes    []NodeExcitation `json:"nodes"`
	Unseen   []string         `json:"unseen"` // the directions or regions that nobody sees
}

// NodeExcitation says whether a node could learn f₀ alone.
type NodeExcitation struct {
	Status Status `json:"status"`
	Reason string `json:"reason"`
}

// Claims are the verdicts that only a problem family can give.
type Claims struct {
	// Kouritzin puts the problem under his Proposition 1 and not under Li and Zhang's theorems.
	Kouritzin bool
	// Conditions has operator-bounded, truth-in-space and excitation, or else Kouritzin's
	// hypotheses. One with the id of a general condition replaces it.
	Conditions []Condition
	// Sensorless marks the nodes whose H is always 0, so that their noise is never heard; may be nil.
	Sensorless []bool
	Excitation *Excitation
	// Spectrum computes that of Excitation, where it is costly and no verdict rests on it.
	Spectrum func() []float64
}
