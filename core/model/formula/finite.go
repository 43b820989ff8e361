package formula

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"hearsay/core/base/field"
	"hearsay/core/base/seq"
	"hearsay/core/base/wording"
)

// RequireFinite refuses, through v, a formula that is undefined or beyond ±1e100 anywhere in a box,
// given as the range of each variable.
func (f *Formula) RequireFinite(v field.Value, ranges ...[2]float64) {
	search{Formula: f, source: v, continuous: len(ranges)}.run(ranges)
}

// RequireFiniteAtSteps is RequireFinite for a formula whose last variable counts steps, where (-1)^k
// is legitimate. The ranges are those of the other variables.
func (f *Formula) RequireFiniteAtSteps(v field.Value, steps [2]float64, ranges ...[2]float64) {
	search{Formula: f, source: v, continuous: len(ranges)}.run(append(slices.Clip(ranges), steps))
}

// search halves a box again and again, keeping the cells that interval arithmetic cannot clear.
// Sampling alone would miss a pole between its points.
type search struct {
	*Formula
	source     field.Value
	continuous int // the variables after so many take whole numbers
}

// cell is a part of the box that is still in doubt.
type cell struct {
	box    []interval
	bound  interval
	height float64 // |f| at its middle
}

// halvings per axis leave cells a few hundred rounding errors wide.
const halvings = 44

func (s search) run(ranges [][2]float64) {
	box := make([]interval, len(ranges))
	for axis, r := range ranges {
		if box[axis] = span(r[0]); s.Uses(s.variables[axis]) {
			box[axis] = span(r[0], r[1])
		}
	}
	s.atCorners(box)
	most := max(8, min(128, 4096/s.root.size()))
	cells := s.appendDoubtful(nil, box)
	for _, axis := range s.order(len(box)) {
		var halves []cell
		for _, c := range cells {
			for _, half := range s.split(c.box, axis) {
				halves = s.appendDoubtful(halves, half)
			}
		}
		cells = thin(halves, most)
	}
	for _, c := range cells {
		s.judge(c)
	}
}

// order lists the axes to halve along. Steps come first: while they span millions, no part of the
// other axes can be cleared.
func (s search) order(count int) (axes []int) {
	for axis := s.continuous; axis < count; axis++ {
		axes = append(axes, slices.Repeat([]int{axis}, halvings)...)
	}
	for level := range halvings * s.continuous {
		axes = append(axes, level%s.continuous)
	}
	return axes
}

func (s search) split(box []interval, axis int) [][]interval {
	side := box[axis]
	middle := s.middle(box)[axis]
	left, right := slices.Clone(box), slices.Clone(box)
	left[axis].hi, right[axis].lo = middle, middle
	switch {
	case axis >= s.continuous && side.lo < side.hi:
		right[axis].lo++
	case middle == side.lo || middle == side.hi:
		return [][]interval{box}
	}
	return [][]interval{left, right}
}

func (s search) middle(box []interval) []float64 {
	point := seq.Map(box, func(side interval) float64 { return (side.lo + side.hi) / 2 })
	for axis := s.continuous; axis < len(point); axis++ {
		point[axis] = math.Floor(point[axis])
	}
	return point
}

func (s search) appendDoubtful(cells []cell, box []interval) []cell {
	bound := s.root.bound(box)
	if !bound.undefined && bound.magnitude().hi <= field.MaxNumber {
		return cells
	}
	return append(cells, cell{box, bound, s.at(s.middle(box))})
}

// thin keeps most of the cells: half for their height, as poles are high, and half spread evenly.
// A guarded cell is likely harmless, and comes last.
func thin(cells []cell, most int) []cell {
	if len(cells) <= most {
		return cells
	}
	rank := func(c cell) float64 {
		if c.bound.guarded {
			return -1 / (1 + c.height)
		}
		return c.height
	}
	slices.SortStableFunc(cells, func(a, b cell) int { return cmp.Compare(rank(b), rank(a)) })
	kept, rest := slices.Clone(cells[:most/2]), cells[most/2:]
	for i := range most / 2 {
		kept = append(kept, rest[i*len(rest)/(most/2)])
	}
	return kept
}

// judge decides a cell that is too small to halve.
func (s search) judge(c cell) {
	point := seq.Map(c.box, roundest)
	s.at(point)
	near := s.atCorners(c.box)
	if s.continuous == 0 || !c.bound.infinite() || c.bound.guarded && !s.soars(c.box, near) {
		return
	}
	s.source.Failf("the formula is infinite or undefined%s; narrow the domain, or guard the place with if(…)", s.place(point))
}

// soars reports whether near, the height at a tiny box, is far above the height around it. That
// tells if(x > 0, 1/x, 0) from if(x == 0, 1, sin(x)/x).
func (s search) soars(box []interval, near float64) bool {
	for axis, side := range box {
		around := 0.0
		for _, direction := range []float64{-1, 1} {
			point := s.middle(box)
			point[axis] += direction * 1e9 * (side.hi - side.lo)
			if height := math.Abs(s.Eval(point...)); height > around {
				around = height
			}
		}
		if near > max(2*around, 16) {
			return true
		}
	}
	return false
}

// atCorners is the greatest |f| at the corners of a box.
func (s search) atCorners(box []interval) (height float64) {
	point := make([]float64, len(box))
	for corner := range 1 << len(box) {
		for axis, side := range box {
			point[axis] = [2]float64{side.lo, side.hi}[corner>>axis&1]
		}
		height = max(height, s.at(point))
	}
	return height
}

// at is |f| at a point, which it requires to be finite.
func (s search) at(point []float64) float64 {
	height := math.Abs(s.Eval(point...))
	switch {
	case math.IsNaN(height):
		s.source.Failf("the formula is undefined%s (as 0/0, or the root or logarithm of a negative number, is); narrow the domain, or guard the place with if(…) or max(0, …)", s.place(point))
	case height > field.MaxNumber:
		s.source.Failf("the formula is infinite or beyond the limit of ±%g%s", field.MaxNumber, s.place(point))
	}
	return height
}

func (s search) place(point []float64) string {
	var parts []string
	for axis, x := range point {
		if s.Uses(s.variables[axis]) {
			parts = append(parts, fmt.Sprintf("%s = %.12g", s.variables[axis], x))
		}
	}
	if parts == nil {
		return ""
	}
	return " at " + strings.Join(parts, ", ")
}

// roundest is the number in side with the fewest digits: where a person would have put a pole.
func roundest(side interval) float64 {
	if side.has(0) {
		return 0
	}
	for digits := 1; digits < 17; digits++ {
		if x := wording.Round((side.lo+side.hi)/2, digits); side.has(x) {
			return x
		}
	}
	return side.lo
}
