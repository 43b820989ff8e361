// Package frame is what a run looks like at one step: plain data, between the mathematics and
// the picture. Every number in it is finite.
package frame

import "math"

// Frame is one step of a run. Its slices belong to the run and last until the next frame.
type Frame struct {
	Title       string
	Step, Steps int
	Network     Network
	Space       Space

	Truth     []float64   // f₀ on the grid, or the limit; nil if unknown
	Estimates [][]float64 // per node, on the grid
	Errors    []float64   // per node, as ErrorName says; nil if unknown
	ErrorName string      // such as "RMS error" or "held-out RMS error"

	Samples     []Sample     // of the last few steps, oldest first
	Data        []Sample     // recorded points, thinned, where there is no f₀ to draw
	Regions     [][]Box      // per node, where it samples now; nil if that has no meaning
	Measurement *Measurement // of the chosen node, where it is more than a point

	History  []Point   // at log-spaced steps from 0, ending with this step
	Traces   []Trace   // names the entries of Point.Traces
	Marks    []Mark    // the scenario's events
	Overlays []Overlay // other learners on the same data, and pinned runs
	Anatomy  *Anatomy  // the chosen node's next update, when asked for
}

// Network is the communication graph at this step.
type Network struct {
	Names     []string     // per node
	Positions [][2]float64 // in the unit square, y up
	Links     []Link
	Silent    []bool // per node: its sensor is off
	Fallible  bool   // links fail at random
}

// Link is an edge that the scenario has at some time.
type Link struct {
	I, J   int
	Weight float64
	Flow   float64 // weight × ‖fᵢ − fⱼ‖
	Down   bool    // cut, not yet made, or failed at this step
}

// Shape says how the values of an estimate are laid out.
type Shape int

// The shapes of an estimate.
const (
	Line   Shape = iota // values at X
	Plane               // values at X × Y, x fastest, y rising
	Vector              // components, called Names
)

// Space is the grid on which estimates are shown.
type Space struct {
	Shape  Shape
	X, Y   []float64 // evenly spaced and rising
	Names  []string
	Labels Labels
	Symbol string // "f", or "h" for Kouritzin's problem
}

// Labels name the axes; an empty one takes the usual symbol.
type Labels struct{ X, Y, Value string }

// Size is the number of values in an estimate.
func (s Space) Size() int {
	switch s.Shape {
	case Line:
		return len(s.X)
	case Plane:
		return len(s.X) * len(s.Y)
	}
	return len(s.Names)
}

// Box is an interval (index 0 alone) or a rectangle.
type Box struct{ Lo, Hi [2]float64 }

// Sample is one observed value.
type Sample struct {
	Node    int
	Age     int // steps since it was taken; the newest is 0
	X, Y    float64
	Value   float64
	HeldOut bool
}

// Measurement is a node's latest reading y beside Hf, the reading that its estimate predicts.
type Measurement struct {
	Node                int
	Title               string
	Space               Space
	Observed, Predicted []float64
	Seen                []bool    // which entries were measured; nil means all
	Noiseless           []float64 // Hf₀, where it is known and the same at every step
}

// Residual is the RMS of y − Hf over the entries that were measured, and their number.
func (m *Measurement) Residual() (rms float64, readings int) {
	for i, y := range m.Observed {
		if m.Seen == nil || m.Seen[i] {
			rms, readings = math.Hypot(rms, y-m.Predicted[i]), readings+1
		}
	}
	return rms / math.Sqrt(float64(max(readings, 1))), readings
}

// Point sums up the network at one step.
type Point struct {
	Step         int
	Worst, Mean  float64   // error over nodes; 0 if unknown
	Disagreement float64   // RMS distance of the nodes from their mean, in the units of the error
	Sent         float64   // numbers sent so far
	Errors       []float64 // per node; nil if unknown or for a large network
	Values       []float64 // for a Vector of modest size, every node's components, node by node
	Traces       []float64
}

// Trace is a quantity that a problem follows over time, such as the running mean of bₖ.
type Trace struct {
	Group, Name string // traces of one group share a plot
	Limit       float64
	HasLimit    bool
}

// Mark is an event on the timeline.
type Mark struct {
	Step  int    `json:"step"`
	Label string `json:"label"`
}

// Overlay is another learner to compare with.
type Overlay struct {
	Name     string
	Estimate []float64 // its version of the chosen node, on the grid; nil if its grid differs
	History  []Point
}

// Anatomy takes the update from this step to the next apart: After = Before + Innovation + Consensus.
type Anatomy struct {
	Node                                 int
	A, B                                 float64      // the gains
	Before, Innovation, Consensus, After []float64    // on the grid, gains included
	Sample                               *Sample      // for a point observation
	Predicted                            float64      // the estimate at Sample
	Measurement                          *Measurement // for any other observation that has readings
	InnovationNorm, ConsensusNorm        float64      // in the Hilbert space, gains included
	Neighbours                           []Neighbour
}

// Neighbour is one term aᵢⱼ(fⱼ − fᵢ) of the consensus sum.
type Neighbour struct {
	Node     int
	Weight   float64
	Distance float64 // ‖fⱼ − fᵢ‖
}
