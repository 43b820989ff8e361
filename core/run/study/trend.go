package study

import (
	"math"
	"slices"

	"hearsay/core/base/seq"

	"gonum.org/v1/gonum/floats"
)

// Fit is the least-squares line through log mean square against log k, over the last decade.
type Fit struct {
	Slope float64 `json:"slope"`
	From  int     `json:"from"`
	To    int     `json:"to"`
	Level float64 `json:"level"` // of the line at To
	// StandardError is that of the slope, from the scatter of the runs; 0 for a single run.
	StandardError float64 `json:"standardError"`
}

// Plateau is a last stretch of steps over which the mean square stays at one level.
type Plateau struct {
	From  int     `json:"from"`
	To    int     `json:"to"`
	Level float64 `json:"level"` // the geometric mean
}

const (
	// straight is how far, as an RMS of logarithms, an exact curve may stray from its line. A bend
	// of that size changes the slope by about 0.3 over a decade.
	straight = 0.03
	// flat is the steepest slope that counts as none.
	flat = 0.05
)

// trend describes the end of the mean square as a rate, as a level, or not at all. A line through
// a curve that bends has a slope too, but that is the rate of no part of it.
func (c *Curve) trend() (*Fit, *Plateau) {
	last := len(c.Steps) - 1
	to := c.Steps[last]
	first, _ := slices.BinarySearch(c.Steps, max(1, to/10))
	if last-first < 2 || slices.Min(c.MeanSquare[first:]) <= 0 {
		return nil, nil
	}
	if l := c.lineFrom(first); l.fits && math.Abs(l.slope) > flat {
		return &Fit{Slope: l.slope, From: c.Steps[first], To: to, Level: min(math.Exp(l.end), largestSquare)}, nil
	}
	for i := first; last-i >= 2 && 2*c.Steps[i] <= to; i++ {
		if l := c.lineFrom(i); l.fits && math.Abs(l.slope) <= flat+l.noise {
			return nil, &Plateau{c.Steps[i], to, min(math.Exp(l.mean), largestSquare)}
		}
	}
	return nil, nil
}

// slopeError is the standard error of the fitted slope. To first order the slope is a mean over
// the runs, of the slope of each run's share of the mean square, so steps may be dependent.
func (c *Curve) slopeError(runs []*Outcome) float64 {
	first, _ := slices.BinarySearch(c.Steps, c.Fit.From)
	xs := seq.Map(c.Steps[first:], func(k int) float64 { return math.Log(float64(k)) })
	floats.AddConst(-floats.Sum(xs)/float64(len(xs)), xs)
	slopes, shares := make([]float64, len(runs)), make([]float64, len(xs))
	for r, run := range runs {
		floats.DivTo(shares, run.Squares[first:len(c.Steps)], c.MeanSquare[first:])
		slopes[r] = floats.Dot(xs, shares) / floats.Dot(xs, xs)
	}
	return standardError(slopes)
}

// line is a least-squares line through log mean square against log k.
type line struct {
	slope, mean, end float64
	noise            float64 // the RMS standard error of the logarithms
	fits             bool    // the curve strays from it by no more than a slight bend and noise explain
}

// lineFrom is the line through the points from index first on.
func (c *Curve) lineFrom(first int) (l line) {
	var xs, ys []float64
	n := float64(len(c.Steps) - first)
	for i := first; i < len(c.Steps); i++ {
		xs, ys = append(xs, math.Log(float64(c.Steps[i]))), append(ys, math.Log(c.MeanSquare[i]))
		if c.StandardError != nil {
			l.noise = math.Hypot(l.noise, c.StandardError[i]/c.MeanSquare[i]/math.Sqrt(n))
		}
	}
	l.mean = floats.Sum(ys) / n
	floats.AddConst(-floats.Sum(xs)/n, xs)
	floats.AddConst(-l.mean, ys)
	l.slope = floats.Dot(xs, ys) / floats.Dot(xs, xs)
	l.end = l.mean + l.slope*xs[len(xs)-1]
	floats.AddScaled(ys, -l.slope, xs)
	l.fits = floats.Norm(ys, 2)/math.Sqrt(n) <= straight+1.5*l.noise
	return l
}
