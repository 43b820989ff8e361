package network

import "math"

// mostOnCircle is the number of nodes that one circle shows apart.
const mostOnCircle = 48

// arc is count points on the unit circle, clockwise from an angle in steps of another.
func arc(count int, from, step float64) [][2]float64 {
	points := make([][2]float64, count)
	for i := range points {
		points[i][1], points[i][0] = math.Sincos(from - step*float64(i))
	}
	return points
}

// circle runs clockwise from the top; a pair lies side by side.
func circle(nodes int) [][2]float64 {
	if nodes == 2 {
		return lattice(2, 2)
	}
	return fit(arc(nodes, math.Pi/2, 2*math.Pi/float64(nodes)))
}

func lattice(nodes, columns int) [][2]float64 {
	points := make([][2]float64, nodes)
	for i := range points {
		points[i] = [2]float64{float64(i % columns), -float64(i / columns)}
	}
	return fit(points)
}

// serpentine shows a path: a few nodes in a row, more as an arch, many in rows that turn back.
func serpentine(nodes int) [][2]float64 {
	switch {
	case nodes <= 4:
		return lattice(nodes, nodes)
	case nodes <= mostOnCircle/2:
		return fit(arc(nodes, 1.25*math.Pi, 1.5*math.Pi/float64(nodes-1)))
	}
	columns := squareColumns(nodes)
	points := lattice(nodes, columns)
	for i := range points {
		if i/columns%2 == 1 {
			points[i][0] = 1 - points[i][0]
		}
	}
	return points
}

// hubAndLeaves puts many leaves on a sunflower spiral, which fills the disc evenly.
func hubAndLeaves(nodes int) [][2]float64 {
	leaves := arc(nodes-1, math.Pi/2, 2*math.Pi/float64(nodes-1))
	if nodes > mostOnCircle {
		leaves = arc(nodes-1, math.Pi/2, math.Pi*(3-math.Sqrt(5)))
		for i, p := range leaves {
			radius := math.Sqrt(float64(i + nodes/16))
			leaves[i] = [2]float64{radius * p[0], radius * p[1]}
		}
	}
	return fit(append([][2]float64{{}}, leaves...))
}

// twoCircles lie on a diagonal, where they can be largest, with the ends of their bridge facing.
func twoCircles(first, second int) [][2]float64 {
	const apart = 2.3
	step := 2 * math.Pi / float64(first)
	points := arc(first, -math.Pi/4-step, step)
	for _, p := range arc(second, 3*math.Pi/4, 2*math.Pi/float64(second)) {
		points = append(points, [2]float64{p[0] + apart, p[1] - apart})
	}
	return fit(points)
}

// fit centres points in the unit square, as large as their proportions allow.
func fit(points [][2]float64) [][2]float64 {
	lo, hi := bounds(points)
	size := max(hi[0]-lo[0], hi[1]-lo[1], math.SmallestNonzeroFloat64)
	for i, p := range points {
		for axis := range 2 {
			points[i][axis] = (p[axis]-lo[axis])/size + (1-(hi[axis]-lo[axis])/size)/2
		}
	}
	return points
}

func bounds(points [][2]float64) (lo, hi [2]float64) {
	lo, hi = points[0], points[0]
	for _, p := range points {
		lo = [2]float64{min(lo[0], p[0]), min(lo[1], p[1])}
		hi = [2]float64{max(hi[0], p[0]), max(hi[1], p[1])}
	}
	return lo, hi
}

func squaredDistance(p, q [2]float64) float64 {
	// The conversions forbid fused multiply-adds, so that every machine links the same pairs.
	return float64((p[0]-q[0])*(p[0]-q[0])) + float64((p[1]-q[1])*(p[1]-q[1]))
}
