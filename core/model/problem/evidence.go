package problem

import (
	"math"

	"hearsay/core/model/geometry"
)

// Witness is implemented by Sensors that can say more of the latest step than its innovations.
type Witness interface {
	Evidence(asked Inquiry) Evidence
}

// Inquiry asks about one node.
type Inquiry struct {
	Step     int // the steps observed so far
	Node     int
	Estimate []float64
	Silent   bool // the node's sensor is off
	Scalars  bool // a measurement is wanted even if it is one number
}

// HasReading reports whether the node has just observed.
func (i Inquiry) HasReading() bool { return i.Step > 0 && !i.Silent }

// Evidence is what the nodes learn from. A problem sets the parts that suit it.
type Evidence struct {
	Data        []Sample         // recorded points, thinned, where f₀ is unknown
	Extremes    []float64        // the least and greatest of them, over all steps
	Stations    []Sample         // on a plane, the one place of each node that has data, if none of them moves
	Regions     [][]geometry.Box // per node, where it samples now
	Measurement *Measurement     // of the node asked about, where it is more than a point
	Circuit     *Circuit         // where the readings are differences of components
	Sights      []Sight          // of the nodes that see only one direction of a vector of two components
}

// Circuit is a graph on the components of a vector, such as the buses of a power grid.
type Circuit struct {
	// Places lie in the unit square. One after those of the components stands for 0, from which a
	// component that is read alone differs.
	Places [][2]float64
	Lines  []Line
}

// Line joins two places whose difference some nodes read.
type Line struct {
	From, To int
	Nodes    []int
}

// Sight says which f fit a node's readings: those with Direction·(f − f₀) = PerBias × its bias.
type Sight struct {
	Node      int
	Direction [2]float64 // of length 1
	PerBias   float64
}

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
	Space               geometry.Space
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

// Trace is a quantity that a problem follows over time, such as the running mean of bₖ.
type Trace struct {
	Group, Name string // traces of one group share a plot
	Limit       float64
	HasLimit    bool
}
