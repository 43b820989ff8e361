// Package operator is recursion (3.6) in L²: node i reads yᵢ(k) = Hᵢ(k)f₀ + vᵢ(k) through an
// integral operator, a random mask or the Radon transform.
//
// The domain is cut into equal cells. An estimate is constant on each, and its coordinates are
// those values times the root of a cell's size, which makes the basis orthonormal. Readings are
// functions too, with quadrature weights, and every random draw is tied to the domain and not to
// the cells. So refining the grid refines one and the same run.
package operator

import (
	"math"
	"slices"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/random"
	"hearsay/core/base/vec"
	"hearsay/core/model/geometry"
	"hearsay/core/model/network"
	"hearsay/core/model/problem"
	"hearsay/core/model/stream"
	"hearsay/core/model/theory"
)

// Family reads problems of type "operator".
var Family = problem.Family{Forms: []key.Key[field.Object]{form}, Task: "solving an inverse problem", Nodes: impliedNodes, Read: read}

// kind is a random operator on L², before any grid is chosen.
type kind interface {
	// scope is the set of which each node covers a region, given the domain of f₀.
	scope(domain stream.Domain) stream.Domain
	// values counts the numbers that discretise holds.
	values(g grid) float64
	discretise(g grid, regions []geometry.Box) discrete
	// sees says whether the mean of H*H over these regions of scope is strictly positive, as a
	// clause that follows "alone" or "together", and names what it misses.
	sees(scope stream.Domain, regions []geometry.Box) (status theory.Status, why string, unseen []string)
}

// discrete is a kind on a grid. It never changes.
type discrete interface {
	// bound is sup ‖H*H‖, or a little more.
	bound() float64
	// readings is the grid on which Hf is given.
	readings() grid
	newInstance() instance
	// spectrum is that of the sum of E[H*H] over the nodes.
	spectrum(nodes []int) []float64
}

// instance is one draw of H. It maps coordinates to values on the cells of the readings, where
// ⟨g, g′⟩ = Σ wᵣgᵣg′ᵣ. Calls to apply and adjoint touch only the cells first to end.
type instance interface {
	// draw makes this the H of one node and step. The weights w have an entry for each cell from
	// first on, and are zero where the node reads nothing.
	draw(node int, draws random.Stream) (first int, weights []float64)
	// apply sets dst, which starts at the first cell, to Hf.
	apply(dst, f []float64)
	// adjoint sets dst to H*g, given w·g from the first cell on.
	adjoint(dst, weighted []float64)
	title() string
}

// model is an operator problem.
type model struct {
	traits   problem.Traits
	grid     grid
	truth    *truth
	kind     kind
	discrete discrete
	regions  []geometry.Box // per node, within the kind's scope
	patches  patches
}

func impliedNodes(section field.Value) int {
	if coverage := coverageKey.Peek(section); coverage.IsObject() {
		if regions := stream.RegionsKey.Peek(coverage); regions.IsList() {
			return regions.Len()
		}
	}
	return 0
}

func read(o field.Object, graph *network.Graph) problem.Draft {
	name, entry, operator := kinds.Read(operatorKey.In(o))
	m := &model{grid: readGrid(o, !entry.line)}
	domain := m.grid.Domain
	if domain.Axes == 1 && !entry.line {
		domainKey.At(o).Expected("a plane [[lo, hi], [lo, hi]] for the operator %q", name)
	} else if domain.Axes == 2 && !entry.plane {
		domainKey.At(o).Expected("an interval [lo, hi] for the operator %q", name)
	}
	m.kind = entry.read(operator, domain)
	scope := m.kind.scope(domain)
	_, cover, coverage := coverages.Read(coverageKey.In(o))
	m.regions = cover(coverage, scope, graph.Nodes)
	along := patchesKey.Or(o, usualPatches[scope.Axes-1])

	nodes, cells, patches := float64(graph.Nodes), float64(m.grid.size()), float64(grid{scope, along}.size())
	values := m.kind.values(m.grid) + 14*cells + 6*patches + nodes*(float64(m.grid.n)+patches)
	problem.CheckSize(o.Value, values+problem.NodeValues(graph.Nodes, m.grid.size(), m.grid.size()))
	m.truth = m.grid.readTruth(truthKey.In(o), 0)
	m.traits = problem.Traits{Dim: m.grid.size(), Space: m.grid.space(problem.ReadLabels(o)), Bytes: 8 * int(values)}
	m.traits.Initial = problem.ReadInitial(problem.InitialFunctionKey.At(o), m, graph.Nodes)

	return problem.Draft{Build: func(problem.Problem) problem.Problem {
		start := m.truth.At(0)
		m.build(start, along)
		m.checkScale(operator.Value, start)
		return m
	}}
}

// build puts the operator on the grid, with so many patches of noise along an axis.
func (m *model) build(start problem.Target, patches int) {
	m.discrete = m.kind.discretise(m.grid, m.regions)
	m.patches = newPatches(m.discrete.readings(), patches)
	m.traits.Truth, m.traits.Coordinates, m.traits.Bound = start.Values, start.Coordinates, m.discrete.bound()
	if m.truth.moves {
		m.traits.Moving = m.truth
	}
}

func coverWindows(_ field.Object, scope stream.Domain, nodes int) []geometry.Box {
	return scope.Parts(nodes)
}

func coverWhole(_ field.Object, scope stream.Domain, nodes int) []geometry.Box {
	return slices.Repeat([]geometry.Box{scope.Box}, nodes)
}

func coverRegions(o field.Object, scope stream.Domain, nodes int) []geometry.Box {
	list, regions := stream.RegionsKey.In(o), make([]geometry.Box, nodes)
	if list.Len() != nodes {
		list.Failf("the graph has %d nodes and this list has %d regions; give one for each node", nodes, list.Len())
	}
	for node, item := range list.Items() {
		if regions[node] = scope.ReadRegion(item); !scope.Solid(regions[node]) {
			item.Expected("lo below hi in the region of node %d, since a function in L² has no value at a point", node)
		}
	}
	return regions
}

func (m *model) Traits() *problem.Traits { return &m.traits }

func (m *model) Read(dst, f []float64) { vec.Scale(dst, 1/math.Sqrt(m.grid.cellSize()), f) }
