// Package frame is what a run looks like at one step: plain data, between the mathematics and
// the picture. Every number in it is finite.
package frame

import (
	"hearsay/core/model/geometry"
	"hearsay/core/model/learner"
	"hearsay/core/model/links"
	"hearsay/core/model/problem"
	"hearsay/core/model/scenario"
)

// Frame is one step of a run. Its slices belong to the run and last until the next frame.
type Frame struct {
	Title       string
	Step, Steps int
	Time        string // of this step, if the scenario has a clock
	Network     Network
	Method      Method
	Space       geometry.Space

	Truth     []float64   // f₀ of this step on the grid, or the limit; nil if unknown
	Roaming   *Bounds     // about where f₀ goes in the whole run; nil if it stays
	TruthName string      // in Kouritzin's problem, where Truth is no f₀ that is measured; else ""
	Blurred   bool        // a coarser kernel stands in for the scenario's
	Estimates [][]float64 // per node, on the grid
	Errors    []float64   // per node, as ErrorName says; nil if unknown
	ErrorName string      // such as "RMS error" or "held-out RMS error"

	Lies        []Lie
	Contraction *Contraction // nil unless the run is plain averaging

	Biases           []float64        // per node, the mean of its noise; nil if all are 0
	Samples          []problem.Sample // of the last few steps, oldest first
	problem.Evidence                  // of the chosen node

	History  []Point         // at log-spaced steps from 0, ending with this step
	Traces   []problem.Trace // names the entries of Point.Traces
	Marks    []scenario.Mark // the scenario's events
	Overlays []Overlay       // other learners on the same data, and pinned runs
	Forecast Forecast        // empty unless one is shown
	Anatomy  *Anatomy        // the chosen node's next update, when asked for
	Closeup  *Closeup        // for drawing a line that is zoomed, or whose estimates are finer than its grid
}

// Method is how the nodes of a run learn and talk.
type Method struct {
	Name string // "" for consensus on ideal links
	// The whole run should send about so many bits in each of so many rounds.
	RoundBits, Rounds float64
}

// Lie is what a node sends in place of its estimate, on the grid.
type Lie struct {
	Node   int
	Values []float64
}

// Contraction bounds the disagreement at step k by Rateᵏ times the first, up to a step.
type Contraction struct {
	Rate  float64 // 1 − bλ₂
	Until int
}

// Closeup is what a frame has on its grid, read again at other points.
type Closeup struct {
	*problem.Lens
	Truth     []float64 // nil if unknown
	Estimates [][]float64
	Anatomy   *Anatomy
}

// Curve is values at points of its own.
type Curve struct{ X, Values []float64 }

// Bounds are the least and the greatest value at each point of the grid.
type Bounds struct{ Lower, Upper []float64 }

// Network is the communication graph at this step.
type Network struct {
	Names     []string     // per node
	Positions [][2]float64 // in the unit square, y up
	Links     []Link
	Fiedler   []float64 // per node, when asked for
	Silent    []bool    // per node: its sensor is off
	Centre    bool      // the nodes talk to a centre
	Reports   bool      // they send it estimates and get one back; else they send observations
	Unused    bool      // the learner sends nothing over the links
	Resting   bool      // this step lies between rounds, or its b is 0
	Flaws     links.Look
}

// Link is an edge that the scenario has at some time.
type Link struct {
	I, J   int
	Weight float64
	Flow   float64 // weight × ‖fᵢ − fⱼ‖
	OneWay bool    // only J hears I
	Down   bool    // cut, not yet made, or failing at this step
	Idle   bool    // not down, but nothing is sent over it at this step
}

// Point sums up the network at one step.
type Point struct {
	Step         int
	Worst, Mean  float64   // error over nodes; 0 if unknown
	Disagreement float64   // RMS distance of the nodes from their mean, in the units of the error
	Sent         float64   // numbers sent so far
	Bits         float64   // their size
	Errors       []float64 // per node; nil if unknown or for a large network
	Values       []float64 // for a Vector of modest size, every node's components, node by node
	Truth        []float64 // beside Values, f₀ if it is known
	Traces       []float64

	Grid, Norm, HeldOut *Spread `json:",omitempty"` // the errors in each [Measure]; nil where unknown
}

// Overlay is another learner to compare with.
type Overlay struct {
	Name     string
	Method   Method    // zero for a pinned run
	Colour   int       // the one that it would like, from 0; it gets another if an overlay before it has that
	Estimate []float64 // its version of the chosen node, on the grid; nil if its grid differs
	Closeup  *Curve    // the same at finer points, or nil
	Unscored bool      // its errors are unknown
	History  []Point
}

// Anatomy takes the update from this step to the next apart: After = Before + Innovation + Consensus.
// Consensus is all that the learner does beside adding the node's own innovation.
type Anatomy struct {
	Node                                 int
	Rule                                 learner.Rule
	A, B                                 float64              // the gains
	Before, Innovation, Consensus, After []float64            // on the grid, gains included
	Sample                               *problem.Sample      // for a point observation
	Predicted                            float64              // the estimate at Sample
	Measurement                          *problem.Measurement // for any other observation that has readings
	InnovationNorm, ConsensusNorm        float64              // in the Hilbert space, gains included
	Neighbours                           []Neighbour
	NetPull                              float64 // ‖Σⱼ aᵢⱼ(fⱼ − fᵢ)‖
}

// Neighbour is one term aᵢⱼ(fⱼ − fᵢ) of the consensus sum.
type Neighbour struct {
	Node     int
	Weight   float64
	Distance float64 // ‖fⱼ − fᵢ‖
}
