package approximation

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
)

// blocks is a bounded sequence that takes its values in turn, the m-th turn lasting growthᵐ steps.
// Its running mean converges if and only if the turns do not grow or the values are all the same:
// otherwise every turn is a fixed share of all the time so far, and moves the mean for ever.
type blocks struct {
	values []float64
	growth float64
}

var (
	blocksForm   = key.Object("alternating", "Alternating", "Takes values in turn, for blocks of steps that may grow.", alternateKey, growthKey)
	alternateKey = key.Vector.As("alternate", "Values", "Taken in turn.").Example("[1,-1]").Required()
	growthKey    = key.Number("growth", "Growth", "Each block is so many times longer than the last. Above 1, the running mean never settles.").Between(1, 1000).Default(1).Slider(1, 10)
)

func readBlocks(v field.Value) *blocks {
	o := blocksForm.Read(v)
	if values := alternateKey.In(o); !values.IsList() || values.Len() == 0 {
		values.Expected("the values to take in turn, such as [1, -1]")
	}
	return &blocks{alternateKey.In(o).AppendNumbers(nil), growthKey.In(o)}
}

func (b *blocks) at(step int) float64 {
	turn := step
	if excess := b.growth - 1; excess > 0 {
		// Turn m begins at step (growthᵐ − 1)/(growth − 1). The nudge settles a tie alike everywhere.
		turn = int(math.Log1p(float64(step)*excess) / math.Log1p(excess) * (1 + 1e-13))
	}
	return b.values[turn%len(b.values)]
}

// mean is the limit of the running mean, if it has one.
func (b *blocks) mean() (limit float64, converges bool) {
	return floats.Sum(b.values) / float64(len(b.values)), b.growth == 1 || floats.Min(b.values) == floats.Max(b.values)
}
