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
		Type: "tracking", Title: "Gradient tracking", Help: "Each node also gossips z, its guess at the network's mean innovation (Pu and Nedić).", Rank: 5,
		Rule: Rule{adaptApart, []string{"z_i ← z_i + g_i ( k ) − g_i ( k − 1 )", "+ " + pullOf("z"), "f_i ← ψ_i + a ( k ) ( z_i − g_i )", "+ " + pullOf("f")},
			"It steps along z in place of its own innovation g, and its neighbours pull it their way.", "tracker and pull"},
		Channels: 2,
		Needs:    links.Need{Virtues: links.Timely | links.Exact | links.Mutual, Because: "z keeps its sum only if both ends of a link see the same difference"},
		// A mode is stable while a·‖H*H‖ < (2 − bλ)²/2. These factors are its tangent at bλ = ½.
		Gains: func(advice *gain.Advice, _ *network.Graph) {
			advice.A, advice.B, advice.SteadyB = 1.1*advice.A, 1.6*advice.B, true
		},
		Read: func(field.Object) Open { return tracking },
	})
}

// tracking is z ← z + pull(z) + g(k) − g(k−1), and then f ← f + pull(f) + a·z.
func tracking(run Setup) Update {
	z, last, rest := run.Keep(run.Nodes, run.Dim), run.Keep(run.Nodes, run.Dim), run.Scratch(run.Nodes, run.Dim)
	return func(s *Step) {
		s.Pull(1, rest, z, 1, nil)
		vec.AddScaled(rest, -1, last)
		s.Innovations(last)
		copy(z, rest)
		vec.AddScaled(z, 1, last)

		s.Pull(0, s.Next, s.Now, 1, nil)
		vec.AddScaled(s.Next, s.Innovation.Gain, z)
	}
}
