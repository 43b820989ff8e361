package timeline

import (
	"slices"

	"hearsay/core/model/links"
	"hearsay/core/model/network"
	"hearsay/core/model/scenario"
	"hearsay/core/run/frame"
)

// lookOf is what can be seen of the lines that the learner of s uses.
func lookOf(s *scenario.Scenario) links.Look {
	switch look := s.Links.Look(); {
	case s.Learner.Channels > 0:
		return look
	case s.Learner.Reports:
		return links.Look{Period: s.Learner.Period, Liars: look.Liars}
	}
	return links.Look{}
}

// methodOf describes how the nodes of s learn. Its traffic is an estimate, for the ends of an axis.
func methodOf(s *scenario.Scenario) frame.Method {
	look, method := lookOf(s), frame.Method{}
	if !s.Learner.Theorem || s.Learner.Average || len(s.Links.Flaws) > 0 {
		method.Name = s.MethodName()
	}
	vector := links.Whole(s.Problem.Traits().Dim).Bits
	switch {
	case s.Learner.Reports:
		method.RoundBits = 2 * float64(s.Graph.Nodes) * vector
	case s.Learner.Centre:
		method.RoundBits = float64(s.Graph.Nodes) * links.Whole(2).Bits
	default:
		for _, phase := range s.Phases {
			if phase.Gains.B.Scale != 0 {
				method.RoundBits = max(method.RoundBits, float64(s.Learner.Channels)*look.Messages(len(phase.Edges), s.Graph.Directed)*vector)
			}
		}
	}
	method.Rounds = float64(max(s.Steps/max(look.Period, 1), 1))
	return method
}

// liesOf reads onto the grid what each liar sends.
func liesOf(s *scenario.Scenario) (lies []frame.Lie) {
	for _, liar := range lookOf(s).Liars {
		values := make([]float64, s.Problem.Traits().Space.Size())
		s.Problem.Read(values, liar.Sends())
		lies = append(lies, frame.Lie{Node: liar.Node, Values: values})
	}
	return lies
}

// contractionOf is nil unless s starts as plain averaging, f ← (I − bL)f with a constant b. Each
// step then multiplies the disagreement by 1 − bλ₂ at most, provided that bλmax − 1 is no larger.
func contractionOf(s *scenario.Scenario) *frame.Contraction {
	first := s.PhaseAt(0)
	b, traits := first.Gains.B, s.Problem.Traits()
	observes := first.Gains.A.Scale != 0 && traits.Bound != 0 && slices.Contains(first.Silent, false)
	if observes || traits.Initial == nil || methodOf(s).Name != "" || s.Graph.Directed || b.Power != 0 {
		return nil
	}
	rate := 1 - b.Scale*network.Lambda2(s.Graph.Nodes, first.Edges)
	if rate >= 1 || b.Scale*first.LambdaMax()-1 > rate+1e-9 {
		return nil
	}
	return &frame.Contraction{Rate: max(rate, 0), Until: min(s.NextEvent(0), s.Steps)}
}

// constants are the parts of a frame that are the same at every step.
type constants struct {
	method      frame.Method
	lies        []frame.Lie
	contraction *frame.Contraction
	roaming     *frame.Bounds
}

func (t *Timeline) constant() *constants {
	if s := t.Scenario(); t.latest.constants == nil {
		t.latest.constants = &constants{methodOf(s), liesOf(s), contractionOf(s), truthBounds(s)}
	}
	return t.latest.constants
}
