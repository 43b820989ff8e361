package command

// Session is one engine's state.
type Session struct{}

// Busy reports whether the command "work" has anything to do.
func (s *Session) Busy() bool { return false }
