package timeline

import "hearsay/core/model/scenario"

// Played is the position of playback after so many seconds, at the pace that suits s.
func Played(s *scenario.Scenario, position, seconds, speed float64) float64 {
	if s.Problem.Traits().Dwell > 0 {
		return ReplayPace(s, position, seconds, speed)
	}
	return Pace(position, seconds, speed)
}

// ReplayPace is [Pace] for a record of times, which passes evenly: in a minute, unless that would
// show each time for over a second.
func ReplayPace(s *scenario.Scenario, position, seconds, speed float64) float64 {
	traits := s.Problem.Traits()
	return min(position+speed*seconds*max(float64(traits.Steps)/60, float64(traits.Dwell)), scenario.MaxSteps)
}
