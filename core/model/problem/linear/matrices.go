package linear

import (
	"slices"

	"hearsay/core/base/dense"
	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/random"
	"hearsay/core/model/stream"
	"hearsay/core/model/theory"
)

// matrices is Hᵢ(k) = δᵢ(k)Hᵢ of (1.2), where δᵢ(k) is 1 with probability availability[i].
type matrices struct {
	nodeMatrices
	availability []float64
	truth        []float64
}

var (
	matrixKey       = matricesKey("H", "H", "The observation matrix.").Required()
	availabilityKey = key.OneOf("availability", "Availability", "The chance that a sensor works at a step.",
		chance.As("", "Same for all", "").Slider(0, 1).Label("Chance").Example("1"),
		key.List("", "One per node", "", chance).Example("[0.8]").Label("Chances").Each("node")).Default(1)
	chance = key.Real.Between(0, 1)
)

func readMatrices(o field.Object, truth []float64, nodes int) source {
	m := &matrices{nodeMatrices: readNodeMatrices(matrixKey.In(o), matrixKey.Name(), len(truth), nodes), truth: truth}
	availability := availabilityKey.In(o)
	if !availability.IsList() {
		m.availability = slices.Repeat([]float64{chance.Read(availability)}, nodes)
		return m
	}
	requireOneEach(availability, nodes, "a probability")
	m.availability = field.Each(availability, chance.Read)
	return m
}

func (m *matrices) bound() (bound float64) {
	for node, h := range m.distinct {
		if m.availability[node] > 0 || len(m.distinct) == 1 {
			bound = raiseBound(bound, h)
		}
	}
	return bound
}

func (m *matrices) values(window int) float64 {
	return m.stored() + (m.totalRows()+float64(len(m.of)))*float64(window+1)
}

func (m *matrices) mean(node int) (float64, dense.Matrix) { return m.availability[node], m.of[node] }

func (m *matrices) properties() properties {
	return properties{
		bounded:    verdict{theory.Holds, "Each Hᵢ(k) is one fixed matrix or zero, " + boundedMoments},
		stationary: verdict{Status: theory.Holds},
	}
}

// matrixFeed keeps δ and then y in each slot.
type matrixFeed struct {
	*matrices
	ring
	noise *stream.Noise
	keys  []random.Key
	exact [][]float64 // per node, Hf₀
}

func (m *matrices) open(seed int64, noise *stream.Noise, window int) feed {
	f := &matrixFeed{matrices: m, noise: noise, keys: random.Keys(seed, "availability", len(m.of))}
	sizes := make([]int, len(m.of))
	for node, h := range m.of {
		sizes[node] = 1 + h.Rows
		if node >= len(m.distinct) {
			f.exact = append(f.exact, f.exact[0])
			continue
		}
		f.exact = append(f.exact, make([]float64, h.Rows))
	}
	f.ring = newRing(sizes, window, 0)
	return f
}

func (f *matrixFeed) aim(truth []float64) {
	for node, h := range f.distinct {
		h.ApplyTo(f.exact[node], truth)
	}
}

func (f *matrixFeed) observe(k int) {
	for node, key := range f.keys {
		slot, draws := f.slot(node, k), key.At(k)
		slot[0] = 0
		if draws.Uniform() < f.availability[node] {
			slot[0] = 1
		}
		// The noise runs on while the sensor is out, so that it stays independent of δ.
		copy(slot[1:], f.exact[node])
		f.noise.Add(node, k, slot[1:])
	}
}

func (f *matrixFeed) at(node, k int) (h, y []float64) {
	if slot := f.slot(node, k); slot[0] == 1 {
		return f.of[node].Data, slot[1:]
	}
	return nil, nil
}
