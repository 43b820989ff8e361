package engine

import (
	"slices"

	"hearsay/core/run/learn"
)

// comparisons names the learners that run beside the scenario's own.
type comparisons struct {
	Compare []string `json:"compare"`
}

func init() { control("compare", (*Session).compareWith) }

// compareWith sets the other learners, which then catch up as in a seek.
func (s *Session) compareWith(wanted comparisons) error {
	methods, err := learn.ReadComparisons(wanted.Compare)
	if err != nil {
		return err
	}
	if !slices.Equal(methods, s.compare) {
		step := s.target()
		s.compare = methods
		s.timeline.Compare(methods...)
		s.seek(step)
	}
	return nil
}
