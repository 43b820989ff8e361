package links

import (
	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/random"
	"hearsay/core/base/wording"
	"hearsay/core/model/gain"
)

var noiseKey = key.Number("noise", "Noise on a link", "The standard deviation of Gaussian noise on each coordinate that is heard.").AtLeast(0).Default(0).Slider(0, 0.5)

func init() { register(Kind{noiseKey, Hearing, readNoise}) }

func readNoise(section field.Object, _ Context) *Flaw {
	sigma := noiseKey.In(section)
	if sigma == 0 {
		return nil
	}
	relay := func(s Setup, channel int) Relay {
		family, step := random.NewKey(s.Seed, "messages").For(channel), 0
		garble := func(dst []float64, c float64, arc Arc) {
			draws := family.For(arc.From*s.Nodes + arc.To).At(step)
			for i := range dst {
				dst[i] += c * sigma * draws.Normal()
			}
		}
		return func(r *Round) { step, r.Garble = r.Step, garble }
	}
	// Only a falling b averages the noise away.
	advise := func(advice *gain.Advice) { advice.SteadyB = false }
	return &Flaw{Name: "link noise " + wording.Figure(sigma), Breaks: Exact, Relay: relay, Advise: advise}
}
