package regression

import (
	"fmt"
	"math"
	"slices"

	"hearsay/core/base/random"
	"hearsay/core/base/vec"
	"hearsay/core/base/wording"
	"hearsay/core/model/geometry"
	"hearsay/core/model/kernel"
	"hearsay/core/model/problem"
)

// probes is the number of inputs from which the slowest direction is estimated.
const probes = 256

// Slowest is the slowest part of f₀ under a polynomial kernel, whose terms can differ in size by
// many orders. The other kernels have no slowest direction: their spectra tend to 0.
func (p *Problem) Slowest() *problem.Direction {
	if !p.kernel.IsPolynomial() {
		return nil
	}
	samples := p.probe()
	term, rate := slowestTerm(p.basis, samples)
	if term < 0 {
		return nil
	}
	slowest := &problem.Direction{Name: "the " + p.kernel.TermName(term) + " of f₀", Rate: rate, Advice: "A lower degree is learnt sooner."}
	if _, isSum := p.truth.(*sections); isSum || p.homogeneous() { // the remedy would change f₀, or the space
		return slowest
	}
	scaled := p.kernel
	scaled.Offset = 1
	scaled = scaled.ScaledTo(p.domain.Box)
	basis, _, _ := scaled.NewBasis(p.domain.Box, p.domain.Axes) // a polynomial kernel is never refused
	if _, better := slowestTerm(basis, samples); better/scaled.Sup(p.domain.Box) > 3*rate/p.traits.Bound {
		slowest.Advice = "On this domain the kernel's terms differ greatly in size. The kernel's setting \"scaled\" fits it to the domain, and learns the same polynomials sooner."
		slowest.Remedy = &problem.Remedy{
			Label: "Scale the kernel to the domain", Key: "kernel",
			Value: fmt.Sprintf(`{"type": "polynomial", "degree": %d, "scaled": true}`, scaled.Degree),
		}
	}
	return slowest
}

// remoteness is a clause on the place in the gaps that samples in boxes teach most slowly, or "" if
// all are near. A sample teaches the section at x in proportion to K(x, sample)².
func (p *Problem) remoteness(gaps, boxes []geometry.Box, joint bool) string {
	const near = 0.1
	if !joint || p.kernel.IsPolynomial() {
		return ""
	}
	var farthest kernel.Point
	faintest := near
	for _, gap := range gaps[:min(len(gaps), mostUnseen)] {
		for i := range 9 { // its corners, the middles of its sides, and its middle
			at, seen := gap.Lo, 0.0
			at[0] += gap.Side(0) * float64(i%3) / 2
			at[1] += gap.Side(1) * float64(i/3) / 2
			for _, box := range boxes {
				seen = max(seen, math.Pow(p.kernel.At(at, nearest(box, at)), 2))
			}
			if seen < 0.99*faintest {
				farthest, faintest = at, seen
			}
		}
	}
	if faintest == near {
		return ""
	}
	place := "x = " + wording.Figure(farthest[0])
	if p.domain.Axes == 2 {
		place += ", y = " + wording.Figure(farthest[1])
	}
	return fmt.Sprintf(": the samples see f₀ at %s at least %s times more faintly than where they fall", place, wording.Figure(wording.Round(1/max(faintest, 1e-99), 1)))
}

// probe is a few typical samples, without noise where f₀ is known, and less the baseline.
func (p *Problem) probe() (samples []problem.Sample) {
	if p.inputs == nil {
		recorded := p.thinned(nil, p.domain.Lo[0], p.domain.Hi[0])
		for chunk := range slices.Chunk(recorded, len(recorded)/probes+1) {
			samples = append(samples, chunk[0])
		}
	} else {
		boxes, draws, evaluate := slices.Concat(p.inputs.Support()...), random.NewKey(0, "probe").At(0), p.truth.open(1)
		for i := range probes {
			box, value := boxes[i*len(boxes)/probes], []float64{0}
			x, y := box.Lo[0]+box.Side(0)*draws.Uniform(), box.Lo[1]+box.Side(1)*draws.Uniform()
			evaluate(value, []float64{x}, []float64{y}, []float64{0})
			samples = append(samples, problem.Sample{X: x, Y: y, Value: value[0]})
		}
	}
	for i := range samples {
		samples[i].Value -= p.baseline
	}
	return samples
}

// slowestTerm makes the features orthogonal over the samples, largest first. The mean square that
// each then has is close to an eigenvalue of E[φφᵀ], however small. It gives the last feature that
// explains a fair share of the values, or −1.
func slowestTerm(basis kernel.Basis, samples []problem.Sample) (term int, rate float64) {
	const fairShare, rounding = 0.2, 1e-26
	n, scratch, zero := len(samples), basis.NewScratch(), make([]float64, basis.Rank())
	columns, values := make([][]float64, basis.Rank()), make([]float64, n)
	for i, sample := range samples {
		phi, _ := basis.Features(scratch, sample.X, sample.Y, zero)
		for j := range columns {
			columns[j] = append(columns[j], phi[j])
		}
		values[i] = sample.Value
	}
	whole := make([]float64, len(columns))
	for j, column := range columns {
		whole[j] = vec.Dot(column, column)
	}
	term, total := -1, vec.Dot(values, values)
	for range min(len(columns), n) {
		pivot, top := -1, 0.0
		for j, column := range columns {
			if left := vec.Dot(column, column); left > top && left > rounding*whole[j] {
				pivot, top = j, left
			}
		}
		if pivot < 0 {
			break
		}
		unit := columns[pivot]
		columns[pivot] = nil
		vec.Scale(unit, 1/math.Sqrt(top), unit)
		if math.Abs(vec.Dot(unit, values)) > fairShare*math.Sqrt(total) {
			term, rate = pivot, top/float64(n)
		}
		for _, column := range columns {
			vec.AddScaled(column, -vec.Dot(column, unit), unit)
		}
	}
	return term, rate
}
