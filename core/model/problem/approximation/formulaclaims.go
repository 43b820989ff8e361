package approximation

import (
	"math"
	"slices"

	"hearsay/core/base/dense"
	"hearsay/core/base/vec"
	"hearsay/core/base/wording"
	"hearsay/core/model/problem/internal/euclid"
	"hearsay/core/model/theory"
)

// judge proves what it can of constants and blocks. Of most formulas in k it can only give evidence.
func (f *formulas) judge(names []string) judgement {
	j := judgement{meanB: f.judgeB(names)}
	if mean := f.known.meanA; mean.Rows > 0 {
		j.semidefinite = theory.Semidefinite.Holding("A is constant, symmetric and positive semidefinite, to the digits given.")
		j.judgeMean(mean, euclid.NewSpan(mean.Rows, mean), names)
		if j.meanA.Status == theory.Holds && !mean.Clone().Factor() {
			j.meanA = theory.MeanOfA.Undecided("A is singular to within the rounding of its digits.")
		}
		return j
	}
	j.semidefinite = theory.Semidefinite.Undecided("Aₖ is symmetric and positive semidefinite for every k up to %d and a sample of the rest, which is no proof for all k.", f.checked)
	mean, e := f.a.average()
	j.meanA = theory.MeanOfA.Undecided("The limit of a formula's running mean cannot be decided; from k = %d to %d the entries of this one move by up to %s.", e.from, e.to, wording.Figure(e.swing))
	if n := f.known.dim; n <= euclid.MaxSpectrum {
		j.spectrum = dense.Spectrum(dense.Matrix{Rows: n, Cols: n, Data: mean})
	}
	return j
}

func (f *formulas) judgeB(names []string) theory.Condition {
	if f.known.meanB != nil {
		return theory.MeanOfB.Holding("Noise apart, bₖ is constant or periodic, so its running mean converges.")
	}
	for _, v := range f.b.varying {
		if v.blocks == nil {
			continue
		}
		if _, converges := v.blocks.mean(); !converges {
			return theory.MeanOfB.Failing("Each block of bₖ for %s is %g times as long as the last, so the running mean swings for ever; where the other lines hold, hₖ cannot converge.",
				names[v.index], v.blocks.growth)
		}
	}
	if !slices.ContainsFunc(f.b.varying, func(v varying) bool { return v.formula != nil && !v.formula.MeanConverges() }) {
		return theory.MeanOfB.Holding("Noise apart, each term of bₖ has a limit or is periodic, so its running mean converges.")
	}
	_, e := f.b.average()
	return theory.MeanOfB.Undecided("Whether this formula's running mean has a limit is not decided; from k = %d to %d it moves by up to %s.", e.from, e.to, wording.Figure(e.swing))
}

// evidence is how far any entry of a running mean moves over a stretch of k.
type evidence struct {
	from, to int
	swing    float64
}

// average is the running mean after as many steps as are quick to take, and its swing over the
// last two decades of them.
func (s *sequence) average() (mean []float64, e evidence) {
	n := len(s.fixed)
	e.to = int(math.Pow10(int(math.Log10(min(max(4e6/float64(n), 2e2), 2e5)))))
	e.from = e.to / 100
	mean, term := make([]float64, n), make([]float64, n)
	lowest, highest := make([]float64, n), make([]float64, n)
	for k := 1; k <= e.to; k++ {
		s.at(term, k-1)
		vec.AddScaled(term, -1, mean)
		vec.AddScaled(mean, 1/float64(k), term)
		for i, value := range mean {
			if k <= e.from {
				lowest[i], highest[i] = value, value
			}
			lowest[i], highest[i] = min(lowest[i], value), max(highest[i], value)
			e.swing = max(e.swing, highest[i]-lowest[i])
		}
	}
	return mean, e
}
