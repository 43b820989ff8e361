package approximation

import (
	"hearsay/core/base/dense"
	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/random"
	"hearsay/core/base/vec"
	"hearsay/core/model/problem/internal/euclid"
	"hearsay/core/model/stream"
	"hearsay/core/model/theory"
)

// maxTaps limits the order of the series and of the filter.
const maxTaps = 256

// filter is the adaptive filter of Kouritzin's first Remark. It predicts the series
// xₗ₊₁ = Σⱼ cⱼxₗ₋ⱼ + sigma·shock from Yₗ = (xₗ, xₗ₋₁, …), averaging the last M terms:
//
//	Aₖ = (1/M) Σ YₗYₗᵀ,   bₖ = (1/M) Σ αₗ₊₁Yₗ,   αₗ₊₁ = xₗ₊₁ + noise.
//
// Each node of a graph has a series of its own, which starts from rest.
type filter struct {
	known        facts
	coefficients []float64
	window       int
	sigma        float64
	shocks       euclid.Shocks
}

var (
	filterKey       = key.Object("filter", "Series", "", coefficientsKey, tapsKey, euclid.WindowKey, euclid.ShockKeys, sigmaKey).Section("Series").Required()
	coefficientsKey = key.List("coefficients", "Coefficients", "Of the autoregression, which must be stationary.", key.Real).Length(1, maxTaps).Example("[0.5,-0.3]").Gist("%s").Required()
	tapsKey         = key.Int("taps", "Taps", "The size of h. Left out, the number of coefficients.").Between(1, maxTaps).Slider(1, 16)
	sigmaKey        = key.Number("sigma", "Shock size", "The standard deviation of the series' shocks.").Between(1e-40, 1e40).Default(1).LogSlider(0.1, 10)
)

func readFilter(o field.Object) *filter {
	coefficients := coefficientsKey.In(o)
	if !coefficients.IsList() || coefficients.Len() == 0 || coefficients.Len() > maxTaps {
		coefficients.Expected("a list of 1 to %d numbers, such as [0.5, -0.3]", maxTaps)
	}
	f := &filter{
		coefficients: coefficients.AppendNumbers(nil),
		window:       euclid.WindowKey.In(o),
		sigma:        sigmaKey.In(o),
		shocks:       euclid.ReadShocks(o),
	}
	n := tapsKey.Or(o, len(f.coefficients))
	gamma := autocovariance(f.coefficients, n+1)
	if gamma == nil {
		coefficients.Failf("these coefficients make a series that never settles, so the mean of Aₖ has no limit; the roots of 1 − c₁z − c₂z² − … must lie outside the unit circle, as they do if Σ|cⱼ| < 1")
	}
	vec.Scale(gamma, f.sigma*f.sigma, gamma)
	mean := dense.Zeros(n, n)
	for i := range mean.Data {
		mean.Data[i] = gamma[max(i/n-i%n, i%n-i/n)]
	}
	f.known = facts{dim: n, meanA: mean, typicalA: mean, meanB: gamma[1:], stored: float64(n * n)}
	f.known.each = float64(f.seriesLength() + f.window + n*n + n)
	// The window spreads one large shock over M terms.
	norm := mean.Largest()
	f.known.bound = norm + (f.shocks.HighSquare(float64(n)*gamma[0], norm, n)-norm)/float64(f.window)
	// A series that starts from rest has, on a typical path, about 0.6 of its mean size in the first steps.
	spread := max(float64(n)*gamma[0]-norm, 0) / float64(f.window)
	f.known.overshoot = steadyOvershoot(0.6*norm, 0.6*spread)
	return f
}

// autocovariance is γ(0), γ(1), … of the series with unit shocks, or nil if it is not stationary.
// It runs Levinson's recursion down to the partial correlations, which must lie within ±1.
func autocovariance(coefficients []float64, count int) []float64 {
	order := len(coefficients)
	predictors := make([][]float64, order+1) // the best one of each order
	predictors[order] = coefficients
	variance := 1.0
	for p := order; p > 0; p-- {
		c := predictors[p]
		unexplained := 1 - c[p-1]*c[p-1]
		if variance /= unexplained; !(unexplained > 0 && variance < 1e12) {
			return nil
		}
		for j := range p - 1 {
			predictors[p-1] = append(predictors[p-1], (c[j]+c[p-1]*c[p-2-j])/unexplained)
		}
	}
	gamma := make([]float64, count)
	gamma[0] = variance
	for lag := 1; lag < count; lag++ {
		for j, c := range predictors[min(lag, order)] {
			gamma[lag] += c * gamma[lag-1-j]
		}
	}
	return gamma
}

// seriesLength is the number of past values that the next value and the window need.
func (f *filter) seriesLength() int { return max(len(f.coefficients), f.known.dim+f.window) }

func (f *filter) facts() *facts { return &f.known }

func (f *filter) judge(names []string) judgement {
	j := judgement{
		semidefinite: theory.Semidefinite.Holding("Each Aₖ is an average of matrices YYᵀ, so it is symmetric and positive semidefinite; it need not be bounded."),
		meanB:        theory.MeanOfB.Holding("The series is ergodic with a finite variance, so the running mean of bₖ converges although its terms depend on each other."),
	}
	// No value of the series is a linear function of the others, so every direction is seen.
	j.judgeMean(f.known.meanA, euclid.FullSpan(len(names)), names)
	return j
}

// filterFeed's past is, for each node, the series and then the targets α, both newest first.
type filterFeed struct {
	*filter
	noise *stream.Noise
	keys  []random.Key
	terms dense.Matrix // a row for each node: A, then b
}

func (f *filter) open(seed int64, noise *stream.Noise, nodes int) feed {
	n := f.known.dim
	return &filterFeed{filter: f, noise: noise, keys: random.Keys(seed, "series", nodes), terms: dense.Zeros(nodes, n*n+n)}
}

func (f *filterFeed) pasts() int { return len(f.keys) * (f.seriesLength() + f.window) }

func (f *filterFeed) observe(k int, past []float64) {
	n, length := f.known.dim, f.seriesLength()
	for node, key := range f.keys {
		x, targets := past[:length], past[length:length+f.window]
		past = past[length+f.window:]
		draws := key.At(k)
		next := vec.Dot(f.coefficients, x) + f.sigma*f.shocks.Draw(&draws)
		push(x, next)
		push(targets, next)
		f.noise.Add(node, k, targets[:1])

		// Entry i of Y, over the window, is the series from i + 1 on.
		a, b := f.at(node)
		share := 1 / float64(f.window)
		for i := range n {
			y := x[i+1 : i+1+f.window]
			b[i] = vec.Dot(y, targets) * share
			a[i] = vec.Dot(y, x[1:]) * share
		}
		// One place down a diagonal of A, the window loses its newest product and gains an older one.
		for i := 1; i < n; i++ {
			row := a[i*n+1:][:n-1]
			a[i*n] = a[i]
			copy(row, a[(i-1)*n:])
			vec.AddScaled(row, -share*x[i], x[1:])
			vec.AddScaled(row, share*x[i+f.window], x[1+f.window:])
		}
	}
}

func push(newestFirst []float64, value float64) {
	copy(newestFirst[1:], newestFirst)
	newestFirst[0] = value
}

func (f *filterFeed) at(node int) (a, b []float64) {
	n, term := f.known.dim, f.terms.Row(node)
	return term[:n*n], term[n*n:]
}
