package network

import (
	"math"
	"slices"

	"hearsay/core/base/field"
)

// What files call geographic coordinates, in degrees.
var (
	longitudes = []string{"lon", "lng", "long", "longitude", "Longitude"}
	latitudes  = []string{"lat", "latitude", "Latitude"}
)

// IsCoordinate reports whether a node-link graph reads this attribute of a node as a coordinate.
func IsCoordinate(name string) bool {
	return name == "x" || name == "y" || slices.Contains(longitudes, name) || slices.Contains(latitudes, name)
}

// positions are those that the nodes give, or nil. On the globe more than half are enough, since
// published maps of networks leave a few junctions unplaced.
func (l *nodeList) positions(edges []Edge) [][2]float64 {
	if points, unplaced := l.coordinates(onPlane); len(unplaced) == 0 && len(points) > 0 {
		return fit(points)
	}
	points, unplaced := l.coordinates(onGlobe)
	if 2*len(unplaced) >= len(points) {
		return nil
	}
	placeAmongNeighbours(points, unplaced, neighbours(len(points), edges))
	return fit(flatten(points))
}

func (l *nodeList) coordinates(read func(node field.Object) (x, y field.Value)) (points [][2]float64, unplaced []int) {
	points = make([][2]float64, len(l.items))
	for node, item := range l.items {
		givenX, givenY := read(item)
		x, hasX := numeral(givenX)
		y, hasY := numeral(givenY)
		if hasX && hasY && max(math.Abs(x), math.Abs(y)) <= field.MaxNumber {
			points[node] = [2]float64{x, y}
		} else {
			unplaced = append(unplaced, node)
		}
	}
	return points, unplaced
}

// onPlane reads "x" and "y", or "pos". Where they are not numbers, they mean something else.
func onPlane(node field.Object) (x, y field.Value) {
	x, y = attribute(node, "x"), attribute(node, "y")
	if pos := attribute(node, "pos"); (!x.IsNumber() || !y.IsNumber()) && pos.IsList() {
		for i, item := range pos.Items() {
			if i == 1 {
				return pos.First(), item
			}
		}
	}
	return x, y
}

func onGlobe(node field.Object) (longitude, latitude field.Value) {
	first := func(names []string) (value field.Value) {
		for _, name := range names {
			if value = attribute(node, name); value.Exists() {
				break
			}
		}
		return value
	}
	return first(longitudes), first(latitudes)
}

// flatten shrinks longitudes by the cosine of the middle latitude, so that a region keeps its shape.
func flatten(points [][2]float64) [][2]float64 {
	lo, hi := bounds(points)
	// Rounding keeps the layout the same on machines whose cosines differ in the last digit.
	shrink := max(0.2, math.Round(100*math.Cos((lo[1]+hi[1])*math.Pi/360))/100)
	for i := range points {
		points[i][0] *= shrink
	}
	return points
}

// placeAmongNeighbours puts each unplaced node a little aside from the mean of its placed
// neighbours, or of all placed nodes if it has none.
func placeAmongNeighbours(points [][2]float64, unplaced []int, linked adjacency) {
	isPlaced := slices.Repeat([]bool{true}, len(points))
	for _, node := range unplaced {
		isPlaced[node] = false
	}
	placedOf := func(nodes []int) (placed [][2]float64) {
		for _, node := range nodes {
			if isPlaced[node] {
				placed = append(placed, points[node])
			}
		}
		return placed
	}
	everyone := make([]int, len(points))
	for node := range everyone {
		everyone[node] = node
	}
	all := placedOf(everyone)
	lo, hi := bounds(all)
	aside := max(hi[0]-lo[0], hi[1]-lo[1]) / 25
	for turn, node := range unplaced {
		near := placedOf(linked[node])
		if near == nil {
			near = all
		}
		direction := [4][2]float64{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}[turn%4]
		for axis := range 2 {
			points[node][axis] = aside * direction[axis]
			for _, p := range near {
				points[node][axis] += p[axis] / float64(len(near))
			}
		}
		isPlaced[node] = true
	}
}
