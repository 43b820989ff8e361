package forecast

import (
	"slices"

	"hearsay/core/base/dense"
	"hearsay/core/base/vec"
	"hearsay/core/model/network"
	"hearsay/core/model/problem"
	"hearsay/core/model/scenario"
)

// A learner is covered if its update is linear in the estimates and has no memory.
type learner struct {
	pulls      bool // towards its neighbours
	adaptFirst bool // and does so after the innovation
	fused      bool // one estimate takes the mean of all innovations
}

var learners = map[string]learner{
	"consensus": {pulls: true},
	"diffusion": {pulls: true, adaptFirst: true},
	"alone":     {},
	"fusion":    {fused: true},
}

// apart is l with an estimate at every node.
func (l learner) apart() learner {
	l.fused = false
	return l
}

// state is the covariance of the errors of all estimates, and in one more row their mean.
type state struct{ dense.Matrix }

func newState(size int) state { return state{dense.Zeros(size+1, size)} }

func (s state) cov() dense.Matrix { return s.Slice(0, s.Cols) }
func (s state) mean() []float64   { return s.Row(s.Cols) }

func joined(cov dense.Matrix, mean []float64) state {
	return state{dense.Matrix{Rows: cov.Rows + 1, Cols: cov.Cols, Data: slices.Concat(cov.Data, mean)}}
}

// plus is s + c·other.
func (s state) plus(c float64, other state) state {
	sum := s.Clone()
	sum.Add(c, other.Matrix)
	return state{sum}
}

// turned is s after its errors are multiplied by a matrix, given with its transpose.
func (s state) turned(rows, back dense.Matrix) state {
	return joined(dense.MulSymmetric(rows, dense.Mul(s.cov(), back)), rows.Apply(s.mean()))
}

// fused is the state of the mean of estimates with so many entries each.
func (s state) fused(dim int) state {
	holders, mean := s.Cols/dim, dense.Zeros(dim, s.Cols)
	for i := range holders {
		mean.AddBlock(0, i, 1/float64(holders), dense.Identity(dim))
	}
	return s.turned(mean, mean.T())
}

// recursion is the exact step of the moments within one phase:
//
//	m ← Mm + a·drift,   C ← MCMᵀ + a²·scatter,   M = I − a·diag(Āᵢ) − b·L⊗I
//
// Diffusion applies the terms in a, and then I − b·L⊗I.
type recursion struct {
	learner
	*problem.Moments
	phase        *scenario.Phase
	edges        []network.Edge // those that the learner uses
	dim, holders int            // of one estimate, and how many there are
	grams        []dense.Matrix // Ā for each holder
	drift        []float64
}

func newRecursion(l learner, moments *problem.Moments, phase *scenario.Phase) *recursion {
	r := &recursion{learner: l, Moments: moments, phase: phase, dim: moments.Directions.Rows, holders: len(phase.Silent)}
	if l.pulls {
		r.edges = phase.Edges
	}
	if l.fused {
		r.holders = 1
	}
	r.drift = make([]float64, r.size())
	for range r.holders {
		r.grams = append(r.grams, dense.Zeros(r.dim, r.dim))
	}
	for node, silent := range phase.Silent {
		if !silent {
			r.grams[r.holder(node)].Add(r.share(), moments.Gram(node))
			vec.AddScaled(r.part(r.drift, r.holder(node)), r.share(), moments.Drift(node, phase.Noise.Laws[node].Bias))
		}
	}
	return r
}

func (r *recursion) size() int { return r.holders * r.dim }

// holder is the estimate that a node's innovation goes to, and share its weight there.
func (r *recursion) holder(node int) int { return min(node, r.holders-1) }
func (r *recursion) share() float64      { return float64(r.holders) / float64(len(r.phase.Silent)) }

func (r *recursion) part(x []float64, holder int) []float64 { return x[holder*r.dim:][:r.dim] }

// gains are those of step k, with b = 0 where it multiplies nothing.
func (r *recursion) gains(k int) (a, b float64) {
	if len(r.edges) > 0 {
		b = r.phase.Gains.B.At(k)
	}
	return r.phase.Gains.A.At(k), b
}

// addRates adds (a·diag(Āᵢ) + b·L⊗I)X to dst.
func (r *recursion) addRates(dst dense.Matrix, a, b float64, x dense.Matrix) dense.Matrix {
	rows := func(m dense.Matrix, holder int) dense.Matrix { return m.Slice(holder*r.dim, r.dim) }
	for i := 0; i < r.holders && a != 0; i++ {
		rows(dst, i).Add(a, dense.Mul(r.grams[i], rows(x, i)))
	}
	if b == 0 {
		return dst
	}
	gap := dense.Zeros(r.dim, x.Cols)
	for _, edge := range r.edges {
		copy(gap.Data, rows(x, edge.I).Data)
		gap.Add(-1, rows(x, edge.J))
		rows(dst, edge.I).Add(b*edge.Weight, gap)
		rows(dst, edge.J).Add(-b*edge.Weight, gap)
	}
	return dst
}

// shrunk is s after its errors are multiplied by M.
func (r *recursion) shrunk(s state, a, b float64) state {
	columns := s.T() // the last is the mean
	rows := state{r.addRates(columns.Clone(), -a, -b, columns).T()}
	r.addRates(rows.cov(), -a, -b, rows.cov().Clone())
	return rows
}

// step is the state after the update from step k. Scatter is the trace of the scatter in it.
func (r *recursion) step(s state, k int) (next state, scatter float64) {
	a, b := r.gains(k)
	if r.adaptFirst {
		next = r.shrunk(s, a, 0)
	} else {
		next = r.shrunk(s, a, b)
	}
	vec.AddScaled(next.mean(), a, r.drift)
	scatter = r.addScatter(next, a*a*r.share()*r.share(), s)
	if r.adaptFirst {
		next = r.shrunk(next, 0, b)
	}
	return next, scatter
}

func (r *recursion) observers(s state) (observers []problem.Observer) {
	for node, law := range r.phase.Noise.Laws {
		if !r.phase.Silent[node] {
			observers = append(observers, problem.Observer{Node: node, Error: r.part(s.mean(), r.holder(node)), Bias: law.Bias, Variance: law.Variance()})
		}
	}
	return observers
}

func (r *recursion) addScatter(dst state, weight float64, s state) (total float64) {
	observers := r.observers(s)
	for n, first := range observers {
		i := r.holder(first.Node)
		scatter := r.Scatter(first, first, s.Block(i, i, r.dim))
		dst.AddBlock(i, i, weight, scatter)
		total += scatter.Trace()
		for other := 0; other < n && r.Shared; other++ {
			j := r.holder(observers[other].Node)
			scatter = r.Scatter(first, observers[other], s.Block(i, j, r.dim))
			dst.AddBlock(i, j, weight, scatter)
			dst.AddBlock(j, i, weight, scatter.T())
		}
	}
	return total
}

// feedback is the share of a step's scatter that is due to the variance already in s.
func (r *recursion) feedback(s state, scatter float64) float64 {
	fresh := 0.0
	for _, o := range r.observers(s) {
		fresh += r.Scatter(o, o, dense.Zeros(r.dim, r.dim)).Trace()
	}
	return 1 - ratio(fresh, scatter)
}
