package stream

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"hearsay/core/base/wording"
	"hearsay/core/model/geometry"
)

// Solid reports whether box has length along every axis of the domain.
func (d Domain) Solid(box geometry.Box) bool {
	return box.Lo[0] < box.Hi[0] && (d.Axes == 1 || box.Lo[1] < box.Hi[1])
}

// Uncovered lists open boxes that make up what lies outside every one of boxes. It compares the
// ends exactly, so the smallest gap counts.
func (d Domain) Uncovered(boxes []geometry.Box) []geometry.Box {
	boxes = slices.DeleteFunc(slices.Clone(boxes), func(box geometry.Box) bool { return !d.Solid(box) })
	slices.SortFunc(boxes, func(a, b geometry.Box) int { return cmp.Compare(a.Lo[0], b.Lo[0]) })
	// The plane is cut into strips in y, within which no box begins or ends.
	cuts := []float64{d.Lo[1], d.Hi[1]}
	if d.Axes == 2 {
		for _, box := range boxes {
			cuts = append(cuts, box.Lo[1], box.Hi[1])
		}
		slices.Sort(cuts)
		cuts = slices.Compact(cuts)
	}
	var gaps []geometry.Box
	latest := map[[2]float64]int{} // the last gap with these ends in x, which the next strip may extend
	for strip, top := range cuts[1:] {
		bottom, reached := cuts[strip], d.Lo[0]
		reach := func(x float64) {
			if x <= reached {
				return
			}
			if at, ok := latest[[2]float64{reached, x}]; ok && gaps[at].Hi[1] == bottom {
				gaps[at].Hi[1] = top
				return
			}
			latest[[2]float64{reached, x}] = len(gaps)
			gaps = append(gaps, geometry.Box{Lo: [2]float64{reached, bottom}, Hi: [2]float64{x, top}})
		}
		for _, box := range boxes {
			if d.Axes == 1 || box.Lo[1] <= bottom && top <= box.Hi[1] {
				reach(box.Lo[0])
				reached = max(reached, box.Hi[0])
			}
		}
		reach(d.Hi[0])
	}
	return gaps
}

// Describe words box as [lo, hi] or [lo, hi] × [lo, hi], with enough digits to tell the ends apart.
func (d Domain) Describe(box geometry.Box) string {
	sides := make([]string, d.Axes)
	for axis := range sides {
		lo, hi, digits := box.Lo[axis], box.Hi[axis], 4
		if lo < hi {
			digits = min(3+int(math.Ceil(math.Log10(max(-lo, hi)/(hi-lo)))), 17)
		}
		word := func(x float64) string {
			return fmt.Sprintf("%.*g", max(digits, 15), wording.Round(x, digits))
		}
		sides[axis] = "[" + word(lo) + ", " + word(hi) + "]"
	}
	return strings.ReplaceAll(strings.Join(sides, " × "), "-", "−")
}
