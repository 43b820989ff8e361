package links

import (
	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/random"
	"hearsay/core/model/gain"
	"hearsay/core/model/network"
)

var pairwiseKey = key.Bool("pairwise", "One link at a time", "At each step one link, drawn at random, is up.").Default(false)

func init() { register(Kind{pairwiseKey, Scheduling, readPairwise}) }

func readPairwise(section field.Object, _ Context) *Flaw {
	if !pairwiseKey.In(section) {
		return nil
	}
	return &Flaw{
		Name: "one link at a time", Breaks: Reliable, Gate: drawOneLink,
		Look:   func(look *Look) { look.Pairwise = true },
		Advise: func(advice *gain.Advice) { advice.SteadyB = true },
		// One link of weight w has λmax = 2w, so the default b takes the heaviest pair to its mean.
		LambdaMax: func(edges []network.Edge) (largest float64) {
			for _, edge := range edges {
				largest = max(largest, 2*edge.Weight)
			}
			return largest
		},
	}
}

func drawOneLink(seed int64, _ []network.Edge) Gate {
	pairs := random.NewKey(seed, "pairs")
	return func(k int, up []bool) {
		if len(up) > 0 {
			draws := pairs.At(k)
			chosen := draws.Below(len(up))
			clear(up[:chosen])
			clear(up[chosen+1:])
		}
	}
}
