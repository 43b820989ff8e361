package problem

import "hearsay/core/model/stream"

// Conditioned is implemented by problems that can have a slowest direction.
type Conditioned interface {
	// Slowest is nil if there is none, or if it would take long to find.
	Slowest() *Direction
}

// Direction is a part of the error that the mean recursion shrinks by exp(−Rate·Σa(k)).
type Direction struct {
	Name   string  // such as "f₂", or "the direction f₁ − 2·f₂"
	Rate   float64 // its eigenvalue of E[H*H], averaged over the nodes
	Advice string  // a sentence on why it is slow, or what would help
	Remedy *Remedy // nil if no setting is known to help
}

// Remedy is a value for one key of the "problem" section.
type Remedy struct{ Label, Key, Value string }

// Cautious is implemented by a problem whose errors can mislead, so that a run should warn of it.
type Cautious interface {
	// Caveat is the warning under the final noise and silence, or "". It is quick.
	Caveat(noise *stream.NoiseModel, silent []bool) string
}
