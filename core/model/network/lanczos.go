package network

import (
	"math"

	"hearsay/core/base/random"
	"hearsay/core/base/vec"
)

// operator sets dst to Ax, for a symmetric positive semidefinite A.
type operator func(dst, x []float64)

// largestEigenvalue is that of A on the vectors that sum to zero, by at most steps of Lanczos'
// method. It has converged when the residual, which bounds the error, is within tolerance of it.
// Lost orthogonality only repeats eigenvalues that are found already, so it keeps no basis.
func largestEigenvalue(size int, apply operator, steps int, tolerance float64) (top float64, converged bool) {
	previous, q, next := make([]float64, size), make([]float64, size), make([]float64, size)
	stream := random.NewKey(0, "lanczos").At(0)
	for i := range next {
		next[i] = stream.Uniform()
	}
	center(next)
	var t tridiagonal
	for k, check, beta := 0, 0, norm(next); k < steps; k++ {
		previous, q, next = q, next, previous
		for i := range q {
			q[i] /= beta
		}
		apply(next, q)
		vec.AddScaled(next, -beta, previous)
		alpha := vec.Dot(next, q)
		vec.AddScaled(next, -alpha, q)
		center(next)
		beta = norm(next)
		t.alpha, t.beta = append(t.alpha, alpha), append(t.beta, beta)
		if k == check || beta < 1e-3*top || k == steps-1 {
			check = k + 1 + k/16
			if top = t.largest(); t.residual(top) <= tolerance*top {
				return top, true
			}
		}
	}
	return top, false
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

// residual is ‖Ay − θy‖ for the Ritz vector y of θ: the last beta times the last entry of T's unit
// eigenvector, which is built from that end.
func (t tridiagonal) residual(theta float64) float64 {
	last := len(t.alpha) - 1
	after, entry, squares := 0.0, 1.0, 1.0
	for i := last; i > 0 && squares < 1e100; i-- {
		after, entry = entry, ((theta-t.alpha[i])*entry-t.beta[i]*after)/t.beta[i-1]
		squares += entry * entry
	}
	return t.beta[last] / math.Sqrt(squares)
}
