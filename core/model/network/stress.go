package network

import (
	"cmp"
	"math"
	"slices"

	"hearsay/core/base/random"
)

// spring pulls node i to a distance from node j. Only a mutual spring moves j too.
type spring struct {
	i, j           int32
	mutual         bool
	length, weight float64
}

// stressLayout makes distances in the picture follow hops in the graph, by stochastic descent on
// the stress Σ (‖pᵢ − pⱼ‖ − dᵢⱼ)²/dᵢⱼ² (Zheng, Pawar and Goodman, 2018). gonum's layouts need all
// pairs or a thousand sweeps, too slow for 2,000 nodes.
func stressLayout(nodes int, edges []Edge) [][2]float64 {
	if len(edges) == 0 || len(edges) == pairs(nodes) {
		return circle(nodes)
	}
	stream := random.NewKey(0, "layout").At(0)
	points := make([][2]float64, nodes)
	for i := range points {
		points[i] = [2]float64{stream.Uniform(), stream.Uniform()}
	}
	springs, longest := makeSprings(nodes, edges)
	for i := range springs {
		j := stream.Below(i + 1)
		springs[i], springs[j] = springs[j], springs[i]
	}
	cooling := 0.7
	if nodes <= fullStress {
		cooling = 0.95
	}
	for rate := longest * longest; rate > 0.002; rate *= cooling {
		for _, s := range springs {
			p, q := &points[s.i], &points[s.j]
			move := s.weight * rate
			if move > 1 {
				move = 1
			}
			stretch(p, q, s.length, move, s.mutual)
		}
	}
	return fit(separate(fit(points)))
}

// fullStress is the most nodes for which every pair has a spring.
const fullStress = 200

// makeSprings ties all pairs of a small graph. In a large one it ties neighbours, and every node
// to a few pivots far from each other.
func makeSprings(nodes int, edges []Edge) (springs []spring, longest float64) {
	const pivotsOfLarge, mostEdgeSprings = 50, 40_000
	adjacent, full := neighbours(nodes, edges), nodes <= fullStress
	pivots := pivotsOfLarge
	if full {
		pivots = nodes
	} else {
		for at := 0; at < len(edges); at += 1 + len(edges)/mostEdgeSprings {
			springs = append(springs, spring{int32(edges[at].I), int32(edges[at].J), true, 1, 1})
		}
	}
	toPivots := slices.Repeat([]int{nodes}, nodes)
	for range pivots {
		pivot, hops := slices.Index(toPivots, slices.Max(toPivots)), unreached(nodes)
		adjacent.walk(pivot, hops)
		for i, count := range hops {
			if count >= 0 {
				toPivots[i] = min(toPivots[i], count)
			}
			if toPivots[i] > 0 || !full && i != pivot {
				springs = append(springs, spring{i: int32(i), j: int32(pivot), mutual: full, length: float64(count)})
				longest = max(longest, float64(count))
			}
		}
	}
	longest = max(longest, 1) + 1 // also the distance between parts that no path joins
	for at := range springs {
		if s := &springs[at]; s.weight == 0 {
			if s.length < 0 {
				s.length = longest
			}
			s.weight = float64(nodes/pivots) / (s.length * s.length) // a pivot stands for the nodes near it
		}
	}
	return springs, longest
}

// stretch moves p, and q too if mutual, a share of the way to being length apart. The descent is
// chaotic, so the conversions, which forbid fused multiply-adds, give every machine one layout.
func stretch(p, q *[2]float64, length, share float64, mutual bool) {
	dx, dy := p[0]-q[0], p[1]-q[1]
	if dx == 0 && dy == 0 {
		dx = 1e-9
	}
	pull := share * (1 - length/math.Sqrt(squaredDistance([2]float64{dx, dy}, [2]float64{})))
	if mutual {
		pull /= 2
		q[0], q[1] = q[0]+float64(pull*dx), q[1]+float64(pull*dy)
	}
	p[0], p[1] = p[0]-float64(pull*dx), p[1]-float64(pull*dy)
}

// separate pushes apart points in the unit square that would hide each other.
func separate(points [][2]float64) [][2]float64 {
	const sweeps = 30
	gap := 0.6 / math.Sqrt(float64(len(points)+8))
	byX := make([]*[2]float64, len(points))
	for i := range points {
		byX[i] = &points[i]
	}
	for range sweeps {
		slices.SortStableFunc(byX, func(p, q *[2]float64) int { return cmp.Compare(p[0], q[0]) })
		for at, p := range byX {
			for _, q := range byX[at+1:] {
				if q[0]-p[0] > gap {
					break
				}
				if squaredDistance(*p, *q) < gap*gap {
					stretch(p, q, gap, 1, true)
				}
			}
		}
	}
	return points
}
