package network

import (
	"math"

	"hearsay/core/base/random"
	"hearsay/core/base/vec"
)

// operator sets dst to Ax, for a symmetric positive semidefinite A.
type operator func(dst, x []float64)

// eigenpair is an eigenvalue of an operator, with what is needed to find its vector.
type eigenpair struct {
	value     float64
	converged bool

	size  int
	apply operator
	tridiagonal
}

// largestEigen is that of A on the vectors that sum to zero, by at most steps of Lanczos' method.
// It has converged when the residual, which bounds the error, is within tolerance of the value.
func largestEigen(size int, apply operator, steps int, tolerance float64) *eigenpair {
	top, check := &eigenpair{size: size, apply: apply}, 0
	lanczos(size, apply, func(k int, _ []float64, alpha, beta float64) bool {
		top.alpha, top.beta = append(top.alpha, alpha), append(top.beta, beta)
		if k == check || beta < 1e-3*top.value || k == steps-1 {
			check, top.value = k+1+k/16, top.largest()
			residual := beta * math.Abs(top.eigenvector(top.value)[k]) // ‖Ay − θy‖ for the Ritz vector y
			top.converged = residual <= tolerance*top.value
		}
		return !top.converged && k < steps-1
	})
	return top
}

// vector runs the method again, to sum the basis that it did not keep.
func (e *eigenpair) vector() []float64 {
	sum, weights := make([]float64, e.size), e.eigenvector(e.value)
	lanczos(e.size, e.apply, func(k int, q []float64, _, _ float64) bool {
		vec.AddScaled(sum, weights[k], q)
		return k < len(weights)-1
	})
	return sum
}

// lanczos visits each basis vector q, with its entries of the tridiagonal matrix, until told to
// stop. Lost orthogonality only repeats eigenvalues that are found already, so it keeps no basis.
func lanczos(size int, apply operator, visit func(k int, q []float64, alpha, beta float64) (more bool)) {
	previous, q, next := make([]float64, size), make([]float64, size), make([]float64, size)
	stream := random.NewKey(0, "lanczos").At(0)
	for i := range next {
		next[i] = stream.Uniform()
	}
	center(next)
	for k, beta := 0, length(next); ; k++ {
		previous, q, next = q, next, previous
		for i := range q {
			q[i] /= beta
		}
		apply(next, q)
		vec.AddScaled(next, -beta, previous)
		alpha := vec.Dot(next, q)
		vec.AddScaled(next, -alpha, q)
		center(next)
		if beta = length(next); !visit(k, q, alpha, beta) {
			return
		}
	}
}

func center(x []float64) {
	mean := 0.0
	for _, value := range x {
		mean += value
	}
	mean /= float64(len(x))
	for i := range x {
		x[i] -= mean
	}
}

// tridiagonal has alpha on its diagonal and beta beside it. The last beta leads out of the matrix.
type tridiagonal struct{ alpha, beta []float64 }

// largest bisects for the least θ that leaves θ − T positive definite.
func (t tridiagonal) largest() float64 {
	lo, hi := 0.0, 0.0
	for i, alpha := range t.alpha {
		lo, hi = max(lo, alpha), max(hi, t.beta[i])
	}
	for hi = lo + 2*hi; ; {
		theta := (lo + hi) / 2
		if !(lo < theta && theta < hi) {
			return hi
		}
		pivot := theta - t.alpha[0]
		for i := 1; i < len(t.alpha) && pivot > 0; i++ {
			pivot = theta - t.alpha[i] - t.beta[i-1]*t.beta[i-1]/pivot
		}
		if pivot > 0 {
			hi = theta
		} else {
			lo = theta
		}
	}
}

// eigenvector is T's unit eigenvector for θ. It is built from the last entry, which is the smallest.
func (t tridiagonal) eigenvector(theta float64) []float64 {
	last := len(t.alpha) - 1
	entries := make([]float64, last+2)
	entries[last] = 1
	for i := last; i > 0; i-- {
		entries[i-1] = ((theta-t.alpha[i])*entries[i] - t.beta[i]*entries[i+1]) / t.beta[i-1]
		if size := math.Abs(entries[i-1]); size > 1e50 {
			vec.Scale(entries, 1/size, entries)
		}
	}
	vec.Scale(entries, 1/length(entries), entries)
	return entries[:last+1]
}
