package linear

import (
	"fmt"
	"math"
	"slices"

	"hearsay/core/base/dense"
	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/random"
	"hearsay/core/base/vec"
	"hearsay/core/model/problem/internal/euclid"
	"hearsay/core/model/stream"
	"hearsay/core/model/theory"
)

var (
	rowsKey        = key.Int("rows", "Readings", "Rows of H at each step.").Between(1, 4096).Default(1).Slider(1, 16)
	correlationKey = key.Number("correlation", "Correlation", "Of a regressor with that of the step before.").Between(-0.999, 0.999).Default(0).Slider(-0.99, 0.99)
	mixingKey      = matricesKey("mixing", "Mixing", "Left out, the identity.").None("None")
)

// regressors is Hᵢ(k) = Zᵢ(k)Bᵢ. Each entry of Z follows z ← ρz + √(1 − ρ²)·shock, so it has
// variance 1 and E[HᵀH] = rows·BᵀB.
type regressors struct {
	nodeMatrices      // B
	unmixed      bool // B is the identity, and its entries are not held
	rows         int
	correlation  float64 // ρ
	shocks       euclid.Shocks
	truth        []float64
}

func readRegressors(o field.Object, truth []float64, nodes int) source {
	r := &regressors{
		unmixed:     !mixingKey.Given(o),
		rows:        rowsKey.In(o),
		correlation: correlationKey.In(o),
		shocks:      euclid.ReadShocks(o),
		truth:       truth,
	}
	if n := len(truth); r.unmixed {
		r.nodeMatrices = shared(dense.Matrix{Rows: n, Cols: n}, nodes)
	} else {
		r.nodeMatrices = readNodeMatrices(mixingKey.In(o), mixingKey.Name(), n, nodes)
	}
	return r
}

func (r *regressors) bound() (bound float64) {
	for _, b := range r.distinct {
		norm, trace, count := 1.0, float64(b.Rows), r.rows*b.Rows
		if !r.unmixed {
			norm, trace = b.SquaredNorm(), b.SumOfSquares()
		}
		if r.shocks.Shape == stream.Uniform && r.correlation == 0 {
			bound = max(bound, 3*float64(count)*norm) // every z² is at most 3
		} else if count > 0 {
			bound = max(bound, r.shocks.HighSquare(float64(r.rows)*trace, norm, count))
		}
	}
	return bound
}

func (r *regressors) values(window int) float64 {
	slots := float64(len(r.of)) * float64(window) * float64(len(r.truth)+1)
	return r.stored() + float64(r.rows)*(slots+r.totalRows())
}

func (r *regressors) mostRows() int { return r.rows }

func (r *regressors) mean(node int) (float64, dense.Matrix) { return float64(r.rows), r.of[node] }

func (r *regressors) properties() properties {
	p := properties{stationary: verdict{Status: theory.Holds}, isotropic: r.unmixed, centred: true}
	vanishes := !r.unmixed && !slices.ContainsFunc(r.distinct, func(b dense.Matrix) bool { return dense.Peak(b.Data) > 0 })
	switch {
	case r.shocks.Shape == stream.Uniform || vanishes:
		p.bounded = verdict{theory.Holds, "The regressors are bounded, " + boundedMoments}
	case r.correlation != 0:
		p.bounded = verdict{theory.Fails, "The regressors are unbounded and follow their own past, so no constant bounds their moments given that past."}
	case r.shocks.Shape == stream.Student && r.shocks.Degrees <= 8:
		p.bounded = verdict{theory.Fails, fmt.Sprintf("The regressors need a finite eighth moment, which Student's t with %g degrees of freedom lacks.", r.shocks.Degrees)}
	default:
		p.bounded = verdict{theory.Holds, "The regressors are independent with a finite eighth moment, which gives (4.9), and (4.10) too when the gains are square-summable."}
	}
	if r.correlation != 0 {
		p.stationary = verdict{theory.Fails, "Every direction is seen on average, but correlated regressors keep the conditional mean of HᵀH moving with the past, so it approaches no fixed matrix."}
	}
	return p
}

// regressorFeed keeps H and then y in each slot, and Z in the ring's spare numbers if it has a past.
type regressorFeed struct {
	*regressors
	ring
	noise  *stream.Noise
	keys   []random.Key
	z      []float64 // of all nodes
	target []float64 // f₀
}

func (r *regressors) open(seed int64, noise *stream.Noise, window int) feed {
	f := &regressorFeed{regressors: r, noise: noise, keys: random.Keys(seed, "regressors", len(r.of))}
	sizes, count := slices.Repeat([]int{r.rows * (len(r.truth) + 1)}, len(r.of)), r.rows*int(r.totalRows())
	if r.correlation == 0 {
		f.ring, f.z = newRing(sizes, window, 0), make([]float64, count)
	} else {
		f.ring = newRing(sizes, window, count)
		f.z = f.spare()
	}
	return f
}

func (f *regressorFeed) aim(truth []float64) { f.target = truth }

func (f *regressorFeed) observe(k int) {
	kept, fresh := f.correlation, math.Sqrt(1-f.correlation*f.correlation)
	if k == 0 {
		kept, fresh = 0, 1
	}
	n, rest := len(f.truth), f.z
	for node, b := range f.of {
		h, y := f.at(node, k)
		draws := f.keys[node].At(k)
		for r := range y {
			z, row := rest[:b.Rows], h[r*n:(r+1)*n]
			rest = rest[b.Rows:]
			for j := range z {
				z[j] = kept*z[j] + fresh*f.shocks.Draw(&draws)
			}
			if f.unmixed {
				copy(row, z)
			} else {
				b.ApplyTransposed(row, z)
			}
			y[r] = vec.Dot(row, f.target)
		}
		f.noise.Add(node, k, y)
	}
}

func (f *regressorFeed) at(node, k int) (h, y []float64) {
	if f.of[node].Rows == 0 {
		return nil, nil
	}
	slot := f.slot(node, k)
	return slot[:len(slot)-f.rows], slot[len(slot)-f.rows:]
}
