package problem

import "hearsay/core/model/stream"

// Cautious is implemented by a problem whose errors can mislead, so that a run should warn of it.
type Cautious interface {
	// Caveat is the warning under the final noise and silence, or "". It is quick.
	Caveat(noise *stream.NoiseModel, silent []bool) string
}
