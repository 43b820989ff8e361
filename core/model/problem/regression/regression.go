// Package regression is kernel learning, equation (4.14): the case Hf = f(x) of recursion (3.6),
// on a line or a plane.
package regression

import (
	"sync"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/field"
	"hearsay/core/model/geometry"
	"hearsay/core/model/kernel"
	"hearsay/core/model/network"
	"hearsay/core/model/problem"
	"hearsay/core/model/stream"
)

// Family reads problems of type "kernel".
var Family = problem.Family{Forms: forms, Task: "learning a function", Nodes: recordedNodes, Read: read}

// Problem is to learn a function from its noisy values at points.
type Problem struct {
	traits   problem.Traits
	nodes    int
	domain   stream.Domain
	kernel   kernel.Kernel
	reach    geometry.Box // what the basis covers
	basis    kernel.Basis
	reader   kernel.Reader
	matcher  func() match // made when a formula first needs coordinates
	baseline float64      // a constant that every estimate starts from

	truth    truth          // nil if unknown
	inputs   *stream.Inputs // nil for recorded data
	data     []rows         // per node
	heldOut  rows
	resample bool             // each step draws a random row, and not the next
	replay   *replay          // nil unless the entries of data are times
	shown    []problem.Sample // the points to draw where there is no truth
	stations []problem.Sample // nil unless each node keeps to one place
}

func recordedNodes(section field.Value) int {
	data := dataKey.Peek(section)
	if !data.IsList() {
		return 0
	}
	return data.Len()
}

func read(section field.Object, graph *network.Graph) problem.Draft {
	p := &Problem{nodes: graph.Nodes, domain: problem.ReadDomain(domainKey.In(section)), baseline: baselineKey.In(section)}
	p.traits.Space = readSpace(section, p.domain)
	p.kernel = kernel.Read(kernel.Key.At(section), p.domain.Box)
	p.traits.Bound = p.kernel.Sup(p.domain.Box)
	if given := truthKey.In(section); given.Exists() || !dataKey.Given(section) {
		p.truth = readTruth(given, p.kernel, p.domain, 0)
	}
	p.readReach(section)
	if rank := p.kernel.MostRank(p.reach, p.domain.Axes); 8*problem.NodeValues(p.nodes, rank, p.traits.Space.Size()) > problem.MaxBytes {
		// Only the true rank can tell, and a refusal should not wait for the data to be read.
		p.buildBasis(section, nil)
	}
	p.readObservations(section, graph)
	p.replay = p.readReplay(section)
	p.heldOut = p.readRows(heldOutKey.In(section).Or("[]"), func(int) string { return "" })
	p.traits.HasRows, p.matcher = true, sync.OnceValue(p.newMatch)
	p.traits.Initial = problem.ReadInitial(problem.InitialFunctionKey.At(section), p, p.nodes)
	drawsTruth := true
	return problem.Draft{
		FollowsLayout: p.inputs != nil && p.inputs.FollowsLayout(),
		OmitTruth:     func() { drawsTruth = false },
		Build: func(before problem.Problem) problem.Problem {
			if p.basis == nil {
				p.buildBasis(section, before)
			}
			return p.build(drawsTruth)
		},
	}
}

// build works out what is drawn and measured.
func (p *Problem) build(drawsTruth bool) *Problem {
	if p.inputs != nil {
		p.traits.Support = p.inputs.Support()
	}
	if p.truth != nil {
		p.poseTruth(drawsTruth)
	} else {
		p.shown, p.stations = p.thinned(p.heldOut, p.domain.Lo[0], p.domain.Hi[0]), p.findStations()
	}
	if p.count(p.heldOut) > 0 {
		p.traits.HeldOut = p.newHeldOut(p.heldOut)
	} else if p.replay != nil && p.replay.heldOut != nil {
		p.traits.HeldOut = p.errorInReplay
	}
	return p
}

func readSpace(section field.Object, domain stream.Domain) geometry.Space {
	space := geometry.Space{Shape: geometry.Line, Symbol: "f", Labels: problem.ReadLabels(section), Times: problem.ReadTimes(section, domain)}
	if domain.Axes == 1 {
		space.X = problem.Span(domain.Lo[0], domain.Hi[0], gridKey.Or(section, lineGrid))
		return space
	}
	points := gridKey.Between(2, maxPlaneGrid).Or(section, planeGrid)
	space.Shape = geometry.Plane
	space.X, space.Y = problem.Span(domain.Lo[0], domain.Hi[0], points), problem.Span(domain.Lo[1], domain.Hi[1], points)
	return space
}

func (p *Problem) readObservations(section field.Object, graph *network.Graph) {
	inputs, resample := stream.InputsKey.At(section), resampleKey.At(section)
	switch {
	case dataKey.Given(section) && inputs.Exists():
		inputs.Failf(`found both "inputs" and "data", expected one: recorded data brings its own inputs`)
	case dataKey.Given(section):
		p.resample = resampleKey.In(section)
		p.readData(dataKey.In(section))
	case resample.Exists():
		resample.Failf(`"resample" applies to recorded "data", and this problem has none`)
	default:
		p.inputs = stream.ReadInputs(inputs, p.domain, graph)
	}
}

// readReach covers the domain, and the sections of f₀ that reach into it, so that f₀ has coordinates.
func (p *Problem) readReach(section field.Object) {
	p.reach = p.domain.Box
	if sum, isSum := p.truth.(*sections); isSum {
		p.reach = sum.hull(p.reach)
	}
	if err := p.kernel.CheckWidth(p.reach, p.domain.Axes); err != nil {
		note := ""
		if p.reach != p.domain.Box {
			note = " (centers of f₀ outside the domain count towards that length)"
		}
		kernel.Key.At(section).Key("width").Failf("%v%s", err, note)
	}
}

// buildBasis keeps the basis of the problem before, if that had the same kernel and reach.
func (p *Problem) buildBasis(section field.Object, before problem.Problem) {
	if old, ok := before.(*Problem); ok && !old.traits.Blurred && old.kernel == p.kernel && old.reach == p.reach {
		p.basis, p.traits.Accuracy = old.basis, old.traits.Accuracy
	} else {
		p.basis, p.traits.Accuracy, _ = p.kernel.NewBasis(p.reach, p.domain.Axes) // readReach has checked the width
	}
	p.fitInMemory(p.reach)
	p.traits.Dim = p.basis.Rank()
	problem.CheckSize(section.Value, problem.NodeValues(p.nodes, p.traits.Dim, p.traits.Space.Size()))
	p.reader = p.newReader(p.traits.Space.X)
}

func (p *Problem) gridYs() []float64 {
	if p.domain.Axes == 1 {
		return []float64{0}
	}
	return p.traits.Space.Y
}

// Traits implements [problem.Problem].
func (p *Problem) Traits() *problem.Traits { return &p.traits }

// Read implements [problem.Problem].
func (p *Problem) Read(dst, f []float64) { p.reader(dst, f) }

// newReader reads estimates at xs, in each row of the grid.
func (p *Problem) newReader(xs []float64) kernel.Reader {
	read := kernel.NewReader(p.basis, xs, p.gridYs())
	if p.baseline == 0 {
		return read
	}
	return func(dst, f []float64) {
		read(dst, f)
		floats.AddConst(p.baseline, dst)
	}
}
