package operator

import (
	"math"

	"hearsay/core/base/field"
	"hearsay/core/model/problem"
	"hearsay/core/model/stream"
)

// maxEllipses limits the shapes of a phantom.
const maxEllipses = 256

// readTruth reads f₀ as a function that fills dst with its values at the points (xs, ys).
func readTruth(v field.Value, domain stream.Domain) func(dst, xs, ys []float64) {
	switch {
	case v.IsObject() && domain.Axes == 1:
		line := problem.ReadPolyline(v.Object("points").Get("points"))
		return func(dst, xs, _ []float64) {
			for i, x := range xs {
				dst[i] = line.At(x)
			}
		}
	case v.IsObject():
		return readEllipses(v.Object("ellipses").Get("ellipses"))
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
		o := item.Object("center", "radii", "angle", "value")
		e := ellipse{center: o.Get("center").Numbers(2), radii: o.Get("radii").Numbers(2), value: o.Get("value").Or("1").Number()}
		if e.radii[0] <= 0 || e.radii[1] <= 0 {
			o.Get("radii").Expected("two numbers above 0")
		}
		e.sin, e.cos = math.Sincos(o.Get("angle").Or("0").Between(-360, 360) * math.Pi / 180)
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
