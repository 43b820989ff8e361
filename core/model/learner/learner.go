// Package learner holds the ways to learn from a network's observations. Each has a file that
// registers it, and nothing else needs to know its name.
//
// Throughout, f is the nodes' estimates, g = H*(y − Hf) their innovations, ψ = f + a(k)g, and
// pull(m)ᵢ = b(k) Σⱼ aᵢⱼ(mⱼ − mᵢ), over the nodes j that i hears.
package learner

import (
	"cmp"
	"slices"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/gain"
	"hearsay/core/model/links"
	"hearsay/core/model/network"
	"hearsay/core/model/problem"
)

// Kind is a type of "learner".
type Kind struct {
	Type, Title, Help string
	Rank              int     // its place in lists, which also picks its colour
	Keys              key.Set // its parameters
	Rule              Rule

	Channels int  // the vectors that a node sends to its neighbours in a step
	Centre   bool // the nodes talk to a centre
	Reports  bool // what they tell it is their estimates
	Needs    links.Need
	// Theorem marks the learner that the papers are about.
	Theorem bool

	// Gains says which gains are safe on a graph. It may be nil, for those of recursion (3.6).
	Gains func(advice *gain.Advice, graph *network.Graph)
	// Suits says why the learner has no meaning for a problem or some edges. It may be nil.
	Suits func(p problem.Problem, nodes int, edges []network.Edge) error
	// Rounds reads the steps from one report to the next. It may be nil, for every step.
	Rounds func(o field.Object) int
	// Read reads the parameters.
	Read func(o field.Object) Open
}

// Open starts one run of a learner. While the store only measures, it must not touch its memory.
type Open func(s Setup) Update

// Update writes s.Next. It must not allocate.
type Update func(s *Step)

// Setup is what a learner needs to know of its run.
type Setup struct {
	links.Setup
	Problem problem.Problem
}

// Rule is an update as the screen shows it. Formulas are tokens apart by spaces, in which f_i has a
// subscript.
type Rule struct {
	Adapt   string   `json:"adapt"`             // the line that the innovation completes; "" if there is none
	Combine []string `json:"combine,omitempty"` // the lines after it
	Words   string   `json:"words"`             // what those do
	Term    string   `json:"term"`              // the name of their change in a legend
}

// Learner is a "learner" section that has been read. It never changes.
type Learner struct {
	*Kind
	Open    Open
	Period  int  // as Rounds has read it, or 0
	Average bool // the run reports a running average of the estimates
}

// Usual is the type of a scenario that names none.
const Usual = "consensus"

// Kinds are all learners, by rank.
var Kinds []*Kind

// register adds a learner; call it from init.
func register(kind Kind) {
	Kinds = append(Kinds, &kind)
	slices.SortStableFunc(Kinds, func(p, q *Kind) int { return cmp.Compare(p.Rank, q.Rank) })
}
