package problem

import (
	"math"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/formula"
	"hearsay/core/model/geometry"
	"hearsay/core/model/stream"
)

// DomainKey declares what [ReadDomain] reads.
var DomainKey = key.OneOf("domain", "Domain", "Where f₀ is defined. An inverse problem has [0, 1] by default, and [−1, 1]² for the Radon transform.", LineForm, PlaneForm)

// The forms of a domain, and those of f₀ that [ReadMovingFormula] and [ReadPolyline] read.
var (
	LineForm  = key.Pair.As("", "Line", "").Label("From, to").Start("line").Default("[0,1]")
	PlaneForm = stream.Rectangle.As("", "Plane", "").Label("From, to: x, then y").Start("plane").Default("[[-1,1],[-1,1]]")

	FormulaForm = formula.Key("formula", "Formula", "In x, and y on a plane: for example sin(2*x) + exp(-x^2). To make it move, use the step k.").Label("f₀ =").Start("bumps")
	DrawnForm   = key.Object("drawn", "Drawn", "Straight between points. Edit, then Draw f₀, draws them on the picture.", PointsKey).Axes(1)
	PointsKey   = key.List("points", "Points", "One on each line: x, rising, and the value.", key.Pair).Length(1, 0).Start("outline").Required()
)

// TruthKey declares f₀ as a function in one of some forms.
func TruthKey(forms ...key.Any) key.Key[field.Value] {
	return key.OneOf("truth", "Truth", "The function f₀.", forms...).Section("Truth")
}

// ReadDomain reads [lo, hi], or [[lo, hi], [lo, hi]] for a plane.
func ReadDomain(v field.Value) stream.Domain {
	if !v.IsList() || v.Len() != 2 {
		v.Expected("[lo, hi], or [[lo, hi], [lo, hi]] for a plane")
	}
	var domain stream.Domain
	addAxis := func(side field.Value) {
		ends := side.Numbers(2)
		lo, hi := ends[0], ends[1]
		if lo >= hi {
			side.Expected("[lo, hi] with lo below hi")
		}
		if least := max(1e-12*max(math.Abs(lo), math.Abs(hi)), 1/field.MaxNumber); hi-lo < least {
			side.Expected("ends at least %.3g apart, or floating point cannot resolve what lies between", least)
		}
		domain.Lo[domain.Axes], domain.Hi[domain.Axes] = lo, hi
		domain.Axes++
	}
	if !v.First().IsList() {
		addAxis(v)
		return domain
	}
	for _, side := range v.Items() {
		addAxis(side)
	}
	return domain
}

// LabelsKey declares what [ReadLabels] reads.
var LabelsKey = key.Object("labels", "Axis labels", "Names for the plots.", xKey, yKey, valueKey).Section("Wording").Show(key.Flat)

var (
	xKey     = key.Text("x", "Name of x", "Left out, the usual symbol.")
	yKey     = key.Text("y", "Name of y", "Left out, the usual symbol.")
	valueKey = key.Text("value", "Name of the value", "Left out, the usual symbol.")
)

// ReadLabels reads the optional names of the axes in a problem's section.
func ReadLabels(section field.Object) geometry.Labels {
	labels := LabelsKey.In(section)
	return geometry.Labels{X: xKey.Or(labels, ""), Y: yKey.Or(labels, ""), Value: valueKey.Or(labels, "")}
}

// DataKey declares recorded observations: a list of entries like item.
func DataKey(title, help string, item key.Any) key.Key[field.Value] {
	return key.List("data", title, help, item).Show(key.Summary).Section("Data").Gist("%s").Required()
}

// Span is n ≥ 2 evenly spaced points from lo to hi, with both ends exact.
func Span(lo, hi float64, n int) []float64 {
	points := make([]float64, n)
	for i := range points {
		points[i] = lo + (hi-lo)*float64(i)/float64(n-1)
	}
	points[n-1] = hi
	return points
}
