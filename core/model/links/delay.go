package links

import (
	"fmt"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/gain"
)

var delayKey = key.Int("delay", "Delay d", "A node hears what its neighbours believed d steps ago.").Between(0, 1e6).Default(0).Slider(0, 50)

func init() { register(Kind{delayKey, Travelling, readDelay}) }

func readDelay(section field.Object, _ Context) *Flaw {
	delay := delayKey.In(section)
	if delay == 0 {
		return nil
	}
	relay := func(s Setup, _ int) Relay {
		size := s.Nodes * s.Dim
		past := s.Keep(delay+1, size)
		at := func(k int) []float64 { return past[k%(delay+1)*size:][:size] }
		return func(r *Round) {
			copy(at(r.Step), r.Heard)
			r.Heard = at(max(r.Step-delay, 0))
		}
	}
	// No delay can amplify while a·‖H*H‖ + 2b·degree ≤ 2, and λmax is at least every degree.
	advise := func(advice *gain.Advice) { advice.B *= 2 }
	return &Flaw{
		Name: fmt.Sprintf("delay %d", delay), Breaks: Timely, Relay: relay, Advise: advise, Look: func(look *Look) { look.Delay = delay },
	}
}
