package learn

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/vec"
	"hearsay/core/model/problem"
	"hearsay/core/run/frame"
)

// Anatomy takes a node's next update under (3.6) apart, without making it.
// It is nil if that update would diverge.
func (r *Run) Anatomy(node int) *frame.Anatomy {
	s, k, own := r.scenario, r.step, r.Estimate(node)
	phase, zero := s.PhaseAt(k), make([]float64, len(own))
	anatomy := &frame.Anatomy{Node: node, A: phase.Gains.A.At(k), B: phase.Gains.B.At(k)}

	noise, sensors := r.openSensors()
	copy(noise.Memory(), r.noise.Memory())
	copy(sensors.Memory(), r.sensors.Memory())
	sensors.Observe(k)
	innovation, consensus := slices.Clone(zero), slices.Clone(zero)
	if weight, direction := sensors.Innovation(node, own); direction != nil && !phase.Silent[node] {
		vec.Scale(innovation, anatomy.A*weight, direction)
		if points, ok := sensors.(problem.PointSensors); ok {
			samples := points.AppendSamples(nil)
			anatomy.Sample = &samples[slices.IndexFunc(samples, func(s problem.Sample) bool { return s.Node == node })]
			anatomy.Predicted = anatomy.Sample.Value - weight
		}
	}
	if witness, ok := sensors.(problem.Witness); ok {
		anatomy.Measurement = witness.Evidence(problem.Inquiry{Step: k + 1, Node: node, Estimate: own, Silent: phase.Silent[node], Scalars: true}).Measurement
	}
	for _, edge := range phase.Edges {
		if (edge.I == node || edge.J == node) && !r.LinkFails(edge) {
			other := edge.I + edge.J - node
			vec.AddScaled(consensus, anatomy.B*edge.Weight, r.Estimate(other))
			vec.AddScaled(consensus, -anatomy.B*edge.Weight, own)
			anatomy.Neighbours = append(anatomy.Neighbours, frame.Neighbour{Node: other, Weight: edge.Weight, Distance: Distance(own, r.Estimate(other))})
		}
	}
	if !withinLimit(innovation) || !withinLimit(consensus) {
		return nil
	}
	anatomy.InnovationNorm, anatomy.ConsensusNorm = Distance(innovation, zero), Distance(consensus, zero)

	read := func(f []float64) []float64 {
		values := make([]float64, len(r.grid))
		s.Problem.Read(values, f)
		return values
	}
	baseline := read(zero) // a problem may add a constant to what it shows
	anatomy.Before, anatomy.Innovation, anatomy.Consensus = read(own), read(innovation), read(consensus)
	floats.Sub(anatomy.Innovation, baseline)
	floats.Sub(anatomy.Consensus, baseline)
	anatomy.After = floats.AddTo(baseline, anatomy.Before, anatomy.Innovation)
	floats.Add(anatomy.After, anatomy.Consensus)
	return anatomy
}
