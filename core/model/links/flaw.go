package links

import (
	"cmp"
	"slices"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/gain"
	"hearsay/core/model/network"
	"hearsay/core/model/problem"
)

// Flaw is one way in which links fall short of ideal ones. It sets only the fields that it needs.
type Flaw struct {
	Name   string // in a legend, such as "delay 3"
	Breaks Virtue
	Needs  Need

	// Gate takes links down.
	Gate func(seed int64, edges []network.Edge) Gate
	// Relay changes the messages of one channel on their way.
	Relay func(s Setup, channel int) Relay
	// Report changes, in place, the estimates that the nodes report to a centre.
	Report func(m []float64)

	// Advise says which gains are safe.
	Advise func(*gain.Advice)
	// LambdaMax, if set, stands in for that of the edges' Laplacian in the bound on b.
	LambdaMax func(edges []network.Edge) float64

	// Failure is the chance that a link is down, for the one flaw that the papers can speak of.
	Failure float64
	// Look adds what a picture should show.
	Look func(*Look)
}

// Look is what can be seen of some links' flaws.
type Look struct {
	Failure  float64 // the chance that a link is down
	Period   int     // the steps from one round to the next, if above 1
	Pairwise bool    // one link is up at a time
	Delay    int     // the steps that a message is under way
	Share    float64 // of a whole vector's bits that a message has; 0 means all
	Liars    []Liar
}

// Rests reports whether step k lies between rounds.
func (l Look) Rests(k int) bool { return l.Period > 1 && (k+1)%l.Period != 0 }

// Messages is the mean traffic of a round on so many edges, in whole vectors.
func (l Look) Messages(edges int, directed bool) float64 {
	if l.Pairwise {
		edges = min(edges, 1)
	}
	if !directed {
		edges *= 2
	}
	return float64(edges) * (1 - l.Failure) * cmp.Or(l.Share, 1)
}

// Gate sets up[e] to false for each edge that is down at step k, as a function of k alone.
type Gate func(k int, up []bool)

// Relay is called once a step, even if nothing is sent.
type Relay func(*Round)

// Virtue is a set of things that ideal links do.
type Virtue int

// The virtues.
const (
	Reliable Virtue = 1 << iota // every link is up in every round
	Timely                      // a message arrives in the step that sends it
	Exact                       // it arrives as it was sent
	Entire                      // it holds every coordinate
	Precise                     // it holds all their digits
	Honest                      // it holds what its sender believes
	Mutual                      // every link goes both ways
)

// Need is what a learner or a flaw cannot do without.
type Need struct {
	Virtues Virtue
	Because string // a clause
}

// Kind is a key of "links".
type Kind struct {
	Key interface {
		key.Any
		Name() string
	}
	Stage Stage
	// Read is nil where the key leaves the links ideal.
	Read func(section field.Object, in Context) *Flaw
}

// Context is the scenario that the links belong to.
type Context struct {
	Nodes   int
	Problem problem.Problem
}

// Stage is where on its way a message meets a flaw.
type Stage int

// The stages, in order.
const (
	Scheduling Stage = iota
	Encoding
	Speaking
	Travelling
	Hearing
)

var kinds []Kind

// register adds a kind of link; call it from init.
func register(kind Kind) {
	kinds = append(kinds, kind)
	slices.SortStableFunc(kinds, func(p, q Kind) int { return cmp.Compare(p.Stage, q.Stage) })
}

// Keys are those of "links".
func Keys() (keys key.Set) {
	for _, kind := range kinds {
		keys.Add(kind.Key)
	}
	return keys
}
