// Package stream draws the random parts of an observation: where a node samples, and the noise
// on what it reads.
//
// Every draw comes from a stream of its own node and step, so the data do not depend on the
// graph's edges or on how steps are batched. What a dependent stream remembers is a fixed list of
// numbers, which a checkpoint copies.
package stream

import (
	"math"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/geometry"
)

// Domain is an interval (one axis) or a rectangle (two).
type Domain struct {
	geometry.Box
	Axes int
}

// Ranges are the ends of each axis.
func (d Domain) Ranges() [][2]float64 {
	return [][2]float64{{d.Lo[0], d.Hi[0]}, {d.Lo[1], d.Hi[1]}}[:d.Axes]
}

// Declarations of regions.
var (
	Rectangle  = key.ListOf(key.Pair).Length(2, 2)
	RegionKey  = key.AnyOf(key.Pair, Rectangle).As("region", "Region", "From and to; on a plane, one such line for x and one for y.")
	RegionsKey = key.List("regions", "Regions", "One for each node: from and to, inside the domain.", RegionKey).Each("node").Start("parts").Required()
)

// ReadRegion reads [lo, hi], or one such pair per axis. A region may be a single point.
func (d Domain) ReadRegion(v field.Value) (region geometry.Box) {
	sides := []field.Value{v}
	if d.Axes == 2 {
		if !v.IsList() || v.Len() != 2 || !v.First().IsList() {
			v.Expected("a rectangle [[x lo, x hi], [y lo, y hi]]")
		}
		sides = field.Each(v, func(side field.Value) field.Value { return side })
	}
	for axis, side := range sides {
		ends := side.Numbers(2)
		if ends[0] > ends[1] {
			side.Expected("[lo, hi] with the smaller number first")
		}
		if ends[0] < d.Lo[axis] || ends[1] > d.Hi[axis] {
			side.Expected("an interval inside the domain's [%.15g, %.15g]", d.Lo[axis], d.Hi[axis])
		}
		region.Lo[axis], region.Hi[axis] = ends[0], ends[1]
	}
	return region
}

// part is the i-th of n equal parts of box. A rectangle is cut into about √n rows, from the
// bottom, each as tall as its share of the parts.
func (d Domain) part(box geometry.Box, i, n int) geometry.Box {
	share := func(i, n int) float64 { return float64(i) / float64(n) }
	if d.Axes == 1 {
		return inside(box, geometry.Box{Lo: [2]float64{share(i, n)}, Hi: [2]float64{share(i+1, n)}})
	}
	rows := int(math.Round(math.Sqrt(float64(n))))
	row := ((i+1)*rows - 1) / n
	first, end := row*n/rows, (row+1)*n/rows
	return inside(box, geometry.Box{
		Lo: [2]float64{share(i-first, end-first), share(first, n)},
		Hi: [2]float64{share(i+1-first, end-first), share(end, n)},
	})
}

// Parts cuts the domain into n equal parts.
func (d Domain) Parts(n int) []geometry.Box {
	boxes := make([]geometry.Box, n)
	for i := range boxes {
		boxes[i] = d.part(d.Box, i, n)
	}
	return boxes
}

// inside maps unit, a box in the unit square, into box.
func inside(box, unit geometry.Box) (mapped geometry.Box) {
	for axis := range 2 {
		mapped.Lo[axis] = between(box.Lo[axis], box.Hi[axis], unit.Lo[axis])
		mapped.Hi[axis] = between(box.Lo[axis], box.Hi[axis], unit.Hi[axis])
	}
	return mapped
}

// between is the point a share u of the way from lo to hi. Rounding never takes it past hi.
func between(lo, hi, u float64) float64 {
	x := lo + float64((hi-lo)*u) // not fused, so that every machine finds the same gaps
	if x > hi || u >= 1 {
		x = hi
	}
	return x
}
