// Package linear is recursion (3.6) in Rⁿ: node i reads yᵢ(k) = Hᵢ(k)f₀ + vᵢ(k) through a matrix
// that is fixed, random or recorded.
package linear

import (
	"hearsay/core/base/field"
	"hearsay/core/model/network"
	"hearsay/core/model/problem"
	"hearsay/core/model/problem/internal/euclid"
	"hearsay/core/model/stream"
)

// Family reads problems of type "linear".
var Family = problem.Family{Nodes: impliedNodes, Read: read}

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
	mean(node int) (c float64, m euclid.Matrix)
	properties() properties
}

// sources read the types of "sensors".
var sources = map[string]func(v field.Value, truth []float64, nodes int) source{
	"matrices":   readMatrices,
	"regressors": readRegressors,
}

// model is a linear problem.
type model struct {
	traits problem.Traits
	source source
	nodes  int
	window int
}

func impliedNodes(section field.Value) int {
	o := section.Pick("data", "sensors")
	if data := o.Get("data"); data.IsList() {
		return data.Len()
	}
	if sensors := o.Get("sensors"); sensors.IsObject() {
		lists := sensors.Pick("H", "mixing", "availability")
		for _, key := range []string{"H", "mixing"} {
			if isPerNode(lists.Get(key)) {
				return lists.Get(key).Len()
			}
		}
		if lists.Get("availability").IsList() {
			return lists.Get("availability").Len()
		}
	}
	return 0
}

func read(section field.Value, graph *network.Graph) problem.Problem {
	o := section.Object("type", "truth", "names", "labels", "window", "sensors", "data")
	m := &model{nodes: graph.Nodes, window: o.Get("window").Or("1").Int(1, euclid.MaxWindow)}
	if o.Has("data") && o.Has("sensors") {
		o.Get("sensors").Failf(`"sensors" generates observations and "data" records them; keep one`)
	}
	var truth []float64
	if v := o.Get("truth"); v.Exists() || !o.Has("data") {
		if !v.IsList() || v.Len() == 0 {
			v.Expected("a vector, such as [1, -2]")
		}
		n := v.Len()
		euclid.CheckSize(section, m.nodes, n, 0)
		truth = v.AppendNumbers(make([]float64, 0, n))
	}
	m.traits = problem.Traits{Dim: len(truth), Truth: truth, Coordinates: truth}
	if o.Has("data") {
		data := readRecord(o.Get("data"), len(truth), m.nodes)
		m.source, m.traits.Dim, m.traits.Steps, m.traits.Recorded = data, data.dim, data.longest(), true
	} else {
		sensors := o.Get("sensors").Or(`{"type": "regressors"}`)
		_, readSource := field.Type(sensors, sources)
		m.source = readSource(sensors, truth, m.nodes)
	}
	values := m.source.values(m.window)
	euclid.CheckSize(section, m.nodes, m.traits.Dim, values)
	m.traits.Space = euclid.ReadSpace(o.Get("names"), m.traits.Dim, "f")
	m.traits.Space.Labels = problem.ReadLabels(o.Get("labels"))
	m.traits.Bound, m.traits.Bytes = m.source.bound(), 8*int(values)
	return m
}

func (m *model) Traits() *problem.Traits { return &m.traits }

func (m *model) Read(dst, f []float64) { copy(dst, f) }

func (m *model) Open(seed int64, noise *stream.Noise) problem.Sensors {
	return &sensors{
		model:     m,
		feed:      m.source.open(seed, noise, m.window),
		direction: make([]float64, m.traits.Dim),
	}
}
