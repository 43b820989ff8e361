package euclid

import (
	"math"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/random"
	"hearsay/core/model/stream"
)

// Shocks is a law with mean 0 and variance 1, which drives random regressors and series.
type Shocks struct {
	Shape   stream.Shape // Gaussian, Uniform or Student
	Degrees float64      // of freedom, for Student
}

// ShockKeys are those that [ReadShocks] reads.
var ShockKeys = key.Set{distributionKey, degreesKey}

var (
	distributionKey = key.Enum("distribution", "Shocks", "", "gaussian", "uniform", "student").Default("gaussian")
	degreesKey      = key.Number("degrees", "Degrees", "Of freedom, for Student shocks alone.").Above(leastDegrees).Default(5).LogSlider(2.1, 30).When("distribution", "student")
)

const leastDegrees = 2

// ReadShocks reads the [ShockKeys] of o.
func ReadShocks(o field.Object) Shocks {
	name, degrees := distributionKey.In(o), degreesKey.At(o)
	if name == "student" {
		if degrees.Exists() && degrees.Number() <= leastDegrees {
			degrees.Expected("more than %d degrees of freedom, since the variance must be finite", leastDegrees)
		}
		return Shocks{stream.Student, degreesKey.In(o)}
	}
	if degrees.Exists() {
		degrees.Failf(`"degrees" belongs to "distribution": "student", not to %q`, name)
	}
	if name == "uniform" {
		return Shocks{Shape: stream.Uniform}
	}
	return Shocks{Shape: stream.Gaussian}
}

// Draw is one shock.
func (s Shocks) Draw(draws *random.Stream) float64 {
	switch s.Shape {
	case stream.Uniform:
		return math.Sqrt(3) * (2*draws.Uniform() - 1)
	case stream.Student:
		return math.Sqrt(1-2/s.Degrees) * stream.StudentT(draws, s.Degrees)
	}
	return draws.Normal()
}

// HighSquare is a value that ‖Bz‖² passes about once in a thousand draws, or less often, for a
// vector z of count shocks. trace and norm are those of BᵀB.
func (s Shocks) HighSquare(trace, norm float64, count int) float64 {
	const rarity = 1000
	t := math.Log(rarity)
	light := trace + 2*math.Sqrt(trace*t)*math.Sqrt(norm) + 2*norm*t // Laurent and Massart's bound
	if s.Shape != stream.Student {
		return light
	}
	// A heavy tail passes a level through its largest shock, and P(z² > (ν−2)(u^(−2/ν) − 1)) ≤ u.
	largest := (s.Degrees - 2) * math.Expm1(2/s.Degrees*math.Log(rarity*float64(count)))
	return max(light, trace+norm*largest)
}
