package stream

import (
	"math"

	"hearsay/core/base/random"
)

// Shape is a type of noise.
type Shape int

// The types of noise.
const (
	Gaussian   Shape = iota
	Uniform          // on ±√3·Sigma
	Student          // Sigma times Student's t
	Martingale       // Gaussian, louder after a large draw and quieter after a small one
)

// Law is the noise of one node.
type Law struct {
	Shape      Shape
	Sigma      float64 // the standard deviation; for Student, the scale
	Bias       float64 // the mean
	Degrees    float64 // of freedom, for Student
	Dependence float64 // for Martingale: given the past, the variance is Sigma²(1 ± Dependence)
}

// HasMean reports whether the noise has a mean, Bias, to which its running mean then converges.
func (law Law) HasMean() bool { return law.Shape != Student || law.Sigma == 0 || law.Degrees > 1 }

// VarianceBound is the most that the variance given the past can be. It may be +Inf.
func (law Law) VarianceBound() float64 {
	variance := law.Sigma * law.Sigma
	switch {
	case law.Shape == Martingale:
		return variance * (1 + law.Dependence)
	case law.Shape != Student || law.Sigma == 0:
		return variance
	case law.Degrees <= 2:
		return math.Inf(1)
	}
	return variance * law.Degrees / (law.Degrees - 2)
}

// Variance is that of a draw, whatever came before. It may be +Inf. Martingale noise is as often
// loud as quiet.
func (law Law) Variance() float64 {
	law.Dependence = 0
	return law.VarianceBound()
}

// NoiseModel is the noise of every node. It never changes, so runs may share it.
type NoiseModel struct {
	Laws      []Law // per node
	Remembers bool  // some law depends on earlier draws
	gaussian  bool  // every law is
}

// Noise draws the noise of one run.
type Noise struct {
	model     *NoiseModel
	keys      []random.Key      // per node
	loud      []float64         // per node: 1 after a large Martingale draw, −1 after a small one, else 0
	gaussians []random.Gaussian // per node for several steps; used where the model has no other law
}

// NewNoise starts the noise of the run with this seed. Call [Noise.Set] before drawing.
func NewNoise(seed int64, nodes int) *Noise {
	n := &Noise{keys: random.Keys(seed, "noise", nodes), loud: make([]float64, nodes)}
	for _, key := range random.Ahead(n.keys, StepsAhead(nodes)) {
		n.gaussians = append(n.gaussians, random.Gaussian{Key: key})
	}
	return n
}

// Set chooses the model of the draws to come.
func (n *Noise) Set(model *NoiseModel) {
	n.model = model
	for i := range n.gaussians {
		law := &model.Laws[i%len(n.keys)]
		n.gaussians[i].Mean, n.gaussians[i].Sigma = law.Bias, law.Sigma
	}
}

// Model is that of the draws to come.
func (n *Noise) Model() *NoiseModel { return n.model }

// Memory is what the draws carry from step to step, not copied. Its length is the node count.
func (n *Noise) Memory() []float64 { return n.loud }

// AddEach sets dst to clean plus every node's noise of step k, then of k + 1, and so on, for at
// most [StepsAhead] steps.
func (n *Noise) AddEach(k int, dst, clean []float64) {
	if n.model.gaussian {
		random.AddGaussians(dst, clean, n.gaussians[:len(dst)], k)
		return
	}
	for at := 0; at < len(dst); k++ {
		for node := range n.keys {
			dst[at] = clean[at]
			n.Add(node, k, dst[at:at+1])
			at++
		}
	}
}

// normalMedian is the median of |z| for a standard Gaussian z.
const normalMedian = 0.6744897501960817

// Add adds one node's noise of step k to every entry of dst. Call it at most once a node and step.
func (n *Noise) Add(node, k int, dst []float64) {
	law, draws := &n.model.Laws[node], n.keys[node].At(k)
	scale := law.Sigma
	if law.Shape == Martingale {
		scale *= math.Sqrt(1 + law.Dependence*n.loud[node])
	}
	for i := range dst {
		var z float64
		switch law.Shape {
		case Gaussian:
			z = draws.Normal()
		case Uniform:
			z = math.Sqrt(3) * (2*draws.Uniform() - 1)
		case Student:
			z = StudentT(&draws, law.Degrees)
		case Martingale:
			z = draws.Normal()
			n.loud[node] = math.Copysign(1, math.Abs(z)-normalMedian)
		}
		dst[i] += law.Bias + scale*z
	}
}

// StudentT draws from Student's t by Bailey's polar method (1994). It is finite for degrees ≥ 1.
func StudentT(draws *random.Stream, degrees float64) float64 {
	radius := math.Sqrt(degrees * math.Expm1(-2/degrees*math.Log(1-draws.Uniform())))
	return radius * math.Cos(2*math.Pi*draws.Uniform())
}
