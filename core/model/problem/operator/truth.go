package operator

import (
	"math"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/problem"
	"hearsay/core/model/stream"
)

// maxEllipses limits the shapes of a phantom.
const maxEllipses = 256

var (
	phantomForm = key.Object("", "Ellipses", "A phantom: the values of overlapping ellipses add.", ellipsesKey).Axes(2)
	ellipsesKey = key.List("ellipses", "Ellipse", "", ellipseForm).Length(0, maxEllipses).Start("phantom").Required()
	ellipseForm = key.Object("", "", "", centerKey, radiiKey, angleKey, valueKey)
	centerKey   = key.Pair.As("center", "Centre", "x and y.").Start("middle").Required()
	radiiKey    = key.Pair.As("radii", "Radii", "Both above 0.").Start("radii").Required()
	angleKey    = key.Number("angle", "Angle", "In degrees, anticlockwise.").Between(-360, 360).Default(0).Slider(-90, 90)
	valueKey    = key.Number("value", "Value", "Added inside the ellipse.").Default(1).Slider(-1, 1)
)

// readTruth reads f₀ as a function that fills dst with its values at the points (xs, ys).
func readTruth(v field.Value, domain stream.Domain) func(dst, xs, ys []float64) {
	switch {
	case v.IsObject() && domain.Axes == 1:
		line := problem.ReadPolyline(problem.PointsKey.In(problem.DrawnForm.Read(v)))
		return func(dst, xs, _ []float64) {
			for i, x := range xs {
				dst[i] = line.At(x)
			}
		}
	case v.IsObject():
		return readEllipses(ellipsesKey.In(phantomForm.Read(v)))
	case !v.Exists():
		v.Expected(`f₀: a formula, {"points": […]} on a line, or {"ellipses": […]} on a plane`)
	}
	f := problem.ReadFormula(v, domain)
	return func(dst, xs, ys []float64) {
		f.NewBatch(len(dst)).Eval(dst, [][]float64{xs, ys}[:domain.Axes]...)
	}
}

// ellipse adds value inside itself.
type ellipse struct {
	center, radii   []float64
	cos, sin, value float64
}

func readEllipses(v field.Value) func(dst, xs, ys []float64) {
	if v.Len() > maxEllipses {
		v.Failf("found %d ellipses, past the limit of %d", v.Len(), maxEllipses)
	}
	var ellipses []ellipse
	for _, item := range v.Items() {
		o := ellipseForm.Read(item)
		e := ellipse{center: centerKey.In(o).Numbers(2), radii: radiiKey.In(o).Numbers(2), value: valueKey.In(o)}
		if e.radii[0] <= 0 || e.radii[1] <= 0 {
			radiiKey.In(o).Expected("two numbers above 0")
		}
		e.sin, e.cos = math.Sincos(angleKey.In(o) * math.Pi / 180)
		ellipses = append(ellipses, e)
	}
	return func(dst, xs, ys []float64) {
		clear(dst)
		for _, e := range ellipses {
			for i := range dst {
				x, y := xs[i]-e.center[0], ys[i]-e.center[1]
				u, w := (x*e.cos+y*e.sin)/e.radii[0], (y*e.cos-x*e.sin)/e.radii[1]
				if u*u+w*w <= 1+1e-12 { // a point on the rim is inside on every platform
					dst[i] += e.value
				}
			}
		}
	}
}
