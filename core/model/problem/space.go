package problem

import (
	"math"
	"sort"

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

// Polyline is a function drawn through points: linear between them, constant beyond.
type Polyline struct{ xs, values []float64 }

// ReadPolyline reads [[x, value], …] with x rising.
func ReadPolyline(v field.Value) Polyline {
	var line Polyline
	for i, item := range v.Items() {
		point := item.Numbers(2)
		if i > 0 && point[0] <= line.xs[i-1] {
			item.Expected("[x, value] with x above that of the point before, %g", line.xs[i-1])
		}
		line.xs, line.values = append(line.xs, point[0]), append(line.values, point[1])
	}
	if len(line.xs) == 0 {
		v.Expected("at least one [x, value]")
	}
	return line
}

// At is the value at x.
func (p Polyline) At(x float64) float64 {
	i := sort.SearchFloat64s(p.xs, x)
	if i == 0 || i == len(p.xs) {
		return p.values[min(i, len(p.xs)-1)]
	}
	u := (x - p.xs[i-1]) / (p.xs[i] - p.xs[i-1])
	return (1-u)*p.values[i-1] + u*p.values[i]
}

// BendsWithin reports whether the line has a corner strictly between lo and hi that the rounding of
// its points cannot explain.
func (p Polyline) BendsWithin(lo, hi float64) bool {
	const rounding = 1e-15
	slope := func(i int) (slope, doubt float64) { // of the piece that ends at point i
		if i == 0 || i == len(p.xs) {
			return 0, 0
		}
		run := p.xs[i] - p.xs[i-1]
		slope = (p.values[i] - p.values[i-1]) / run
		return slope, 2 * rounding * (math.Abs(p.values[i]) + math.Abs(slope)*(math.Abs(p.xs[i])+run)) / run
	}
	for i, x := range p.xs {
		before, doubtBefore := slope(i)
		after, doubtAfter := slope(i + 1)
		if lo < x && x < hi && math.Abs(after-before) > doubtBefore+doubtAfter {
			return true
		}
	}
	return false
}

// ReadFormula reads a function of x, and of y on a plane, that is finite all over the domain.
func ReadFormula(v field.Value, domain stream.Domain) *formula.Formula {
	f := formula.Read(v, []string{"x", "y"}[:domain.Axes]...)
	f.RequireFinite(v, sides(domain)...)
	return f
}

func sides(domain stream.Domain) [][2]float64 {
	return [][2]float64{{domain.Lo[0], domain.Hi[0]}, {domain.Lo[1], domain.Hi[1]}}[:domain.Axes]
}
