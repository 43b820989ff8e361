package links

import (
	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/random"
	"hearsay/core/base/wording"
	"hearsay/core/model/network"
)

var failureKey = key.Number("failure", "Link failure", "The chance that a link is down at a step.").Chance().Default(0)

func init() { register(Kind{failureKey, Scheduling, readFailure}) }

func readFailure(section field.Object, _ Context) *Flaw {
	chance := failureKey.In(section)
	if chance == 0 {
		return nil
	}
	gate := func(seed int64, edges []network.Edge) Gate {
		// A link's draws depend on its ends alone, so other links leave its failures as they are.
		keys := make([]random.Key, len(edges))
		for e, edge := range edges {
			keys[e] = random.NewKey(seed, "links").For(edge.I).For(edge.J)
		}
		return func(k int, up []bool) {
			for e, link := range keys {
				if draws := link.At(k); draws.Uniform() < chance {
					up[e] = false
				}
			}
		}
	}
	return &Flaw{Name: "links down " + wording.Figure(100*chance) + "% of the time", Breaks: Reliable, Gate: gate, Failure: chance}
}
