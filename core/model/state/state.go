// Package state hands out the memory of a run's learner and links. What they ask for is therefore
// stated once, and serves for checkpoints, for a restart and for the limit on a run's size.
package state

// Store is the memory of one run.
type Store struct {
	// Measuring makes it count what is asked for, and hand out nothing.
	Measuring bool
	// Values counts the numbers asked for.
	Values float64
	// Kept is all that Keep has handed out.
	Kept [][]float64
}

// Keep is count vectors of a length, end to end, that carry over from step to step.
// They are zero at step 0.
func (s *Store) Keep(count, length int) []float64 {
	values := s.Scratch(count, length)
	s.Kept = append(s.Kept, values)
	return values
}

// Scratch is count vectors of a length, end to end, that last for one step.
func (s *Store) Scratch(count, length int) []float64 {
	if s.Values += float64(count) * float64(length); s.Measuring {
		return nil
	}
	return make([]float64, count*length)
}
