// Package regression is kernel learning, equation (4.14): the case Hf = f(x) of recursion (3.6),
// on a line or a plane.
package regression

import (
	"hearsay/core/base/field"
	"hearsay/core/model/geometry"
	"hearsay/core/model/kernel"
	"hearsay/core/model/network"
	"hearsay/core/model/problem"
	"hearsay/core/model/stream"
)

// Family reads problems of type "kernel".
var Family = problem.Family{Nodes: recordedNodes, Read: read}

// The most display points on an axis.
const (
	maxLineGrid  = 16384
	maxPlaneGrid = 512
)

// Problem is to learn a function from its noisy values at points.
type Problem struct {
	traits   problem.Traits
	nodes    int
	domain   stream.Domain
	kernel   kernel.Kernel
	basis    kernel.Basis
	reader   kernel.Reader
	coarse   bool    // the basis that the kernel needs is too large to hold
	baseline float64 // a constant that every estimate starts from

	truth    truth            // nil if unknown
	inputs   *stream.Inputs   // nil for recorded data
	data     []rows           // per node
	resample bool             // each step draws a random row, and not the next
	shown    []problem.Sample // the points to draw where there is no truth
}

func recordedNodes(section field.Value) int {
	data := section.Pick("data").Get("data")
	if !data.IsList() {
		return 0
	}
	return data.Len()
}

func read(v field.Value, graph *network.Graph) problem.Problem {
	section := v.Object("type", "domain", "grid", "kernel", "truth", "inputs", "data", "resample", "heldOut", "baseline", "labels")
	p := &Problem{nodes: graph.Nodes, domain: problem.ReadDomain(section.Get("domain")), baseline: section.Get("baseline").Or("0").Number()}
	p.traits.Space = readSpace(section, p.domain)
	p.kernel = kernel.Read(section.Get("kernel"), p.domain.Box)
	p.traits.Bound = p.kernel.Sup(p.domain.Box)
	if given := section.Get("truth"); given.Exists() || !section.Has("data") {
		p.truth = readTruth(given, p.kernel, p.domain)
	}
	p.buildBasis(section)
	p.readObservations(section, graph)
	heldOut := p.readRows(section.Get("heldOut").Or("[]"), func(int) string { return "" })

	if p.truth != nil {
		p.traits.Truth = p.truthOnGrid()
	} else {
		p.shown = p.thinned(heldOut)
	}
	if p.count(heldOut) > 0 {
		p.traits.HeldOut = p.newHeldOut(heldOut)
	}
	return p
}

func readSpace(section field.Object, domain stream.Domain) geometry.Space {
	space := geometry.Space{Shape: geometry.Line, Symbol: "f", Labels: problem.ReadLabels(section.Get("labels"))}
	if domain.Axes == 1 {
		space.X = problem.Span(domain.Lo[0], domain.Hi[0], section.Get("grid").Or("256").Int(2, maxLineGrid))
		return space
	}
	points := section.Get("grid").Or("64").Int(2, maxPlaneGrid)
	space.Shape = geometry.Plane
	space.X, space.Y = problem.Span(domain.Lo[0], domain.Hi[0], points), problem.Span(domain.Lo[1], domain.Hi[1], points)
	return space
}

func (p *Problem) readObservations(section field.Object, graph *network.Graph) {
	inputs, resample := section.Get("inputs"), section.Get("resample")
	switch {
	case section.Has("data") && inputs.Exists():
		inputs.Failf(`found both "inputs" and "data", expected one: recorded data brings its own inputs`)
	case section.Has("data"):
		p.resample = resample.Or("false").Bool()
		p.readData(section.Get("data"))
	case resample.Exists():
		resample.Failf(`"resample" applies to recorded "data", and this problem has none`)
	default:
		p.inputs = stream.ReadInputs(inputs, p.domain, graph)
		p.traits.Support = p.inputs.Support()
	}
}

// buildBasis covers the domain, and the sections of f₀ that reach into it, so that f₀ has coordinates.
func (p *Problem) buildBasis(section field.Object) {
	box := p.domain.Box
	sum, isSum := p.truth.(*sections)
	if isSum {
		box = sum.hull(box)
	}
	var err error
	if p.basis, p.traits.Accuracy, err = p.kernel.NewBasis(box, p.domain.Axes); err != nil {
		note := ""
		if box != p.domain.Box {
			note = " (centers of f₀ outside the domain count towards that length)"
		}
		section.Get("kernel").Or("{}").Pick("width").Get("width").Failf("%v%s", err, note)
	}
	p.fitInMemory(box)
	p.traits.Dim = p.basis.Rank()
	problem.CheckSize(section.Value, problem.RunValues(p.nodes, p.traits.Dim, p.traits.Space.Size()))
	p.reader = kernel.NewReader(p.basis, p.traits.Space.X, p.gridYs())
	if isSum && p.baseline == 0 {
		p.traits.Coordinates, p.traits.Remainder = sum.coordinates(p.basis, box)
	}
}

func (p *Problem) gridYs() []float64 {
	if p.domain.Axes == 1 {
		return []float64{0}
	}
	return p.traits.Space.Y
}

func (p *Problem) truthOnGrid() []float64 {
	xs := p.traits.Space.X
	values, ys, evaluate := make([]float64, p.traits.Space.Size()), make([]float64, len(xs)), p.truth.open(len(xs))
	for j, y := range p.gridYs() {
		for i := range ys {
			ys[i] = y
		}
		evaluate(values[j*len(xs):][:len(xs)], xs, ys)
	}
	return values
}

// Traits implements [problem.Problem].
func (p *Problem) Traits() *problem.Traits { return &p.traits }

// Read implements [problem.Problem].
func (p *Problem) Read(dst, f []float64) {
	p.reader(dst, f)
	if p.baseline != 0 {
		for i := range dst {
			dst[i] += p.baseline
		}
	}
}
