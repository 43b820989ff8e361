// Package linear is recursion (3.6) in Rⁿ: node i reads yᵢ(k) = Hᵢ(k)f₀ + vᵢ(k) through a matrix
// that is fixed, random or recorded.
package linear

import (
	"slices"
	"sync"

	"hearsay/core/base/dense"
	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/network"
	"hearsay/core/model/problem"
	"hearsay/core/model/problem/internal/euclid"
	"hearsay/core/model/stream"
)

// Family reads problems of type "linear".
var Family = problem.Family{Forms: forms, Task: "estimating a vector", Nodes: impliedNodes, Read: read}

var forms = []key.Key[field.Object]{
	key.Object("linear", "Linear estimation", "Estimate a vector from y = Hf₀ + noise: equation (3.6) in Rⁿ.",
		truthKey.Required(), sensorsKey, euclid.WindowKey, problem.InitialVectorKey, euclid.NamesKey, problem.LabelsKey),
	key.Object("linear", "Recorded matrices", "Linear estimation from pairs H, y in the file.",
		truthKey, dataKey, euclid.WindowKey, problem.InitialVectorKey, euclid.NamesKey, problem.LabelsKey).Show(key.IfGiven),
}

var (
	truthKey      = key.List("truth", "Components", "The vector f₀. With the step k a component moves: 2, sin(k/100).", componentForm).Length(1, 0).Example("[2,-1,0.5]").Section("Truth").Gist("%s")
	componentForm = key.Value("", "", "").With("type", `["number","string"]`)
	sensorsKey    = key.OneOf("sensors", "Sensors", "What each node measures.", sources).Default(`{"type":"regressors"}`).Section("Sensors")
)

// source is where the matrices come from.
type source interface {
	// bound is sup ‖HᵀH‖, or a safe high estimate.
	bound() float64
	// values counts the numbers that the source and one run of it hold.
	values(window int) float64
	// mostRows is the height of the tallest H.
	mostRows() int
	open(seed int64, noise *stream.Noise, window int) feed
	// mean gives E[HᵀH] for a node as c·MᵀM.
	mean(node int) (c float64, m dense.Matrix)
	properties() properties
}

// sources read the types of "sensors".
var sources = key.NewTypes[func(o field.Object, truth []float64, nodes int) source]().
	Add("regressors", "Random regressors", "Each row of H is a random mix of the rows of the mixing matrix.", readRegressors, rowsKey, euclid.ShockKeys, correlationKey, mixingKey).
	Add("matrices", "Fixed matrices", "Each node reads the same H whenever its sensor works: equation (1.2).", readMatrices, matrixKey, availabilityKey)

// model is a linear problem.
type model struct {
	problem.Vectors
	traits problem.Traits
	truth  *problem.VectorTruth // nil if unknown
	source source
	nodes  int
	window int
	seen   func() problem.Evidence // the outlook, worked out once
}

func impliedNodes(section field.Value) int {
	if data := dataKey.Peek(section); data.IsList() {
		return data.Len()
	}
	if sensors := sensorsKey.Peek(section); sensors.IsObject() {
		for _, list := range []field.Value{matrixKey.Peek(sensors), mixingKey.Peek(sensors)} {
			if isPerNode(list) {
				return list.Len()
			}
		}
		if list := availabilityKey.Peek(sensors); list.IsList() {
			return list.Len()
		}
	}
	return 0
}

func read(o field.Object, graph *network.Graph) problem.Draft {
	m := &model{nodes: graph.Nodes, window: euclid.WindowKey.In(o)}
	m.Of = &m.traits
	if dataKey.Given(o) && sensorsKey.Given(o) {
		sensorsKey.At(o).Failf(`"sensors" generates observations and "data" records them; keep one`)
	}
	var truth []float64
	if v := truthKey.In(o); v.Exists() || !dataKey.Given(o) {
		if !v.IsList() || v.Len() == 0 {
			v.Expected("a vector, such as [1, -2]")
		}
		n := v.Len()
		euclid.CheckSize(o.Value, m.nodes, n, 0)
		m.truth = problem.ReadVectorTruth(v, n, 0)
		truth = m.truth.At(0).Values
	}
	m.traits = problem.Traits{Dim: len(truth), Truth: truth, Coordinates: truth}
	if m.truth != nil && m.truth.Moves() {
		m.traits.Moving = m.truth
	}
	if dataKey.Given(o) {
		data := readRecord(dataKey.In(o), len(truth), m.nodes)
		m.source, m.traits.Dim, m.traits.Steps, m.traits.Recorded = data, data.dim, data.longest(), true
	} else {
		_, readSource, sensors := sources.Read(sensorsKey.In(o))
		m.source = readSource(sensors, truth, m.nodes)
	}
	values := m.source.values(m.window)
	euclid.CheckSize(o.Value, m.nodes, m.traits.Dim, values)
	m.traits.Space = euclid.ReadSpace(euclid.NamesKey.In(o), m.traits.Dim, "f")
	m.traits.Space.Labels = problem.ReadLabels(o)
	m.traits.Bytes, m.traits.HasRows = 8*int(values), true
	m.traits.Initial = problem.ReadInitial(problem.InitialVectorKey.At(o), m, m.nodes)
	return problem.Draft{Build: m.build}
}

func (m *model) build(problem.Problem) problem.Problem {
	m.traits.Bound, m.seen = m.source.bound(), sync.OnceValue(m.outlook)
	return m
}

func (m *model) Open(seed int64, noise *stream.Noise) problem.Sensors {
	return withSums(&sensors{
		model:     m,
		feed:      m.source.open(seed, noise, m.window),
		direction: make([]float64, m.traits.Dim),
		followed:  m.truth,
		target:    slices.Clone(m.traits.Truth),
	})
}
