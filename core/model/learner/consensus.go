package learner

func init() {
	register(Kind{
		Type: Usual, Title: "Consensus", Help: "Learn from data and from neighbours at once: Li and Zhang's recursion (3.6).", Rank: 0,
		Rule:     Rule{adaptInPlace, []string{"+ " + pullOf("f")}, pullWords, "consensus"},
		Channels: 1, Theorem: true, Read: plain(consensus),
	})
}

// consensus is f ← f + pull(f) + a·g.
func consensus(s *Step) {
	s.Pull(0, s.Next, s.Now, 1, &s.Innovation)
}
