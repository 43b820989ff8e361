package learn

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/model/problem"
	"hearsay/core/run/frame"
)

// Anatomy takes a node's next update apart: into its own innovation, and all else that the learner
// does. It makes that update and undoes it. It is nil if the update diverges.
func (r *Run) Anatomy(node int) *frame.Anatomy {
	return r.AnatomyOn(node, len(r.grid), r.scenario.Problem.Read)
}

// AnatomyOn is [Run.Anatomy] at so many other points, which readAt reads.
func (r *Run) AnatomyOn(node, points int, readAt func(dst, f []float64)) *frame.Anatomy {
	k, phase, saved := r.at.K, r.scenario.PhaseAt(r.at.K), r.Checkpoint()
	own := func(all []float64) []float64 { return slices.Clone(all[node*r.at.Dim:][:r.at.Dim]) }
	anatomy := &frame.Anatomy{Node: node, Rule: r.scenario.Learner.Rule, A: phase.Gains.A.At(k), B: phase.Gains.B.At(k), Neighbours: r.neighbours(node)}
	before := own(r.at.Now)
	pull := make([]float64, len(before))
	for _, heard := range anatomy.Neighbours {
		floats.AddScaled(pull, heard.Weight, r.at.Now[heard.Node*r.at.Dim:][:r.at.Dim])
		floats.AddScaled(pull, -heard.Weight, before)
	}
	anatomy.NetPull = floats.Norm(pull, 2)

	// Other sensors make the step, so that the run's own still hold the latest observations.
	noise, sensors, batches := r.noise, r.at.Sensors, r.at.Innovation.Sensors
	defer func() {
		r.noise, r.at.Sensors, r.at.Innovation.Sensors, r.phase = noise, sensors, batches, nil
		r.Restore(saved)
	}()
	r.openSensors()
	r.phase = nil
	if r.Restore(saved); r.AdvanceTo(k+1) != nil {
		return nil
	}
	r.describeObservation(anatomy, before, phase.Silent[node])
	adapted, after := before, own(r.at.Now)
	if anatomy.Rule.Adapt != "" {
		r.at.Adapt(r.at.Now, r.at.Next) // Next now holds the estimates of step k
		adapted = own(r.at.Now)
	}
	anatomy.InnovationNorm, anatomy.ConsensusNorm = Distance(adapted, before), Distance(after, adapted)

	read := func(f []float64) []float64 {
		values := make([]float64, points)
		readAt(values, f)
		return values
	}
	baseline := read(make([]float64, len(before))) // a problem may add a constant to what it shows
	change := func(from, to []float64) []float64 {
		values := read(floats.SubTo(make([]float64, len(to)), to, from))
		return floats.SubTo(values, values, baseline)
	}
	anatomy.Before, anatomy.After = read(before), read(after)
	anatomy.Innovation, anatomy.Consensus = change(before, adapted), change(adapted, after)
	return anatomy
}

// describeObservation adds what the node has just observed, beside what the estimate f predicts.
func (r *Run) describeObservation(anatomy *frame.Anatomy, f []float64, silent bool) {
	node, sensors := anatomy.Node, r.at.Sensors
	if points, ok := sensors.(problem.PointSensors); ok && !silent {
		samples := points.AppendSamples(nil)
		if at := slices.IndexFunc(samples, func(s problem.Sample) bool { return s.Node == node }); at >= 0 {
			residual, _ := sensors.Innovation(node, f)
			anatomy.Sample, anatomy.Predicted = &samples[at], samples[at].Value-residual
		}
	}
	if witness, ok := sensors.(problem.Witness); ok {
		anatomy.Measurement = witness.Evidence(problem.Inquiry{Step: r.at.K, Node: node, Estimate: f, Silent: silent, Scalars: true}).Measurement
	}
}

// neighbours are the nodes that one hears in the next update.
func (r *Run) neighbours(node int) (heard []frame.Neighbour) {
	for e, up := range r.LinksUp(r.at.K) {
		if edge := r.phase.Edges[e]; up && (edge.J == node || edge.I == node && !r.scenario.Links.Directed) {
			other, dim := edge.I+edge.J-node, r.at.Dim
			heard = append(heard, frame.Neighbour{Node: other, Weight: edge.Weight, Distance: Distance(r.at.Now[node*dim:][:dim], r.at.Now[other*dim:][:dim])})
		}
	}
	return heard
}
