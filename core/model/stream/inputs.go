package stream

import (
	"math"
	"slices"
	"sync"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/seq"
	"hearsay/core/model/geometry"
	"hearsay/core/model/network"
)

// Inputs says where the nodes sample. It never changes, so runs may share it.
type Inputs struct {
	Domain Domain

	homes  []geometry.Box // per node, the box that it draws from unless motion says otherwise
	motion motion         // nil for independent draws
	shared bool           // all nodes use the same random numbers
	settle func()         // finds homes that follow the graph's layout, which is slow; nil for others
}

// FollowsLayout reports whether the nodes sample where they are drawn.
func (in *Inputs) FollowsLayout() bool { return in.settle != nil }

// Still reports whether each node draws afresh from one region at every step, and whether the
// nodes then use the same random numbers.
func (in *Inputs) Still() (still, shared bool) { return in.motion == nil, in.shared }

func (in *Inputs) findHomes() {
	if in.FollowsLayout() {
		in.settle()
	}
}

// InputsKey declares the "inputs" of a kernel problem.
var InputsKey = key.OneOf("inputs", "Inputs", "Where the nodes sample.", inputTypes).Default(`{"type":"uniform"}`).Section("Inputs")

var inputTypes = key.NewTypes[func(*Inputs, field.Object, *network.Graph)](key.Own, sharedKey).
	Add("uniform", "Uniform", "Every node samples the whole domain.", func(*Inputs, field.Object, *network.Graph) {}).
	Add("windows", "Windows", "Node i samples the i-th of N equal parts.", readWindows).
	Add("regions", "Regions", "Each node samples a region of its own.", readRegions, RegionsKey).
	Add("nearby", "Nearby", "Each node samples around the place where it is drawn.", readNearby, radiusKey).
	Add("walk", "Random walk", "Each input is a step from the last, reflected at the ends.", readWalk, strideKey, withinKey).
	Add("markov", "Markov switching", "Each node stays in a region, then moves to another.", readMarkov, stayKey, partsKey, statesKey).
	Add("drift", "Drift", "The inputs start in one region and spread to their limit.", readDrift, fromKey, offsetKey, powerKey, withinKey).
	Add("sweep", "Sweep", "Each step samples the next strip, round and round.", readSweep, periodKey, withinKey)

var (
	sharedKey = key.Bool("shared", "Shared draws", "All nodes use the same random numbers.").Default(false)
	withinKey = key.Enum("within", "Within", "The whole domain, or each node's own window.", "domain", "windows").Default("domain")
	radiusKey = key.Number("radius", "Radius", "As a share of the domain's side.").Chance().Default(0.15)
)

// ReadInputs reads the "inputs" of a kernel problem. Absent, they are uniform on the domain.
func ReadInputs(v field.Value, domain Domain, graph *network.Graph) *Inputs {
	in := &Inputs{Domain: domain, homes: slices.Repeat([]geometry.Box{domain.Box}, graph.Nodes)}
	_, read, o := inputTypes.Read(InputsKey.Read(v))
	in.shared = sharedKey.In(o)
	read(in, o, graph)
	return in
}

func readWindows(in *Inputs, _ field.Object, graph *network.Graph) {
	in.homes = in.Domain.Parts(graph.Nodes)
}

func readRegions(in *Inputs, o field.Object, graph *network.Graph) {
	list := RegionsKey.In(o)
	if !list.IsList() {
		list.Expected("a list of %d regions, one for each node", graph.Nodes)
	}
	if list.Len() != graph.Nodes {
		list.Failf("found %d regions, expected %d, one for each node", list.Len(), graph.Nodes)
	}
	in.homes = field.Each(list, in.Domain.ReadRegion)
}

// readNearby stretches the graph's layout over the domain, and gives each node the box around it.
func readNearby(in *Inputs, o field.Object, graph *network.Graph) {
	radius := radiusKey.In(o)
	in.settle = sync.OnceFunc(func() {
		for node, at := range graph.Layout() {
			var near geometry.Box
			for axis := range 2 {
				near.Lo[axis], near.Hi[axis] = math.Max(at[axis]-radius, 0), at[axis]+radius
			}
			in.homes[node] = inside(in.Domain.Box, near)
		}
	})
}

// readWithin confines each node to its own window, if asked.
func (in *Inputs) readWithin(o field.Object) {
	if withinKey.In(o) == "windows" {
		in.homes = in.Domain.Parts(len(in.homes))
	}
}

// Support lists, for each node, the regions that it visits for ever. In the long run its inputs
// are uniform on each, and spend equal time in each.
func (in *Inputs) Support() [][]geometry.Box {
	in.findHomes()
	if chain, ok := in.motion.(*markov); ok {
		return chain.support(in)
	}
	return oneEach(in.homes)
}

func oneEach(boxes []geometry.Box) [][]geometry.Box {
	return seq.Map(boxes, func(box geometry.Box) []geometry.Box { return []geometry.Box{box} })
}

// Recurrence says whether the law of a window of inputs, given all that came before, approaches a
// fixed law with square-summable error. That is the temporal half of condition (4.15).
type Recurrence struct {
	Settles bool
	Why     string // a clause, to follow "because" or "but"
}

// Recurrence is that of the nodes whose [Inputs.Support] makes up support.
func (in *Inputs) Recurrence(support []geometry.Box) Recurrence {
	if in.motion == nil {
		return independent
	}
	return in.motion.recurrence(support)
}

var independent = Recurrence{true, "each step draws afresh from one distribution"}
