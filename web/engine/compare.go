package engine

import "hearsay/core/base/refusal"

// comparisons names the learners that run beside the scenario's own.
type comparisons struct {
	Compare []string `json:"compare"`
}

func init() { control("compare", (*Session).compareWith) }

// compareWith sets the other learners, which then catch up as in a seek.
func (s *Session) compareWith(wanted comparisons) {
	step := s.target()
	refusal.Check(s.timeline.Compare(wanted.Compare...))
	s.seek(step)
}
