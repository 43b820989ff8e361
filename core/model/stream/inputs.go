package stream

import (
	"math"
	"slices"

	"hearsay/core/base/field"
	"hearsay/core/model/geometry"
	"hearsay/core/model/network"
)

// Inputs says where the nodes sample. It never changes, so runs may share it.
type Inputs struct {
	Domain Domain

	homes  []geometry.Box // per node, the box that it draws from unless motion says otherwise
	motion motion         // nil for independent draws
	shared bool           // all nodes use the same random numbers
}

// inputType reads one "type" of inputs, which has keys besides "type" and "shared".
type inputType struct {
	keys []string
	read func(in *Inputs, o field.Object, graph *network.Graph)
}

var inputTypes = map[string]inputType{
	"uniform": {nil, func(*Inputs, field.Object, *network.Graph) {}},
	"windows": {nil, func(in *Inputs, _ field.Object, g *network.Graph) { in.homes = in.Domain.Parts(g.Nodes) }},
	"regions": {[]string{"regions"}, readRegions},
	"nearby":  {[]string{"radius"}, readNearby},
	"walk":    {[]string{"sigma", "within"}, readWalk},
	"markov":  {[]string{"stay", "parts", "regions"}, readMarkov},
	"drift":   {[]string{"from", "within", "offset", "power"}, readDrift},
	"sweep":   {[]string{"period", "within"}, readSweep},
}

// ReadInputs reads the "inputs" of a kernel problem. Absent, they are uniform on the domain.
func ReadInputs(v field.Value, domain Domain, graph *network.Graph) *Inputs {
	in := &Inputs{Domain: domain, homes: slices.Repeat([]geometry.Box{domain.Box}, graph.Nodes)}
	if !v.Exists() {
		return in
	}
	_, kind := field.Type(v, inputTypes)
	o := v.Object(append([]string{"type", "shared"}, kind.keys...)...)
	in.shared = o.Get("shared").Or("false").Bool()
	kind.read(in, o, graph)
	return in
}

func readRegions(in *Inputs, o field.Object, graph *network.Graph) {
	list := o.Get("regions")
	if !list.IsList() {
		list.Expected("a list of %d regions, one for each node", graph.Nodes)
	}
	if list.Len() != graph.Nodes {
		list.Failf("found %d regions, expected %d, one for each node", list.Len(), graph.Nodes)
	}
	in.homes = in.Domain.readRegions(list)
}

// readNearby stretches the graph's layout over the domain, and gives each node the box around it.
func readNearby(in *Inputs, o field.Object, graph *network.Graph) {
	radius := o.Get("radius").Or("0.15").Between(0, 1)
	for node, at := range graph.Layout() {
		var near geometry.Box
		for axis := range 2 {
			near.Lo[axis], near.Hi[axis] = math.Max(at[axis]-radius, 0), at[axis]+radius
		}
		in.homes[node] = inside(in.Domain.Box, near)
	}
}

// readWithin confines each node to its own window, if asked.
func (in *Inputs) readWithin(o field.Object) {
	if o.Get("within").Or(`"domain"`).Choice("domain", "windows") == "windows" {
		in.homes = in.Domain.Parts(len(in.homes))
	}
}

// Support lists, for each node, the regions that it visits for ever. In the long run its inputs
// are uniform on each, and spend equal time in each.
func (in *Inputs) Support() [][]geometry.Box {
	if chain, ok := in.motion.(*markov); ok {
		return chain.support(in)
	}
	return oneEach(in.homes)
}

func oneEach(boxes []geometry.Box) [][]geometry.Box {
	lists := make([][]geometry.Box, len(boxes))
	for node, box := range boxes {
		lists[node] = []geometry.Box{box}
	}
	return lists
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
