package timeline

import (
	"math"

	"hearsay/core/model/scenario"
)

// Pace is the playback position after so many seconds. Learning happens on a log scale of time,
// so dk/dt = speed·(3 + k/2): a few steps a second at first, and 10⁵ steps in twenty seconds.
func Pace(position, seconds, speed float64) float64 {
	return min(position+(position+6)*math.Expm1(speed*seconds/2), scenario.MaxSteps)
}

// Played is the position of playback after so many seconds, at the pace that suits s. A record of
// times passes evenly: in a minute, unless that would show each time for over a second.
func Played(s *scenario.Scenario, position, seconds, speed float64) float64 {
	if traits := s.Problem.Traits(); traits.Dwell > 0 {
		return min(position+speed*seconds*max(float64(traits.Steps)/60, float64(traits.Dwell)), scenario.MaxSteps)
	}
	return Pace(position, seconds, speed)
}
