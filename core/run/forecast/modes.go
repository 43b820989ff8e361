package forecast

import (
	"math"

	"hearsay/core/base/dense"
	"hearsay/core/base/vec"
)

// modes are the eigenvectors of a·diag(Āᵢ) + b·L⊗I at the gains of one step. Along them M is
// diagonal at that step, and nearly so while b/a stays close, or under diffusion.
type modes struct {
	rows, columns dense.Matrix
	balance       float64 // log(b/a) at that step
	// The diagonal of I − M is a·learning + b·pulling − ab·both.
	learning, pulling, both []float64
}

func (r *recursion) balance(k int) float64 {
	if a, b := r.gains(k); a > 0 && b > 0 {
		return math.Log(b / a)
	}
	return 0
}

func (r *recursion) modesAt(k int) *modes {
	n := r.size()
	a, b := r.gains(k)
	// Any orthogonal matrix gives a right forecast, so a failure here only slows it down.
	_, rows, _ := dense.Eigen(r.addRates(dense.Zeros(n, n), a, b, dense.Identity(n)))
	m := &modes{rows: rows, columns: rows.T(), balance: r.balance(k), both: make([]float64, n)}
	learnt, pulled := r.addRates(dense.Zeros(n, n), 1, 0, m.columns).T(), r.addRates(dense.Zeros(n, n), 0, 1, m.columns).T()
	for p := range n {
		m.learning, m.pulling = append(m.learning, vec.Dot(rows.Row(p), learnt.Row(p))), append(m.pulling, vec.Dot(rows.Row(p), pulled.Row(p)))
		if r.adaptFirst {
			m.both[p] = vec.Dot(learnt.Row(p), pulled.Row(p))
		}
	}
	return m
}

// rates is the diagonal of I − M, and then 0: a state's row for the mean is multiplied by M on one side only.
func (m *modes) rates(a, b float64) []float64 {
	rates := make([]float64, len(m.both)+1)
	for p, both := range m.both {
		rates[p] = a*m.learning[p] + b*m.pulling[p] - a*b*both
	}
	return rates
}

// either is 1 − (1 − x)(1 − y), without the loss of small x and y.
func either(x, y float64) float64 { return x + y - x*y }

// source is what a step adds to a state along the modes, beyond the effect of the diagonal of M.
func (m *modes) source(s, change state, a, b float64) state {
	source, rates := change.turned(m.rows, m.columns), m.rates(a, b)
	for p, rate := range rates {
		row := source.Row(p)
		for q, x := range s.Row(p) {
			row[q] += either(rate, rates[q]) * x
		}
	}
	return source
}

// A passage takes a state along the modes over many steps, given its source at both ends. Entry by
// entry, the result is kept·state + early·(first source) + late·(last source).
type passage struct{ kept, early, late state }

// passage sums a geometric series for each entry, over pieces with frozen gains. The pieces
// shorten towards the end, which is all that the fast modes remember.
func (r *recursion) passage(m *modes, from, length int) passage {
	n := r.size()
	pass := passage{newState(n), newState(n), newState(n)}
	for i := range pass.kept.Data {
		pass.kept.Data[i] = 1
	}
	first, _ := r.gains(from)
	last, _ := r.gains(from + length)
	kept, lost := make([]float64, n+1), make([]float64, n+1)
	for done, piece := 0, 0; done < length; done += piece {
		piece = min(length-done, max(1, (length-done)/3, length/100))
		steps, middle := float64(piece), float64(done)+float64(piece-1)/2
		a, b := r.meanGains(from+done, piece)
		rates := m.rates(a, b)
		for p, rate := range rates {
			if kept[p] = math.Pow(1-rate, steps); rate < 0.5 {
				lost[p] = -math.Expm1(steps * math.Log1p(-rate))
			} else {
				lost[p] = 1 - kept[p]
			}
		}
		for p, rate := range rates {
			// The source is a line in the step, times a² for the covariance and a for the mean.
			early, late := ratio(a, first), ratio(a, last)
			if p < n {
				early, late = early*early, late*late
			}
			early, late = early*(1-middle/float64(length)), late*middle/float64(length)
			keptRow, earlyRow, lateRow := pass.kept.Row(p), pass.early.Row(p), pass.late.Row(p)
			for q := range min(p+1, n) {
				sum, factor := steps, kept[p]*kept[q]
				if both := either(rate, rates[q]); math.Abs(both)*steps > 1e-7 {
					sum = either(lost[p], lost[q]) / both
				}
				keptRow[q], earlyRow[q], lateRow[q] = factor*keptRow[q], factor*earlyRow[q]+sum*early, factor*lateRow[q]+sum*late
			}
		}
	}
	return pass
}

func (pass passage) apply(s, first, last state) state {
	n := s.Cols
	out := newState(n)
	for p := range n + 1 {
		for q := range min(p+1, n) {
			i := p*n + q
			out.Data[i] = pass.kept.Data[i]*s.Data[i] + pass.early.Data[i]*first.Data[i] + pass.late.Data[i]*last.Data[i]
			if p < n {
				out.Data[q*n+p] = out.Data[i]
			}
		}
	}
	return out
}

// meanGains averages over so many steps, by Gauss's rule with two points.
func (r *recursion) meanGains(from, steps int) (a, b float64) {
	side := math.Sqrt((float64(steps)*float64(steps) - 1) / 12)
	for _, shift := range []float64{-side, side} {
		shifted := r.phase.Gains
		shifted.A.Offset += float64(steps-1)/2 + shift
		shifted.B.Offset += float64(steps-1)/2 + shift
		a, b = a+shifted.A.At(from)/2, b+shifted.B.At(from)/2
	}
	return a, b
}

// ratio is x/y, where a gain that is 0 throughout counts as constant.
func ratio(x, y float64) float64 {
	if y == 0 {
		return 1
	}
	return x / y
}
