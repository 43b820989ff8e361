package regression

import (
	"math"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/vec"
	"hearsay/core/model/formula"
	"hearsay/core/model/geometry"
	"hearsay/core/model/kernel"
	"hearsay/core/model/problem"
	"hearsay/core/model/stream"
)

// truth is f₀ itself, never its projection on the basis.
type truth interface {
	// open makes an evaluator for one goroutine, of n points a call.
	open(n int) problem.Evaluator
}

// readTruth reads an f₀ that holds from a step on.
func readTruth(v field.Value, k kernel.Kernel, domain stream.Domain, from int) truth {
	if v.IsText() {
		f, moves := problem.ReadMovingFormula(v, domain, from)
		return written{f, domain.Axes, moves}
	}
	if !v.IsObject() {
		v.Expected(`f₀ as a formula in double quotes, as {"centers", "weights"} or as {"points"}`)
	}
	given := key.Either(v, sectionsForm, problem.DrawnForm)
	if !problem.PointsKey.Given(given) {
		return readSections(given, k, domain.Axes)
	}
	if domain.Axes == 2 || centersKey.Given(given) || weightsKey.Given(given) {
		v.Failf(`"points" draws f₀ on a line, and takes neither a plane nor "centers" and "weights"`)
	}
	return drawn{problem.ReadPolyline(problem.PointsKey.In(given))}
}

// written is a formula.
type written struct {
	formula *formula.Formula
	axes    int
	moves   bool // it uses the step k
}

func (w written) open(n int) problem.Evaluator { return problem.NewEvaluator(w.formula, w.axes, n) }

// drawn is a line through points.
type drawn struct{ problem.Polyline }

func (d drawn) open(int) problem.Evaluator { return d.Evaluate }

// sections is Σ weightⱼ K(centerⱼ, ·), which lies in the kernel's Hilbert space.
type sections struct {
	kernel  kernel.Kernel
	centers []kernel.Point
	weights []float64
}

const maxSections = 2000

func readSections(given field.Object, k kernel.Kernel, axes int) *sections {
	s, centers := &sections{kernel: k}, centersKey.In(given).AtMost(maxSections, "centers")
	for _, item := range centers.Items() {
		var center kernel.Point
		if axes == 1 {
			center[0] = item.Number()
		} else {
			center = kernel.Point(item.Numbers(2))
		}
		if !(k.At(center, center) <= field.MaxNumber) {
			item.Expected("a center at which K(x, x) is within the limit of %g", field.MaxNumber)
		}
		s.centers = append(s.centers, center)
	}
	s.weights = weightsKey.In(given).Numbers(len(s.centers))
	return s
}

func (s *sections) open(n int) problem.Evaluator {
	section, scratch := make([]float64, n), make([]float64, n)
	return func(dst, xs, ys, _ []float64) {
		clear(dst)
		for j, center := range s.centers {
			s.kernel.Section(section, scratch, center, xs, ys)
			vec.AddScaled(dst, s.weights[j], section)
		}
	}
}

// hull is box, grown until each center lies in it or has a section that vanishes on it. Such a
// section is orthogonal to all that the basis holds, so it needs no coordinates.
func (s *sections) hull(box geometry.Box) geometry.Box {
	const negligible = 1e-13
	for grown := true; grown; {
		grown = false
		for _, center := range s.centers {
			edge := nearest(box, center)
			if edge == center || !s.kernel.IsPolynomial() && s.kernel.At(center, edge) < negligible {
				continue
			}
			for axis, x := range center {
				box.Lo[axis], box.Hi[axis] = min(box.Lo[axis], x), max(box.Hi[axis], x)
			}
			grown = true
		}
	}
	return box
}

// nearest is the point of box that is closest to p.
func nearest(box geometry.Box, p kernel.Point) kernel.Point {
	for axis, x := range p {
		p[axis] = min(max(x, box.Lo[axis]), box.Hi[axis])
	}
	return p
}

// coordinates is Σ weightⱼ φ(centerⱼ) over the centers in the basis's box, and what its
// squared norm lacks of ‖f₀‖² = wᵀKw.
func (s *sections) coordinates(basis kernel.Basis, box geometry.Box) (c []float64, remainder float64) {
	c, scratch := make([]float64, basis.Rank()), basis.NewScratch()
	var squaredNorm, size float64
	for j, center := range s.centers {
		if nearest(box, center) == center {
			phi, _ := basis.Features(scratch, center[0], center[1], c)
			vec.AddScaled(c, s.weights[j], phi)
		}
		for l, other := range s.centers {
			squaredNorm += s.weights[j] * s.weights[l] * s.kernel.At(center, other)
		}
		size += math.Abs(s.weights[j]) * math.Sqrt(s.kernel.At(center, center))
	}
	// A remainder as small as the error of interpolation is that error, and its root would
	// put a false floor under the norm.
	if remainder = squaredNorm - vec.Dot(c, c); !(remainder > 1e-8*size*size) {
		remainder = 0
	}
	return c, remainder
}
