package problem

import (
	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/network"
)

// Family reads the "problem" section of one type.
type Family struct {
	// Forms declare the section. Their name is its "type".
	Forms []key.Key[field.Object]
	// Task is what the nodes do, as in "10 nodes learning a function".
	Task string
	// Nodes is the size of network that the section implies, or 0. It sets the default graph.
	Nodes func(section field.Value) int
	// Read refuses a bad section, and leaves all that is slow to the draft's Build.
	Read func(section field.Object, graph *network.Graph) Draft
}

// Draft is a problem that has been read but not built.
type Draft struct {
	// FollowsLayout says that the problem depends on where the nodes are drawn, besides their number.
	FollowsLayout bool
	// Build makes the bases, matrices and spectra. It is called at most once, and may take what is
	// still right from the problem before an edit, which may be nil.
	Build func(before Problem) Problem
	// OmitTruth, if not nil, makes Build leave out Traits.Truth, which is costly and no verdict needs.
	OmitTruth func()
}
