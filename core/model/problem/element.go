package problem

import (
	"slices"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/formula"
	"hearsay/core/model/geometry"
)

// Element gives the coordinates of a function or vector that a file names. They may take a while
// the first time, and must not be changed.
type Element func() []float64

// The forms of an [Element].
var (
	functionElement = formula.Key("", "Formula", "In x, and y on a plane. It stands for the nearest function that the space has.")
	vectorElement   = key.Vector.As("", "Vector", "")
)

// ElementKey declares a formula for a problem about functions, or else a vector.
func ElementKey(name, title, help string) key.Key[field.Value] {
	return key.AnyOf(functionElement, vectorElement).As(name, title, help)
}

// The key "initial", for functions and for vectors.
var (
	InitialFunctionKey = initialKey(functionElement.Example(`"1"`).Label("Start"), key.List("", "One for each node", "", functionElement).Start("levels"))
	InitialVectorKey   = initialKey(vectorElement.Start("ones").Label("Start"), key.List("", "One for each node", "", key.Vector).Start("levels").Show(key.Rows))
)

func initialKey(one key.Any, each key.Key[field.Value]) key.Key[field.Value] {
	return key.OneOf("initial", "Starting estimates", "What the nodes believe at step 0.", one, each.Each("node")).None("Zero").NoCarry()
}

// ReadInitial reads one element for all nodes, or a list with one for each.
func ReadInitial(v field.Value, p Problem, nodes int) []Element {
	if !v.Exists() {
		return nil
	}
	if isVector := p.Traits().Space.Shape == geometry.Vector; !v.IsList() || isVector && !v.First().IsList() {
		return slices.Repeat([]Element{p.ReadElement(v)}, nodes)
	}
	if v.Len() != nodes {
		v.Failf("the graph has %d nodes and this list has %d entries; give one for each node", nodes, v.Len())
	}
	return field.Each(v, p.ReadElement)
}

// ReadVector reads n components, or one number for them all.
func ReadVector(v field.Value, n int) Element {
	var vector []float64
	if v.IsNumber() {
		vector = slices.Repeat([]float64{v.Number()}, n)
	} else {
		vector = v.Numbers(n)
	}
	return func() []float64 { return vector }
}
