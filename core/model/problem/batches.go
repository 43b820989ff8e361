package problem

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
