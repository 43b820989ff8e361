package forecast

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"hearsay/core/base/wording"
	"hearsay/core/model/problem"
	"hearsay/core/model/scenario"
)

// The limits on size. A forecast's time grows with the cube of nodes × directions.
const (
	MaxSize       = 800
	MaxDirections = 256
	maxGridValues = 1 << 24 // directions × points of the grid
)

// Refusal is the sentence that says why a scenario has no forecast.
type Refusal string

func (r Refusal) Error() string { return string(r) }

func refusef(format string, args ...any) Refusal {
	return Refusal("There is no forecast: " + fmt.Sprintf(format, args...) + ".")
}

// checkSettings refuses what is plain from the file alone. So that no setting is ignored by mistake,
// a test fails on each field of a scenario's parts that has not been weighed here.
func checkSettings(s *scenario.Scenario) error {
	if flaws := s.Links.Names(); len(flaws) > 0 && s.Learner.Channels > 0 {
		return refusef("it covers ideal links, and not these: %s", strings.Join(flaws, ", "))
	}
	if s.Learner.Average {
		return refusef("it does not cover a running average of the estimates")
	}
	if unsteady := s.UnsteadyTruth(s.Steps); unsteady != "" {
		return refusef("it does not cover %s", unsteady)
	}
	if s.Problem.Traits().Recorded {
		return refusef("it does not cover recorded data, whose distribution is unknown")
	}
	if s.Problem.Traits().Blurred {
		return refusef("it does not cover a kernel that is too narrow to hold in memory")
	}
	for k := 0; k < max(s.Steps, 1); k = s.NextEvent(k) {
		phase := s.PhaseAt(k)
		if s.Graph.Directed && len(phase.Edges) > 0 {
			return refusef("it does not cover directed graphs")
		}
		for node, law := range phase.Noise.Laws {
			if !phase.Silent[node] && math.IsInf(law.Variance(), 1) {
				return refusef("noise with %g degrees of freedom has no finite variance", law.Degrees)
			}
		}
	}
	return nil
}

// momentsOf asks the problem for its moments, within the limits on size.
func momentsOf(s *scenario.Scenario) (*problem.Moments, error) {
	family, ok := s.Problem.(problem.Forecastable)
	if !ok {
		return nil, refusef("it covers kernel and linear problems, and this one is of type %q", s.Family)
	}
	nodes := s.Graph.Nodes
	if nodes > MaxSize {
		return nil, refusef("%s nodes are past its limit of %d nodes × directions", wording.Grouped(nodes), MaxSize)
	}
	if err := checkSettings(s); err != nil {
		return nil, err
	}
	most, limit := MaxSize/nodes, fmt.Sprintf("%d nodes × directions", MaxSize)
	if most > MaxDirections {
		most, limit = MaxDirections, fmt.Sprintf("%d directions", MaxDirections)
	}
	if points := s.Problem.Traits().Space.Size(); most > maxGridValues/points {
		most, limit = maxGridValues/points, wording.Grouped(maxGridValues)+" grid points × directions"
	}
	moments, err := family.Moments(reach(s), most)
	switch {
	case errors.Is(err, problem.ErrTooManyDirections):
		return nil, refusef("with %s learning in more than %s, this run is past its limit of %s", wording.Count(nodes, "node"), wording.Count(most, "direction"), limit)
	case err != nil:
		return nil, refusef("%v", err)
	}
	return moments, nil
}

// reach is a little more than the sum of a(k) over the run.
func reach(s *scenario.Scenario) (sum float64) {
	for k := 0; k < s.Steps; {
		next := min(k+1+k/50, s.NextEvent(k), s.Steps)
		sum, k = sum+float64(next-k)*s.PhaseAt(k).Gains.A.At(k), next
	}
	return sum
}
