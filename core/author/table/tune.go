package table

import (
	"math"
	"slices"

	"hearsay/core/base/field"
	"hearsay/core/base/random"
	"hearsay/core/base/vec"
	"hearsay/core/base/wording"
	"hearsay/core/model/geometry"
	"hearsay/core/model/kernel"
)

// setting is a kernel width and an amount of learning, with the error that they gave.
//
// The network's mean moves like one learner, so how closely it fits depends on the sum of its
// gains a(k). That sum plays the part of 1/ridge in kernel ridge regression.
type setting struct {
	width, gainSum float64
	error          float64 // mean square, on rows that the learner did not see
}

// pilot tries settings on one learner, by cross-validation within the training rows.
type pilot struct {
	rows     []*row // in the order that the network meets them
	nodes    int
	axes     int
	domain   geometry.Box
	baseline float64
	once     bool
	seed     int64
}

// spans are the lengths of the domain, in kernel widths, that the pilot tries.
var spans = []float64{1, 1.5, 2, 3, 4, 6, 8, 11, 16, 23, 32, 45, 64, 90, 128, 180, 256}

// best is the setting of least error. A narrower kernel must do clearly better than a wider one.
func (p pilot) best() setting {
	side := max(p.domain.Hi[0]-p.domain.Lo[0], p.domain.Hi[1]-p.domain.Lo[1])
	best := setting{width: wording.Round(side/2, 2), gainSum: float64(len(p.rows)), error: math.Inf(1)}
	folds := p.folds()
	for _, span := range spans {
		if len(folds) == 0 || math.Pow(span, float64(p.axes)) > min(float64(len(p.rows))/2, 600) {
			break
		}
		width := wording.Round(side/span, 2)
		basis, err := p.basis(width)
		if err != nil {
			break
		}
		try := p.resampled
		if p.once {
			try = p.singlePass
		}
		if s := try(basis, folds); s.error < 0.99*best.error {
			best, best.width = s, width
		}
	}
	return best
}

// basis is the one that a scenario with this width will use.
func (p pilot) basis(width float64) (kernel.Basis, error) {
	k, err := field.Read([]byte(kernelSection(width)), func(v field.Value) kernel.Kernel { return kernel.Read(v, p.domain) })
	if err != nil {
		return nil, err
	}
	basis, _, err := k.NewBasis(p.domain, p.axes)
	return basis, err
}

// fold is one way to part the rows.
type fold struct{ train, test []*row }

// folds test every fifth row in x: all five ways for few rows, and one way for many.
func (p pilot) folds() []fold {
	const parts = 5
	if len(p.rows) < parts {
		return nil
	}
	byX := slices.Clone(p.rows)
	sortBy(byX, 0)
	stride := max(parts, len(byX)/mostHeldOut)
	folds := make([]fold, max(1, min(parts, 1000/len(byX))))
	for i := range folds {
		tested := map[*row]bool{}
		for at := (i + 2) % parts; at < len(byX); at += stride {
			folds[i].test, tested[byX[at]] = append(folds[i].test, byX[at]), true
		}
		folds[i].train = slices.DeleteFunc(slices.Clone(p.rows), func(r *row) bool { return tested[r] })
	}
	return folds
}

// learner is recursion (4.14) on one node.
type learner struct {
	basis      kernel.Basis
	scratch, f []float64
	baseline   float64
}

func (p pilot) newLearner(basis kernel.Basis) learner {
	return learner{basis, basis.NewScratch(), make([]float64, basis.Rank()), p.baseline}
}

func (l learner) residual(r *row, f []float64) (phi []float64, residual float64) {
	phi, predicted := l.basis.Features(l.scratch, r.numbers[0], r.numbers[1], f)
	return phi, r.numbers[valueAt] - l.baseline - predicted
}

func (l learner) learn(r *row, gain float64) {
	phi, residual := l.residual(r, l.f)
	vec.AddScaled(l.f, gain*residual, phi)
}

func (l learner) meanSquare(rows []*row, f []float64) (sum float64) {
	for _, r := range rows {
		_, residual := l.residual(r, f)
		sum += residual * residual
	}
	return sum / float64(len(rows))
}

// resampled finds when to stop. It takes long strides, and judges the mean of each doubling of
// them, which is as steady as a learner with small gains.
func (p pilot) resampled(basis kernel.Basis, folds []fold) setting {
	const gain, snapshots, work = 0.5, 64, 5e7
	learners := make([]learner, len(folds))
	for i := range learners {
		learners[i] = p.newLearner(basis)
	}
	stream := random.NewKey(p.seed, "pilot").At(0)
	best, mean := setting{error: math.Inf(1)}, make([]float64, basis.Rank())
	for steps := snapshots; steps <= 1<<14 && steps*basis.Rank()*len(folds) < work; steps *= 2 {
		s := setting{gainSum: gain * (1.5*float64(steps) - snapshots)}
		for i, l := range learners {
			clear(mean)
			for range snapshots {
				for range steps / snapshots {
					l.learn(folds[i].train[stream.Below(len(folds[i].train))], gain)
				}
				vec.AddScaled(mean, 1.0/snapshots, l.f)
			}
			s.error += l.meanSquare(folds[i].test, mean) / float64(len(folds))
		}
		if s.error < 0.995*best.error {
			best = s
		} else if s.gainSum > 4*best.gainSum {
			break
		}
	}
	return best
}

// singlePass finds the gain for seeing each row once. The mean takes 1/nodes of a node's innovation.
func (p pilot) singlePass(basis kernel.Basis, folds []fold) setting {
	const mostRows = 20_000
	best := setting{error: math.Inf(1)}
	for _, gain := range []float64{largestGain, 0.3, 0.1, 0.03} {
		share := gain / float64(p.nodes)
		s := setting{gainSum: share * float64(len(p.rows))}
		for _, f := range folds {
			l, stride := p.newLearner(basis), 1+len(f.train)/mostRows
			for at := 0; at < len(f.train); at += stride {
				l.learn(f.train[at], min(1, share*float64(stride)))
			}
			s.error += l.meanSquare(f.test, l.f)
		}
		if s.error < 0.995*best.error {
			best = s
		}
	}
	return best
}
