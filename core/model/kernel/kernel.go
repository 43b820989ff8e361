// Package kernel holds the Mercer kernels, and for each a finite basis of its Hilbert space.
//
// Written literally, recursion (4.14) gains a kernel section with every sample. A [Basis] has
// features φ with φ(x)·φ(x′) = K(x, x′) to a stated accuracy, so a step costs the same for ever.
package kernel

import (
	"math"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/vec"
	"hearsay/core/model/geometry"
)

// Point is a place on a line (index 0 alone) or on a plane.
type Point = [2]float64

// Kernel is one kernel with its parameters.
type Kernel struct {
	Type         string
	Width        float64 // of a radial kernel
	Offset       float64 // of the polynomial kernel (⟨u, u′⟩ + Offset)^Degree
	Degree       int
	origin, unit Point   // u = (x − origin) / unit
	radial       *radial // nil for the polynomial kernel
}

// radial is a kernel factor(d)·exp(exponent(d)) of the distance d in widths.
type radial struct {
	profile func(d float64) (factor, exponent float64)
	// line is a basis for an interval from lo, so many widths long.
	line func(k Kernel, lo, span float64) Basis
	// maxSpan is the longest such interval on which the basis keeps the stated accuracy.
	maxSpan float64
	// order is the number of square-integrable derivatives that make up its space on a line,
	// or 0 if its functions are analytic.
	order int
	// nu is ν if it is a Matérn kernel, as the Laplace kernel is, and else 0.
	nu float64
}

// A table stops well short of the stated accuracy: fitting noise at inputs that lie close together
// takes large coefficients, which multiply the error in K.
var types = key.NewTypes[*radial]().
	Add("gaussian", "Gaussian", "exp(−d²)"+inWidths, &radial{
		profile: func(d float64) (float64, float64) { return 1, -d * d },
		line:    func(k Kernel, lo, span float64) Basis { return gaussianLine(k, lo, span, 1e-9) },
		maxSpan: 10_000,
	}, widthKey).
	Add("laplace", "Laplace", "exp(−d)"+inWidths, &radial{
		profile: func(d float64) (float64, float64) { return 1, -d },
		line:    newMarkov,
		maxSpan: 64,
		order:   1,
		nu:      0.5,
	}, widthKey).
	Add("matern32", "Matérn 3/2", "(1 + √3d) exp(−√3d)"+inWidths, &radial{
		profile: func(d float64) (float64, float64) { d *= math.Sqrt(3); return 1 + d, -d },
		line:    newFullTable,
		maxSpan: 64,
		order:   2,
		nu:      1.5,
	}, widthKey).
	Add("matern52", "Matérn 5/2", "(1 + √5d + 5d²/3) exp(−√5d)"+inWidths, &radial{
		profile: func(d float64) (float64, float64) { d *= math.Sqrt(5); return 1 + d + d*d/3, -d },
		line:    func(k Kernel, lo, span float64) Basis { return newTable(k, lo, span, 64, 4e-8) },
		maxSpan: 64,
		order:   3,
		nu:      2.5,
	}, widthKey).
	AddForms(nil, key.Object("polynomial", "Polynomial", "(⟨x, x′⟩ + offset) to the power of the degree.", degreeKey, offsetKey, scaledKey).
		Example(`{"type": "polynomial", "scaled": true}`))

const inWidths = ", with d the distance in widths."

// Key declares a "kernel" section.
var Key = key.OneOf("kernel", "Kernel", "It sets the space in which the nodes learn.", types).Default(`{"type":"gaussian"}`).Section("Kernel")

var (
	widthKey  = key.Number("width", "Width", "Left out, a sixth of the domain's longer side.").Above(0).LogSliderIn("side", 0.02, 1).Gist("width %s")
	degreeKey = key.Int("degree", "Degree", "The highest power in the space.").Between(1, 32).Default(2).Slider(1, 10).Gist("degree %s")
	offsetKey = key.Number("offset", "Offset", "At 0, only the highest power remains.").AtLeast(0).Default(1).Slider(0, 10)
	scaledKey = key.Bool("scaled", "Scale to the domain", "Measures x so that the domain runs from −1 to 1, where the terms are of one size and all are learnt.").Default(false)
)

// Read reads a "kernel" section. The width defaults to a sixth of the domain's longer side.
func Read(v field.Value, domain geometry.Box) Kernel {
	name, radial, section := types.Read(Key.Read(v))
	k := Kernel{Type: name, radial: radial}
	if k.IsPolynomial() {
		k.Degree, k.Offset, k.unit = degreeKey.In(section), offsetKey.In(section), Point{1, 1}
		if scaledKey.In(section) {
			k = k.ScaledTo(domain)
		}
		if sup := k.Sup(domain); !(sup <= field.MaxNumber) {
			section.Failf("K(x, x) passes the limit of %g on this domain; lower the degree, or scale the kernel to the domain with \"scaled\"", field.MaxNumber)
		}
		return k
	}
	k.Width = widthKey.Or(section, domain.LongerSide()/6)
	return k
}

// IsPolynomial reports whether the kernel's space is one of polynomials, and so has finite dimension.
func (k Kernel) IsPolynomial() bool { return k.radial == nil }

// SobolevOrder is m where the kernel's space on a line is Hᵐ, or 0 if its functions are analytic.
func (k Kernel) SobolevOrder() int {
	if k.IsPolynomial() {
		return 0
	}
	return k.radial.order
}

// At is K(p, q).
func (k Kernel) At(p, q Point) float64 {
	if k.radial == nil {
		p, q = k.measure(p), k.measure(q)
		return math.Pow(p[0]*q[0]+p[1]*q[1]+k.Offset, float64(k.Degree))
	}
	factor, exponent := k.radial.profile(k.distance(p[0]-q[0], p[1]-q[1]))
	return factor * math.Exp(exponent)
}

// distance is in widths, and capped where every profile is zero so that its square stays finite.
func (k Kernel) distance(dx, dy float64) float64 {
	dx, dy = dx/k.Width, dy/k.Width
	if d := math.Sqrt(dx*dx + dy*dy); d < 1e3 {
		return d
	}
	return 1e3
}

// Section sets dstᵢ to K(center, (xsᵢ, ysᵢ)), and overwrites scratch, which is as long as dst.
func (k Kernel) Section(dst, scratch []float64, center Point, xs, ys []float64) {
	if k.radial == nil {
		for i := range dst {
			dst[i] = k.At(center, Point{xs[i], ys[i]})
		}
		return
	}
	for i := range dst {
		scratch[i], dst[i] = k.radial.profile(k.distance(xs[i]-center[0], ys[i]-center[1]))
	}
	vec.Exp(dst, dst)
	for i := range dst {
		dst[i] *= scratch[i]
	}
}

// Sup is the largest K(x, x) in box, which is sup ‖H*H‖.
func (k Kernel) Sup(box geometry.Box) float64 {
	corner := box.Hi
	for axis, origin := range k.origin {
		if origin-box.Lo[axis] > box.Hi[axis]-origin {
			corner[axis] = box.Lo[axis]
		}
	}
	return k.At(corner, corner)
}
