package links

import (
	"fmt"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/gain"
	"hearsay/core/model/network"
)

var periodKey = key.Int("period", "Period τ", "The nodes talk only at every τth step.").Between(1, 1e9).Default(1).LogSlider(1, 100)

func init() { register(Kind{periodKey, Scheduling, readPeriod}) }

func readPeriod(section field.Object, _ Context) *Flaw {
	period := periodKey.In(section)
	if period == 1 {
		return nil
	}
	gate := func(k int, up []bool) {
		if (k+1)%period != 0 {
			clear(up)
		}
	}
	return &Flaw{
		Name: fmt.Sprintf("every %d steps", period),
		Gate: func(int64, []network.Edge) Gate { return gate },
		Look: func(look *Look) { look.Period = period },
		// Rounds that are rare must each count in full.
		Advise: func(advice *gain.Advice) { advice.SteadyB, advice.Period = true, period },
	}
}
