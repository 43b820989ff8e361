package learner

func init() {
	register(Kind{
		Type: "fusion", Title: "Fusion centre", Help: "One learner receives every observation, and takes the mean step.", Rank: 2,
		Rule:   Rule{adaptApart, []string{"f ← ( 1 / N ) ∑_j ψ_j"}, "The centre takes the mean over all nodes.", "centre"},
		Centre: true, Read: plain(fusion),
	})
}

// fusion is f ← the mean of ψ. The centre works that out from the observations alone.
func fusion(s *Step) {
	s.Upload()
	s.Adapt(s.Next, s.Now)
	s.Mean(s.Next)
}
