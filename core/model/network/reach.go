package network

import "slices"

// Components lists the parts within which news gets from every node to every other, each in rising
// order: the strongly connected ones, if links are one-way.
func Components(nodes int, edges []Edge) (parts [][]int) {
	// Kosaraju: walking against the links, from the last node that a walk along them finishes,
	// stays within one part.
	hearers, speakers := arcs(nodes, edges)
	hops := unreached(nodes)
	for _, node := range slices.Backward(hearers.finishingOrder()) {
		if hops[node] < 0 {
			parts = append(parts, slices.Sorted(slices.Values(speakers.walk(node, hops))))
		}
	}
	slices.SortFunc(parts, func(a, b []int) int { return a[0] - b[0] })
	return parts
}

func isDirected(edges []Edge) bool { return len(edges) > 0 && edges[0].OneWay }

// mirrored is the undirected graph with the weights (aᵢⱼ + aⱼᵢ)/2.
func mirrored(edges []Edge) []Edge {
	if !isDirected(edges) {
		return edges
	}
	var rising, falling []Edge
	for _, e := range edges {
		if e.I < e.J {
			rising = append(rising, Edge{I: e.I, J: e.J, Weight: e.Weight / 2})
		} else {
			falling = append(falling, Edge{I: e.J, J: e.I, Weight: e.Weight / 2})
		}
	}
	slices.SortFunc(falling, CompareEdges)
	return Merge(rising, falling, func(a, b float64) float64 { return a + b })
}

// adjacency lists some nodes for each node.
type adjacency [][]int

// neighbours lists the nodes at the other end of each node's links, whichever way they carry.
func neighbours(nodes int, edges []Edge) adjacency {
	a := make(adjacency, nodes)
	for _, e := range edges {
		a[e.I], a[e.J] = append(a[e.I], e.J), append(a[e.J], e.I)
	}
	return a
}

// arcs lists who hears each node, and whom it hears.
func arcs(nodes int, edges []Edge) (hearers, speakers adjacency) {
	if !isDirected(edges) {
		both := neighbours(nodes, edges)
		return both, both
	}
	hearers, speakers = make(adjacency, nodes), make(adjacency, nodes)
	for _, e := range edges {
		hearers[e.I], speakers[e.J] = append(hearers[e.I], e.J), append(speakers[e.J], e.I)
	}
	return hearers, speakers
}

// walk lists the nodes that start reaches, breadth first, and sets their hops, which must be −1.
func (a adjacency) walk(start int, hops []int) []int {
	order := []int{start}
	hops[start] = 0
	for at := 0; at < len(order); at++ {
		for _, next := range a[order[at]] {
			if hops[next] < 0 {
				hops[next] = hops[order[at]] + 1
				order = append(order, next)
			}
		}
	}
	return order
}

// finishingOrder lists the nodes as a depth-first walk leaves them. It keeps its own stack, since
// a browser's is too shallow for a path of 2,000 nodes.
func (a adjacency) finishingOrder() (order []int) {
	seen, left := make([]bool, len(a)), slices.Clone(a)
	for start := range a {
		if seen[start] {
			continue
		}
		seen[start] = true
		for path := []int{start}; len(path) > 0; {
			node := path[len(path)-1]
			if len(left[node]) == 0 {
				order, path = append(order, node), path[:len(path)-1]
				continue
			}
			next := left[node][0]
			if left[node] = left[node][1:]; !seen[next] {
				seen[next], path = true, append(path, next)
			}
		}
	}
	return order
}

func unreached(nodes int) []int { return slices.Repeat([]int{-1}, nodes) }
