package learner

import (
	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/links"
)

var periodKey = key.Int("period", "Local steps τ", "The steps from one averaging to the next.").Between(1, 1e9).Default(10).LogSlider(1, 1000)

func init() {
	register(Kind{
		Type: "federated", Title: "Federated averaging", Help: "Nodes learn alone, and now and then a centre averages them (McMahan and others).", Rank: 4,
		Keys:   key.Set{periodKey},
		Rule:   Rule{adaptInPlace, []string{"f_i ← ( 1 / N ) ∑_j f_j"}, "At every τth step, the centre takes the mean over all nodes.", "centre"},
		Centre: true, Reports: true, Rounds: periodKey.In, Read: federated,
	})
}

// federated is f ← ψ, and the mean of ψ when τ divides k + 1. Each node then sends a vector to the
// centre, and gets one back.
func federated(o field.Object) Open {
	period := periodKey.In(o)
	return func(run Setup) Update {
		return func(s *Step) {
			if s.Adapt(s.Next, s.Now); (s.K+1)%period != 0 {
				return
			}
			s.Report(s.Next)
			s.Mean(s.Next)
			s.Sent.Add(2*run.Nodes, links.Whole(run.Dim))
		}
	}
}
