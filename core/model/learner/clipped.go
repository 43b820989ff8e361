package learner

import (
	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/problem"
)

var radiusKey = key.Number("radius", "Radius r", "The longest difference from a neighbour that counts in full; by default a twentieth of the size of the first observations.").
	Above(0).LogSlider(0.001, 10)

func init() {
	register(Kind{
		Type: "clipped", Title: "Clipped consensus", Help: "No neighbour can pull harder than a set limit, which tames a liar (He, Karimireddy and Jaggi).", Rank: 8,
		Keys:     key.Set{radiusKey},
		Rule:     Rule{adaptInPlace, []string{"+ b ( k ) ∑_j a_ij clip_r ( f_j − f_i )"}, "Its neighbours pull it their way, none by more than the radius.", "clipped pull"},
		Channels: 1, Read: clipped,
	})
}

// clipped is consensus, with each fⱼ − fᵢ shortened to a norm of r at most.
func clipped(o field.Object) Open {
	given := radiusKey.Or(o, 0)
	return func(run Setup) Update {
		radius := given
		if radius == 0 && !run.Measuring {
			radius = problem.TypicalSize(run.Problem, run.Nodes) / 20
		}
		return func(s *Step) {
			round := s.Send(0, s.Now)
			round.Shorten(radius)
			round.Pull(s.Next, 1, &s.Innovation)
		}
	}
}
