package learner

import (
	"hearsay/core/base/field"
	"hearsay/core/model/gain"
	"hearsay/core/model/network"
)

func init() {
	register(Kind{
		Type: "diffusion", Title: "Diffusion", Help: "Adapt first, then combine (Lopes and Sayed).", Rank: 3,
		Rule:     Rule{adaptApart, []string{"f_i ← ψ_i", "+ " + pullOf("ψ")}, "Its neighbours, who have adapted too, pull it their way.", "combination"},
		Channels: 1,
		Gains:    func(advice *gain.Advice, _ *network.Graph) { advice.InTurn = true },
		Read:     func(field.Object) Open { return diffusion },
	})
}

// diffusion is f ← ψ + pull(ψ).
func diffusion(run Setup) Update {
	psi := run.Scratch(run.Nodes, run.Dim)
	return func(s *Step) {
		s.Adapt(psi, s.Now)
		s.Pull(0, s.Next, psi, 1, nil)
	}
}
