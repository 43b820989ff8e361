package links

import (
	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/random"
	"hearsay/core/base/vec"
	"hearsay/core/model/gain"
)

// compressor is the Q of CHOCO (Koloskova, Stich and Jaggi), for vectors of one length.
type compressor struct {
	name   string
	breaks Virtue
	cost   Cost    // of one message
	lag    float64 // how many times smaller b must be, since c trails m
	// open makes the function that adds Q(gap) to c.
	open func(Setup) func(c, gap []float64, draws random.Stream)
}

var compressors = key.NewTypes[func(o field.Object, dim int) compressor]().
	Add("top", "Largest coordinates", "A message holds the coordinates that have changed most.", readTop, keepKey).
	Add("round", "Few bits", "A message holds every coordinate's change, rounded at random without bias.", readRounding, bitsKey)

var compressKey = key.OneOf("compress", "Compression", "Nodes send a short form of what has changed since their last message.", compressors).None("None")

func init() { register(Kind{compressKey, Encoding, readCompress}) }

// readCompress has each node send q = Q(m − c). All set c ← c + q, and the pull is then pull(c).
func readCompress(section field.Object, in Context) *Flaw {
	if !compressKey.Given(section) {
		return nil
	}
	dim := in.Problem.Traits().Dim
	_, read, o := compressors.Read(compressKey.At(section))
	q := read(o, dim)
	relay := func(s Setup, channel int) Relay {
		public, gap, add := s.Keep(s.Nodes, dim), s.Scratch(1, dim), q.open(s)
		keys := random.NewKey(s.Seed, "rounding").For(channel)
		return func(r *Round) {
			for node := 0; node < s.Nodes && r.Messages > 0; node++ {
				c := public[node*dim:][:dim]
				vec.Gap(gap, r.Heard[node*dim:], c)
				add(c, gap, keys.For(node).At(r.Step))
			}
			r.Heard, r.Own, r.Each = public, public, q.cost
		}
	}
	return &Flaw{
		Name: q.name, Breaks: q.breaks, Relay: relay,
		Look:   func(look *Look) { look.Share = q.cost.Bits / Whole(dim).Bits },
		Needs:  Need{Reliable | Exact, "all neighbours must add up the same messages to hold the same copy of a node"},
		Advise: func(advice *gain.Advice) { advice.B, advice.SteadyB = q.lag*advice.B, true },
	}
}
