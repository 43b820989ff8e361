package problem

// Sensors are the observations of one run. Observe and Innovation do not allocate.
type Sensors interface {
	// Observe takes the observations of step k for all nodes. Steps come in order.
	Observe(k int)
	// Innovation is Hᵢ*(yᵢ − Hᵢf) = weight × direction for the latest step and any f, or a nil
	// direction if the node observed nothing. The direction has Dim entries, lasts until the next
	// call, and is all that a call changes.
	Innovation(node int, f []float64) (weight float64, direction []float64)
	// Numbers counts those that say all of a node's latest observation, or is 0 if it had none.
	Numbers(node int) int
	// Memory is everything that Observe carries from step to step, not copied: writing back an
	// earlier copy rewinds the sensors. It is empty for independent draws, and its length is fixed.
	Memory() []float64
}

// BatchSensors are Sensors whose innovations are so cheap that a call for each would dominate.
type BatchSensors interface {
	// Innovations is Innovation for as many nodes from first on as suits the sensors, with their
	// estimates end to end in f. The direction of node first + i is at directions[starts[i]:],
	// and its weight is 0 if it observed nothing.
	Innovations(first int, f, weights []float64, starts []int) (nodes int, directions []float64)
}

// InBatches is s as [BatchSensors], with batches of one node unless it has its own.
func InBatches(s Sensors, dim int) BatchSensors {
	if batches, ok := s.(BatchSensors); ok {
		return batches
	}
	return oneByOne{s, dim}
}

type oneByOne struct {
	Sensors
	dim int
}

func (s oneByOne) Innovations(node int, f, weights []float64, starts []int) (int, []float64) {
	weight, direction := s.Innovation(node, f[:s.dim])
	if direction == nil {
		weight, direction = 0, f
	}
	weights[0], starts[0] = weight, 0
	return 1, direction
}

// PointSensors are Sensors whose observations are values at points, so that the weight of an
// innovation is the residual y − f(x).
type PointSensors interface {
	// AppendSamples appends the samples of the latest step.
	AppendSamples(dst []Sample) []Sample
}

// RowSensors are Sensors whose H is a matrix of a few rows.
type RowSensors interface {
	// Rows are those of a node's latest H, end to end, and y. They last until the next call.
	Rows(node int) (h, y []float64)
}

// Tracer is implemented by Sensors whose problem has Traces.
type Tracer interface {
	// AppendTraces appends their values after k steps, computed from Memory alone.
	AppendTraces(dst []float64, k int) []float64
}
