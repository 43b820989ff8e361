package learner

func init() {
	register(Kind{
		Type: "alone", Title: "Each node alone", Help: "No messages at all.", Rank: 1,
		Rule: Rule{Adapt: adaptInPlace, Words: "It hears from nobody."},
		Read: plain(alone),
	})
}

// alone is f ← ψ.
func alone(s *Step) { s.Adapt(s.Next, s.Now) }
