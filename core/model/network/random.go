package network

import (
	"math"
	"slices"

	"hearsay/core/base/key"
	"hearsay/core/base/random"
)

// The keys of random graphs.
var (
	probabilityKey = key.Number("probability", "Probability", "The chance of each link. Left out, it is enough to connect the nodes.").Chance()
	radiusKey      = key.Number("radius", "Radius", "The longest link, in the unit square. Left out, it is enough to connect the nodes.").AtLeast(0).Slider(0, 1)
	neighboursKey  = key.Int("neighbours", "Neighbours", "An even number, half on each side of a node.").Between(2, MaxNodes).With("multipleOf", 2).Default(4).Slider(2, 20)
	rewireKey      = key.Number("rewire", "Rewire", "The chance that a link moves to a random node.").Chance().Default(0.2)
	attachKey      = key.Int("attach", "Attach", "The links that each new node makes.").Between(1, MaxNodes).Default(2).Slider(1, 10)
)

// drawConnected draws a graph. Unless the file gives the parameter, it draws until one is connected,
// which the defaults make likely each time.
func (b *builder) drawConnected(parameter key.Key[float64], draw func(*random.Stream)) {
	for attempt := 0; ; attempt++ {
		stream := b.key.At(attempt)
		b.edges = nil
		draw(&stream)
		if parameter.Given(b.Object) || len(Components(b.nodes, b.edges)) == 1 {
			return
		}
	}
}

// erdosRenyi links each pair independently. ln(n)/n is the threshold of connectivity.
func erdosRenyi(b *builder) {
	n := float64(b.nodes)
	probability := probabilityKey.Or(b.Object, min(1, (math.Log(n)+1.5)/n))
	b.expect(int(probability * float64(pairs(b.nodes))))
	b.drawConnected(probabilityKey, func(stream *random.Stream) {
		for i := range b.nodes {
			for j := range i {
				if stream.Uniform() < probability {
					b.link(j, i)
				}
			}
		}
	})
}

// geometric links the points that lie within a radius of each other.
func geometric(b *builder) {
	b.positions = scatter(b.nodes, b.key.At(0))
	const meanDegree = 7
	reach := max(meanDegree/(math.Pi*float64(b.nodes)), connectingReach(b.positions)) // radius²
	if radiusKey.Given(b.Object) {
		radius := radiusKey.In(b.Object)
		reach = radius * radius
	}
	for i, p := range b.positions {
		for j, q := range b.positions[:i] {
			if squaredDistance(p, q) <= reach {
				b.link(j, i)
			}
		}
	}
}

// scatter draws points in the unit square. Each is the farthest from the others of a few
// candidates (Mitchell, 1991), so that no node hides another.
func scatter(count int, stream random.Stream) [][2]float64 {
	const candidates = 5
	points := make([][2]float64, count)
	for i := range points {
		best := -1.0
		for range candidates {
			p, nearest := [2]float64{stream.Uniform(), stream.Uniform()}, math.Inf(1)
			for _, q := range points[:i] {
				if d := squaredDistance(p, q); d < nearest {
					if nearest = d; d <= best {
						break
					}
				}
			}
			if nearest > best {
				points[i], best = p, nearest
			}
		}
	}
	return points
}

// connectingReach is the least radius² that connects points: the longest edge in Prim's spanning tree.
func connectingReach(points [][2]float64) (reach float64) {
	outside := slices.Clone(points[1:])
	gaps := slices.Repeat([]float64{math.Inf(1)}, len(outside))
	for joined := points[0]; len(outside) > 0; {
		next := 0
		for i, p := range outside {
			if d := squaredDistance(p, joined); d < gaps[i] {
				gaps[i] = d
			}
			if gaps[i] < gaps[next] {
				next = i
			}
		}
		joined, reach = outside[next], max(reach, gaps[next])
		outside, gaps = slices.Delete(outside, next, next+1), slices.Delete(gaps, next, next+1)
	}
	return reach
}

// smallWorld is a ring lattice with some edges moved at one end (Watts and Strogatz, 1998).
func smallWorld(b *builder) {
	n := b.nodes
	degree := neighboursKey.In(b.Object)
	if degree%2 != 0 {
		neighboursKey.At(b.Object).Expected("an even number, half on each side of a node")
	}
	rewire := rewireKey.In(b.Object)
	if degree >= n-1 {
		complete(b)
		return
	}
	b.expect(n * degree / 2)
	b.drawConnected(rewireKey, func(stream *random.Stream) {
		linked := make([]bool, n*n)
		pair := func(i, j int) *bool { return &linked[min(i, j)*n+max(i, j)] }
		for i := range n {
			for hop := 1; hop <= degree/2; hop++ {
				*pair(i, (i+hop)%n) = true
			}
		}
		for i := range n {
			for hop := 1; hop <= degree/2; hop++ {
				j := (i + hop) % n
				if stream.Uniform() < rewire {
					*pair(i, j) = false
					for j = i; j == i || *pair(i, j); {
						j = stream.Below(n)
					}
					*pair(i, j) = true
				}
				b.link(i, j)
			}
		}
	})
	b.positions = circle(n)
}

// scaleFree links each new node to earlier ones, in proportion to their degree (Barabási and Albert, 1999).
func scaleFree(b *builder) {
	attach := min(attachKey.In(b.Object), b.nodes-1)
	b.expect(pairs(attach+1) + (b.nodes-attach-1)*attach)
	b.clique(0, attach+1)
	stream := b.key.At(0)
	chosenBy := make([]int, b.nodes)
	for i := attach + 1; i < b.nodes; i++ {
		earlier := len(b.edges)
		for len(b.edges) < earlier+attach {
			e := b.edges[stream.Below(earlier)]
			if j := [2]int{e.I, e.J}[stream.Below(2)]; chosenBy[j] != i {
				chosenBy[j] = i
				b.link(j, i)
			}
		}
	}
}
