package study

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Fit is the least-squares line through log mean square against log k, over the last decade.
type Fit struct {
	Slope float64 `json:"slope"`
	From  int     `json:"from"`
	To    int     `json:"to"`
	Level float64 `json:"level"` // of the line at To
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
func (e *Ensemble) trend() (*Fit, *Plateau) {
	last := len(e.Steps) - 1
	to := e.Steps[last]
	first, _ := slices.BinarySearch(e.Steps, max(1, to/10))
	if last-first < 2 || slices.Min(e.MeanSquare[first:]) <= 0 {
		return nil, nil
	}
	if l := e.lineFrom(first); l.fits && math.Abs(l.slope) > flat {
		return &Fit{l.slope, e.Steps[first], to, min(math.Exp(l.end), largestSquare)}, nil
	}
	for i := first; last-i >= 2 && 2*e.Steps[i] <= to; i++ {
		if l := e.lineFrom(i); l.fits && math.Abs(l.slope) <= flat+l.noise {
			return nil, &Plateau{e.Steps[i], to, min(math.Exp(l.mean), largestSquare)}
		}
	}
	return nil, nil
}

// line is a least-squares line through log mean square against log k.
type line struct {
	slope, mean, end float64
	noise            float64 // the RMS standard error of the logarithms
	fits             bool    // the curve strays from it by no more than a slight bend and noise explain
}

// lineFrom is the line through the points from index first on.
func (e *Ensemble) lineFrom(first int) (l line) {
	var xs, ys []float64
	n := float64(len(e.Steps) - first)
	for i := first; i < len(e.Steps); i++ {
		xs, ys = append(xs, math.Log(float64(e.Steps[i]))), append(ys, math.Log(e.MeanSquare[i]))
		if e.StandardError != nil {
			l.noise = math.Hypot(l.noise, e.StandardError[i]/e.MeanSquare[i]/math.Sqrt(n))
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
