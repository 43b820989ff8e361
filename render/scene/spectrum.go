package scene

import "math"

// Bar is one eigenvalue in a chart that the page draws as rows of text.
type Bar struct {
	Rank   int     `json:"rank"` // 1 for the largest
	Value  float64 `json:"value"`
	Length float64 `json:"length"` // from 0 to 1
}

// SpectrumBars lays out the first eigenvalues of a falling spectrum, and its last, on a log scale
// that starts a decade below the least positive one.
func SpectrumBars(spectrum []float64) (bars []Bar) {
	const first = 15
	positive := nothing
	for _, value := range spectrum {
		if value > 0 {
			positive = positive.with(value)
		}
	}
	scale := logAxis("", span{max(positive.lo/10, math.SmallestNonzeroFloat64), positive.hi})
	for i, value := range spectrum {
		if i >= first && i < len(spectrum)-1 {
			continue
		}
		bar := Bar{Rank: i + 1, Value: value}
		if value > 0 {
			bar.Length = max(0, scale.fraction(value))
		}
		bars = append(bars, bar)
	}
	return bars
}
