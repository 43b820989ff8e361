package frame

import (
	"fmt"
	"slices"

	"hearsay/core/base/field"
)

// Forecast is what theory expects of a run, as far as it has been worked out.
type Forecast struct {
	Points []Expected // by step, from 0; nil if they are not to be shown
	Split  bool       // show bias and variance apart
	// Least is an RMS error that the axis reaches down to, so that it stands still while points arrive.
	Least float64
	Node  int    // whose the bands are
	Bands []Band // by step, from 0
	Mode  *Mode
}

// Expected is the expectation of the squared error at one step, averaged over the nodes.
type Expected struct {
	Step                   int
	Bias, Variance         float64
	NormBias, NormVariance float64 // the same of the Hilbert norm, if f₀ has coordinates
}

// In is f with its points in another measure than the grid's, of which it knows only the norm.
func (f Forecast) In(m Measure) Forecast {
	points := f.Points
	f.Points, f.Least = nil, 0
	for i := 0; i < len(points) && m == HilbertNorm; i++ {
		f.Points = append(f.Points, Expected{Step: points[i].Step, Bias: points[i].NormBias, Variance: points[i].NormVariance})
	}
	return f
}

// Band is the mean and standard deviation of one node's estimate at one step: of each component
// of a vector, or at the points X of a line.
type Band struct {
	Step               int
	X, Mean, Deviation []float64
}

// Mode is a pattern of error that fades slowly, with a peak of 1.
type Mode struct {
	Values [][]float64 // per node, on the grid; on a plane, for Strongest alone
	// Sizes are the nodes' norms, negative where the pattern is opposite to that of Strongest, whose size is 1.
	Sizes     []float64
	Strongest int
}

// ForecastParts says which parts of a forecast a picture shows.
type ForecastParts struct{ Error, Split, Band, Mode bool }

// ForecastPartNames are the names that users write, in the order of the fields of [ForecastParts].
var ForecastPartNames = []string{"error", "split", "band", "mode"}

// ReadForecastParts finds the parts by their names.
func ReadForecastParts(names []string) (parts ForecastParts, err error) {
	for _, name := range names {
		at := slices.Index(ForecastPartNames, name)
		if at < 0 {
			return parts, fmt.Errorf("a forecast has no part %q; %s", name, field.Suggest(name, ForecastPartNames))
		}
		*[]*bool{&parts.Error, &parts.Split, &parts.Band, &parts.Mode}[at] = true
	}
	return parts, nil
}

// Only is f with just these parts, and with bands only if they are the node's.
func (f Forecast) Only(parts ForecastParts, node int) Forecast {
	if f.Split = parts.Split; !parts.Error && !parts.Split {
		f.Points, f.Least = nil, 0
	}
	if !parts.Band || f.Node != node {
		f.Bands = nil
	}
	if !parts.Mode {
		f.Mode = nil
	}
	return f
}

// BandAt interpolates between the bands around step k. It is nil if they have not come so far.
func (f *Forecast) BandAt(k int) *Band {
	at, found := slices.BinarySearchFunc(f.Bands, k, func(b Band, k int) int { return b.Step - k })
	if found {
		return &f.Bands[at]
	}
	if at == 0 || at == len(f.Bands) {
		return nil
	}
	before, after := &f.Bands[at-1], &f.Bands[at]
	between := func(from, to []float64) (values []float64) {
		for i, x := range from {
			values = append(values, x+(to[i]-x)*float64(k-before.Step)/float64(after.Step-before.Step))
		}
		return values
	}
	return &Band{k, before.X, between(before.Mean, after.Mean), between(before.Deviation, after.Deviation)}
}
