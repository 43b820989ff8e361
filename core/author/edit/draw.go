package edit

import (
	"cmp"
	"math"
	"slices"

	"hearsay/core/model/geometry"
	"hearsay/core/model/scenario"
)

// Drawable reports whether f₀ can be drawn by hand: it is a function on a line, and it makes the data.
func Drawable(s *scenario.Scenario) bool {
	traits := s.Problem.Traits()
	return traits.Space.Shape == geometry.Line && !traits.Recorded
}

// draw replaces f₀ under a stroke. Where the stroke turns back, the later part wins.
func (c *change) draw(stroke [][2]float64) {
	if !Drawable(c.old) {
		refuse("f₀ can be drawn only on a line, and not for recorded data")
	}
	if len(stroke) < 2 {
		refuse("a stroke needs at least two points")
	}
	points := c.truthPoints()
	for i := 1; i < len(stroke); i++ {
		lo, hi := min(stroke[i-1][0], stroke[i][0]), max(stroke[i-1][0], stroke[i][0])
		points = slices.DeleteFunc(points, func(p [2]float64) bool { return lo <= p[0] && p[0] <= hi })
		points = append(points, stroke[i-1], stroke[i])
	}
	slices.SortStableFunc(points, func(p, q [2]float64) int { return cmp.Compare(p[0], q[0]) })
	c.keep(c.timedPath(truthPath), `{"points": `+writePoints(points)+`}`)
}

// outline is the f₀ on screen as points.
func (c *change) outline(path) string {
	if points := c.truthPoints(); len(points) > 0 {
		return writePoints(points)
	}
	return list([]string{numbers(c.along(0, 0), 0), numbers(c.along(0, 0.5), 1), numbers(c.along(0, 1), 0)})
}

func (c *change) truthPoints() (points [][2]float64) {
	if drawn := c.truthInForce().Get("points"); drawn.Exists() {
		for _, p := range drawn.Array() {
			points = append(points, [2]float64{p.Get("0").Num, p.Get("1").Num})
		}
	} else if traits := c.shown.Problem.Traits(); traits.Space.Shape == geometry.Line {
		for i, value := range c.shown.TruthAt(c.step).Values {
			points = append(points, [2]float64{traits.Space.X[i], value})
		}
	}
	return points
}

// writePoints rounds a line and thins it, both to finer than a screen shows.
func writePoints(points [][2]float64) string {
	lo, hi := math.Inf(1), math.Inf(-1)
	for _, p := range points {
		lo, hi = min(lo, p[1]), max(hi, p[1])
	}
	width := points[len(points)-1][0] - points[0][0]
	for i, p := range points {
		points[i] = [2]float64{roundFor(width, p[0]), roundFor(hi-lo, p[1])}
	}
	points = slices.CompactFunc(points, func(p, q [2]float64) bool { return p[0] == q[0] })
	return listOf(thinned(points, (hi-lo)/500), func(p [2]float64) string { return numbers(p[0], p[1]) })
}

// thinned keeps the points that a line needs to pass within tolerance of all (Douglas and Peucker).
func thinned(points [][2]float64, tolerance float64) [][2]float64 {
	if len(points) < 3 {
		return points
	}
	first, last := points[0], points[len(points)-1]
	worst, largest := 0, tolerance
	for i, p := range points {
		if gap := math.Abs(first[1] + (last[1]-first[1])*(p[0]-first[0])/(last[0]-first[0]) - p[1]); gap > largest {
			worst, largest = i, gap
		}
	}
	if worst == 0 || worst == len(points)-1 {
		return [][2]float64{first, last}
	}
	return slices.Concat(thinned(points[:worst+1], tolerance), thinned(points[worst:], tolerance)[1:])
}
