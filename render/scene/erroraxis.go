package scene

import (
	"fmt"
	"math"
	"strings"
)

// The decibels in a factor of ten, of an error and of its square.
const (
	ofRoot   = 20
	ofSquare = 10
)

// errorAxis holds some errors, and the reference line.
func (f *Figure) errorAxis(title string, errors span, decibels float64) axis {
	if f.Level != nil {
		errors = positives([]float64{errors.lo, errors.hi, f.Y.level(f.Level.Value, decibels)}, 0)
	}
	return f.Y.axis(title, errors, decibels)
}

// axis holds a span of errors above zero.
func (v Vertical) axis(title string, s span, decibels float64) axis {
	switch v {
	case YLinear:
		return linearAxis(title, span{0, s.with(0).rounded().hi})
	case YDecibels:
		return decibelAxis(title, s, decibels)
	}
	return snugLogAxis(title, s)
}

// level is the error at which an axis reads the value.
func (v Vertical) level(value, decibels float64) float64 {
	if v == YDecibels {
		return math.Pow(10, clamp(value/decibels, -300, 300))
	}
	return value
}

// decibelAxis is a log axis that is read in dB.
func decibelAxis(title string, s span, decibels float64) axis {
	read := span{decibels * math.Log10(s.lo), decibels * math.Log10(s.hi)}
	read = read.with(read.middle()-1, read.middle()+1).padded(0.04)
	a := logAxis(title+" (dB)", span{YDecibels.level(read.lo, decibels), YDecibels.level(read.hi, decibels)})
	a.ownTicks = func(n float64) []tick {
		ticks := roundTicks(read, 0, 0.65*n)
		for i := range ticks {
			ticks[i].value = YDecibels.level(ticks[i].value, decibels)
		}
		return ticks
	}
	return a
}

// snugLogAxis has whole decades, unless the values span so few that it needs ticks between them.
func snugLogAxis(title string, s span) axis {
	if s.hi > 100*s.lo {
		return logAxis(title, span{math.Pow10(decade(s.lo)), math.Pow10(-decade(1 / s.hi))})
	}
	room := max(math.Pow(s.hi/s.lo, 0.07), math.Sqrt(2*s.lo/s.hi)) // at least a factor of 2, so that flat looks flat
	a := logAxis(title, span{s.lo / room, s.hi * room})
	a.ownTicks = func(n float64) (ticks []tick) {
		if a.hi < 6*a.lo {
			return roundTicks(a.span, 0, min(n/2, 7))
		}
		for v := roundUp(a.lo); v <= a.hi; v = roundUp(1.5 * v) {
			t := tick{value: v, text: significant(v, 6)}
			if e := decade(v); e < -3 || e > 4 {
				t.text, t.exponent = strings.TrimPrefix(significant(v/math.Pow10(e), 1)+"×10", "1×"), minus(fmt.Sprint(e))
			}
			ticks = append(ticks, t)
		}
		if float64(len(ticks)) > max(n+1, 5) {
			return a.decades(n)
		}
		return ticks
	}
	return a
}

// positives spans the values above zero. A run on its way to diverging would flatten the rest, so
// values past the ceiling count only if all are.
func positives(values []float64, ceiling float64) span {
	s := nothing
	for _, v := range values {
		if v > 1e-300 {
			s = s.with(min(v, 1e300))
		}
	}
	if s.empty() {
		return span{1, 10}
	}
	if s.lo < ceiling {
		s.hi = min(s.hi, ceiling)
	}
	return s
}
