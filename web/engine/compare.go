package engine

// comparisons names the learners that run beside the scenario's own.
type comparisons struct {
	Compare []string `json:"compare"`
}

func init() { control("compare", (*Session).compareWith) }

// compareWith sets the other learners, which then catch up as in a seek.
func (s *Session) compareWith(wanted comparisons) error {
	step := s.target()
	if err := s.timeline.Compare(wanted.Compare...); err != nil {
		return err
	}
	s.seek(step)
	return nil
}
