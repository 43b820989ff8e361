package learner

import (
	"hearsay/core/base/field"
	"hearsay/core/base/vec"
	"hearsay/core/model/gain"
	"hearsay/core/model/links"
	"hearsay/core/model/network"
)

func init() {
	register(Kind{
		Type: "exact-diffusion", Title: "Exact diffusion", Help: "Diffusion with a correction that removes its bias (Yuan, Ying, Zhao and Sayed).", Rank: 6,
		Rule: Rule{adaptApart, []string{"φ_i ← ψ_i + f_i − ψ_i ( k − 1 )", "f_i ← φ_i", "+ ½ " + pullOf("φ")},
			"It repeats its last correction, and its neighbours pull it their way.", "correction"},
		Channels: 1,
		Needs: links.Need{
			Virtues: links.Reliable | links.Timely | links.Exact | links.Entire | links.Mutual,
			Because: "each node adds up all its past pulls, which settle only if both ends of every link see the same, fresh difference in every round",
		},
		// The correction is added at every step, also between rounds.
		Gains: func(advice *gain.Advice, _ *network.Graph) {
			advice.B, advice.SteadyB, advice.InTurn = advice.B*float64(advice.Period), true, true
		},
		Read: func(field.Object) Open { return exactDiffusion },
	})
}

// exactDiffusion is f ← φ + ½pull(φ), where φ = ψ + f − ψ(k−1), and ψ(−1) = f(0).
func exactDiffusion(run Setup) Update {
	psi, phi := run.Keep(run.Nodes, run.Dim), run.Scratch(run.Nodes, run.Dim)
	return func(s *Step) {
		if s.K == 0 {
			copy(psi, s.Now)
		}
		vec.Gap(phi, s.Now, psi)
		s.Adapt(psi, s.Now)
		vec.AddScaled(phi, 1, psi)
		s.Pull(0, s.Next, phi, 0.5, nil)
	}
}
