package operator

import (
	"math"
	"sync"

	"hearsay/core/base/dense"
	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/vec"
	"hearsay/core/model/formula"
	"hearsay/core/model/problem"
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

// truth is an f₀, which the grid holds as its means over the cells.
type truth struct {
	grid  grid
	open  func(n int) problem.Evaluator // for one goroutine
	moves bool
}

// ReadTruth implements [problem.Movable].
func (m *model) ReadTruth(v field.Value, from int) problem.Truth {
	t := m.grid.readTruth(v, from)
	if m.traits.Bound*field.MaxNumber*math.Sqrt(m.grid.cellSize()) > largestProduct {
		m.checkScale(v, t.At(from))
	}
	return t
}

// ReadElement reads a formula, as its means over the cells.
func (m *model) ReadElement(v field.Value) problem.Element {
	f := m.grid.written(problem.ReadFormula(v, m.grid.Domain), false)
	return sync.OnceValue(func() []float64 { return f.At(0).Coordinates })
}

// largestProduct of ‖H*H‖ and a coordinate of f₀ leaves room for sums.
const largestProduct = 1e290

func (m *model) checkScale(v field.Value, truth problem.Target) {
	if m.traits.Bound*dense.Peak(truth.Coordinates) > largestProduct {
		v.Failf("the operator and f₀ together are too large for floating point; scale one of them down")
	}
}

// readTruth reads an f₀ that holds from a step on.
func (g grid) readTruth(v field.Value, from int) *truth {
	fixed := func(f problem.Evaluator) *truth {
		return &truth{grid: g, open: func(int) problem.Evaluator { return f }}
	}
	switch {
	case v.IsObject() && g.Axes == 1:
		line := problem.ReadPolyline(problem.PointsKey.In(problem.DrawnForm.Read(v)))
		return fixed(line.Evaluate)
	case v.IsObject():
		return fixed(readEllipses(ellipsesKey.In(phantomForm.Read(v))))
	case !v.Exists():
		v.Expected(`f₀: a formula, {"points": […]} on a line, or {"ellipses": […]} on a plane`)
	}
	return g.written(problem.ReadMovingFormula(v, g.Domain, from))
}

// written is a formula, whose last variable is k if it moves.
func (g grid) written(f *formula.Formula, moves bool) *truth {
	return &truth{g, func(n int) problem.Evaluator { return problem.NewEvaluator(f, g.Axes, n) }, moves}
}

func (t *truth) Moves() bool { return t.moves }

func (t *truth) HasCoordinates() bool { return true }

func (t *truth) At(k int) problem.Target {
	target := problem.Target{Values: make([]float64, t.grid.size()), Coordinates: make([]float64, t.grid.size())}
	t.grid.newAverager(t.open).fill(target.Values, k)
	vec.Scale(target.Coordinates, math.Sqrt(t.grid.cellSize()), target.Values)
	return target
}

// ellipse adds value inside itself.
type ellipse struct {
	center, radii   []float64
	cos, sin, value float64
}

func readEllipses(v field.Value) problem.Evaluator {
	var ellipses []ellipse
	for _, item := range v.AtMost(maxEllipses, "ellipses").Items() {
		o := ellipseForm.Read(item)
		e := ellipse{center: centerKey.In(o).Numbers(2), radii: radiiKey.In(o).Numbers(2), value: valueKey.In(o)}
		if e.radii[0] <= 0 || e.radii[1] <= 0 {
			radiiKey.In(o).Expected("two numbers above 0")
		}
		e.sin, e.cos = math.Sincos(angleKey.In(o) * math.Pi / 180)
		ellipses = append(ellipses, e)
	}
	return func(dst, xs, ys, _ []float64) {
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
