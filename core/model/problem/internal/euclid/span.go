package euclid

import (
	"fmt"
	"math"
	"slices"

	"hearsay/core/base/dense"
	"hearsay/core/base/seq"
	"hearsay/core/base/vec"
	"hearsay/core/base/wording"
	"hearsay/core/model/theory"
)

// A unit row clearly adds a direction if this far from the span of the others. Within rounding of
// it, only exact arithmetic can tell.
const (
	clearlyNew = 1e-9
	rounding   = 1e-13
)

// maxWork bounds the multiplications spent on one span, to about a second.
const maxWork = 1e9

// MaxSpectrum is the largest dimension for which a report works out the spectrum.
const MaxSpectrum = 512

// Span is the space that the rows of some matrices span: the directions that they see. It comes
// from the rows, not from ΣHᵀH, whose eigenvalues lose half the digits and vanish for H = 1e-200.
type Span struct {
	rank   int         // the directions that are clearly seen
	most   int         // and with them those that may be, however faintly
	basis  [][]float64 // orthonormal, after each component is divided by its scale
	scales []float64
}

// NewSpan is the span in Rⁿ of the rows of all the matrices. It takes the most distinct rows
// first, as a direction drawn from nearly equal rows carries their rounding magnified.
func NewSpan(n int, matrices ...dense.Matrix) *Span {
	s := &Span{scales: columnScales(n, matrices), most: n}
	work, row := 0.0, make([]float64, n)
	for _, least := range []float64{1e-2, 1e-4, 1e-6, clearlyNew} {
		waiting := false
		for _, m := range matrices {
			for i := 0; i < m.Rows && s.rank < n; i++ {
				if work += float64(4 * n * s.rank); work > maxWork {
					return s
				}
				copy(row, m.Row(i))
				waiting = s.add(row, least) > rounding || waiting
			}
		}
		if !waiting {
			break
		}
	}
	if s.rank < n {
		s.most = max(s.rank, exactRank(n, matrices))
	}
	return s
}

// FullSpan is all of Rⁿ.
func FullSpan(n int) *Span { return &Span{rank: n, most: n, scales: make([]float64, n)} }

// columnScales are the sizes of the components in unit rows, so that their units do not matter.
func columnScales(n int, matrices []dense.Matrix) []float64 {
	scales := make([]float64, n)
	for _, m := range matrices {
		for i := range m.Rows {
			peak := dense.Peak(m.Row(i))
			for j, x := range m.Row(i) {
				if x != 0 {
					scales[j] = max(scales[j], math.Abs(x)/peak)
				}
			}
		}
	}
	for j, scale := range scales {
		if scale == 0 {
			scales[j] = 1
		}
	}
	return scales
}

// add takes one step of Gram and Schmidt's method, twice over to keep the basis orthogonal.
// It returns the distance of a row that it leaves out.
func (s *Span) add(row []float64, least float64) float64 {
	dense.Normalize(row)
	for j := range row {
		row[j] /= s.scales[j]
	}
	dense.Normalize(row)
	for range 2 {
		for _, q := range s.basis {
			vec.AddScaled(row, -vec.Dot(q, row), q)
		}
	}
	if distance := dense.Normalize(row); distance <= least {
		return distance
	}
	s.basis, s.rank = append(s.basis, slices.Clone(row)), s.rank+1
	return 0
}

// Rank is the number of directions seen: all of them if some are unseen, else those clearly seen.
func (s *Span) Rank() int {
	if s.Status() == theory.Fails {
		return s.most
	}
	return s.rank
}

// Status says whether every direction is seen.
func (s *Span) Status() theory.Status {
	switch {
	case s.rank == len(s.scales):
		return theory.Holds
	case s.most == len(s.scales):
		return theory.Unknown
	}
	return theory.Fails
}

// Spectrum is that of a semidefinite matrix whose range is the span, with its zeros exact.
func (s *Span) Spectrum(m dense.Matrix) []float64 {
	values := dense.Spectrum(m)
	if values != nil && s.Status() == theory.Fails {
		clear(values[s.Rank():])
	}
	return values
}

// WordSpectrum is a clause on the ends of the spectrum of name, or "" if rounding hides the lower.
func WordSpectrum(spectrum []float64, name string) string {
	last := len(spectrum) - 1
	if last < 0 || spectrum[last] <= 1e-12*spectrum[0] {
		return ""
	}
	low, high := wording.Figure(spectrum[last]), wording.Figure(spectrum[0])
	if low == high {
		return fmt.Sprintf(", and every eigenvalue of %s is %s", name, low)
	}
	return fmt.Sprintf(", and the eigenvalues of %s run from %s to %s", name, low, high)
}

// Unseen words the directions outside the span, given the names of the components: one entry for
// each group of components that those directions tie together.
func (s *Span) Unseen(names []string) []string {
	unseen := []string{}
	if s.Status() != theory.Fails {
		return unseen
	}
	if n := float64(len(names)); s.rank < s.most || n*n*float64(s.rank+1) > maxWork {
		return []string{wording.Count(len(names)-s.Rank(), "direction")}
	}
	grouped := make([]bool, len(names))
	for first := range names {
		if grouped[first] {
			continue
		}
		switch group, directions := s.group(first, grouped); {
		case directions == 0:
		case directions == 1 && len(group) <= 4:
			unseen = append(unseen, s.combination(group, names))
		default:
			members := seq.Map(group, func(j int) string { return names[j] })
			unseen = append(unseen, wording.Count(directions, "combination")+" of "+wording.List(members))
		}
	}
	return unseen
}

// outside is the projection of the j-th unit vector on the unseen directions.
func (s *Span) outside(j int) []float64 {
	x := make([]float64, len(s.scales))
	x[j] = 1
	for _, q := range s.basis {
		vec.AddScaled(x, -q[j], q)
	}
	return x
}

// group collects the components that unseen directions tie to first, and counts those directions
// as the trace of the projection.
func (s *Span) group(first int, grouped []bool) (group []int, directions int) {
	group, grouped[first] = []int{first}, true
	trace := 0.0
	for at := 0; at < len(group); at++ {
		x := s.outside(group[at])
		trace += x[group[at]]
		for j := range x {
			if !grouped[j] && math.Abs(x[j]) > clearlyNew {
				group, grouped[j] = append(group, j), true
			}
		}
	}
	slices.Sort(group)
	return group, int(math.Round(trace))
}

// combination writes the one unseen direction of a group, such as "the direction θ₁ − 2·θ₂".
func (s *Span) combination(group []int, names []string) string {
	first, x := group[0], s.outside(group[0])
	return wordSum(group, names, func(j int) float64 { return x[j] / x[first] * s.scales[first] / s.scales[j] })
}

// wordSum writes a direction by some of its components, with their sizes relative to the first.
func wordSum(terms []int, names []string, relative func(j int) float64) string {
	if len(terms) == 1 {
		return names[terms[0]]
	}
	text := "the direction " + names[terms[0]]
	for _, j := range terms[1:] {
		c := relative(j)
		text += map[bool]string{true: " + ", false: " − "}[c > 0]
		if size := fmt.Sprintf("%.3g", math.Abs(c)); size != "1" {
			text += size + "·"
		}
		text += names[j]
	}
	return text
}

// Blind is the verdict on a node that has no sensor, or whose sensor stays silent.
var Blind = theory.NodeExcitation{Status: theory.Fails, Reason: "It observes nothing."}
