package problem

import (
	"hearsay/core/base/field"
	"hearsay/core/model/formula"
)

// MaxSteps is the last step that a run can reach.
const MaxSteps = 1_000_000_000

// Target is f₀ at one step, which errors are measured from. Its fields are as in [Traits].
type Target struct {
	Values, Coordinates []float64
	Remainder           float64
}

// Truth is f₀ as a function of the step. It is a pointer, so that two can be compared.
type Truth interface {
	// At is f₀(k). It may cost as much as reading an estimate onto the grid.
	At(k int) Target
	// Moves reports whether f₀(k) depends on k.
	Moves() bool
	// HasCoordinates reports whether At gives any.
	HasCoordinates() bool
}

// Movable is a problem whose f₀ an event may set.
type Movable interface {
	// ReadTruth reads an f₀ that holds from a step on. It leaves the problem, and its basis, as they are.
	// It is nil if the problem's own f₀ is unknown.
	ReadTruth(v field.Value, from int) Truth
}

// Follower is implemented by Sensors that make their observations from f₀.
type Follower interface {
	// Follow takes effect with the next Observe. The truth is one that the sensors' problem has made,
	// or nil for that problem's own if it is fixed.
	Follow(truth Truth)
}

// VectorTruth is an f₀ in Rⁿ whose components are numbers, or formulas in k.
type VectorTruth struct {
	fixed  []float64 // with zeros for the components that move
	moving []movingComponent
}

type movingComponent struct {
	index int
	*formula.Formula
}

// ReadVectorTruth reads n components that are finite from a step on.
func ReadVectorTruth(v field.Value, n, from int) *VectorTruth {
	if !v.IsList() || v.Len() != n {
		v.Expected("a vector of length %d, as the problem's truth is", n)
	}
	t := &VectorTruth{fixed: make([]float64, n)}
	for i, item := range v.Items() {
		if !item.IsText() {
			t.fixed[i] = item.Number()
			continue
		}
		f := formula.Read(item, "k")
		if f.RequireFiniteAtSteps(item, [2]float64{float64(from), MaxSteps}); f.Uses("k") {
			t.moving = append(t.moving, movingComponent{i, f})
		} else {
			t.fixed[i] = f.Eval(0)
		}
	}
	return t
}

// Fill sets dst to f₀(k), and does not allocate.
func (t *VectorTruth) Fill(dst []float64, k int) {
	copy(dst, t.fixed)
	for _, c := range t.moving {
		dst[c.index] = c.Eval(float64(k))
	}
}

// At implements [Truth].
func (t *VectorTruth) At(k int) Target {
	vector := make([]float64, len(t.fixed))
	t.Fill(vector, k)
	return Target{Values: vector, Coordinates: vector}
}

// HasCoordinates implements [Truth].
func (t *VectorTruth) HasCoordinates() bool { return true }

// Moves implements [Truth].
func (t *VectorTruth) Moves() bool { return t.moving != nil }
