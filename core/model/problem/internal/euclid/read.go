// Package euclid is what the problem families in Rⁿ share: matrices as files write them, random
// shocks, and the directions that matrices leave unseen.
package euclid

import (
	"strconv"
	"strings"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/wording"
	"hearsay/core/model/geometry"
	"hearsay/core/model/problem"
)

// Place words where a value belongs, such as "node 2, step 7". Only a refusal calls it.
type Place func() string

// AppendVector appends v, a list of n numbers. A refusal calls it name, at place.
func AppendVector(dst []float64, v field.Value, n int, name string, place Place) []float64 {
	if !v.IsList() || v.Len() != n {
		v.Expected("%s of %s to be a list of %s", name, place(), wording.Count(n, "number"))
	}
	for _, item := range v.Items() {
		if !item.IsNumber() {
			item.Expected("a number in %s of %s", name, place())
		}
		dst = append(dst, item.Number())
	}
	return dst
}

// AppendRows appends the rows of v, each a list of cols numbers, and counts them.
func AppendRows(dst []float64, v field.Value, cols int, name string, place Place) (_ []float64, rows int) {
	if !v.IsList() || v.Len() == 0 {
		v.Expected("%s of %s to be a list of rows, each of %s", name, place(), wording.Count(cols, "number"))
	}
	rowName := "each row of " + name
	for _, row := range v.Items() {
		dst = AppendVector(dst, row, cols, rowName, place)
		rows++
	}
	return dst, rows
}

// CheckSize refuses section if nodes that hold vectors of n components, and held values besides,
// pass the limit of a run's state. Call it as soon as n is known, before the vectors are read.
func CheckSize(section field.Value, nodes, n int, held float64) {
	const each = 16 // a component's name, truth and scratch, and the slack of the lists that hold them
	problem.CheckSize(section, problem.NodeValues(nodes, n, n)+each*float64(n)+held)
}

// NamesKey declares what [ReadSpace] reads.
var NamesKey = key.List("names", "Component names", "One for each component.", key.String).Show(key.Never)

// ReadSpace is the space of vectors with n components. Without names, they are symbol₁, symbol₂….
func ReadSpace(names field.Value, n int, symbol string) geometry.Space {
	space := geometry.Space{Shape: geometry.Vector, Symbol: symbol}
	if !names.Exists() {
		space.Names = Numbered(map[string]string{"f": "θ", "h": "h"}[symbol], n)
		return space
	}
	if !names.IsList() || names.Len() != n {
		names.Expected("a list of %s, one for each component", wording.Count(n, "name"))
	}
	space.Names = field.Each(names, field.Value.Text)
	return space
}

// Numbered is symbol₁ to symbolₙ, or the bare symbol of a scalar.
func Numbered(symbol string, n int) []string {
	if n == 1 {
		return []string{symbol}
	}
	names := make([]string, n)
	for i := range names {
		names[i] = symbol + Subscript(i+1)
	}
	return names
}

// Subscript writes i ≥ 0 in lowered digits.
func Subscript(i int) string {
	return strings.Map(func(digit rune) rune { return digit - '0' + '₀' }, strconv.Itoa(i))
}

// WindowKey declares the number of observations that an update averages.
var WindowKey = key.Int("window", "Window", "Averages the innovations of so many observations: Kouritzin's M.").Between(1, 4096).Default(1).LogSlider(1, 256)
