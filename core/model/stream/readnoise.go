package stream

import (
	"slices"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/network"
)

// NoiseKey declares a "noise" section.
var NoiseKey = key.OneOf("noise", "Noise", "Added to generated observations.", shapes).Default(`{"type":"gaussian"}`)

var shapes = key.NewTypes[Shape](sigmaKey, key.Own, biasKey, &exceptions).Usual("gaussian").
	Add("gaussian", "Gaussian", "Independent from step to step.", Gaussian).
	Add("uniform", "Uniform", "Bounded, with standard deviation σ.", Uniform).
	Add("student", "Student t", "Heavy tails: σ times Student's t.", Student, degreesKey).
	Add("martingale", "Martingale", "Mean zero given the past, and louder after a large draw.", Martingale, dependenceKey)

var (
	sigmaKey      = key.Number("sigma", "Size σ", "The standard deviation; for Student t, the scale.").AtLeast(0).Default(0.1).Slider(0, 2).Gist("σ %s")
	biasKey       = key.Number("bias", "Bias", "The mean. Any but 0 breaks the theorem's assumption.").Default(0).Slider(-1, 1)
	degreesKey    = key.Number("degrees", "Degrees", "Of freedom. At 2 or fewer the variance is infinite.").AtLeast(1).Default(3).LogSlider(1, 30)
	dependenceKey = key.Number("dependence", "Dependence", "Given the past, the variance is σ²(1 ± dependence).").Chance().Default(0.8)

	nodeKey       = network.NodeKey.Start("otherNode").Required()
	exceptionsKey = key.List("nodes", "Exceptions", "Nodes with noise of their own. What an entry leaves out is as for the others.",
		key.Object("", "", "", nodeKey, shapes.Overrides("Left out, as for the others.", "As the others")))
)

// exceptions gets its key late, since that is derived from the shapes that hold it.
var exceptions key.Set

func init() { exceptions.Add(exceptionsKey) }

// ReadNoise reads a "noise" section, which may be absent.
func ReadNoise(v field.Value, nodes int) *NoiseModel {
	name, shape, o := shapes.Read(NoiseKey.Read(v))
	law := Law{shape, sigmaKey.In(o), biasKey.In(o), degreesKey.In(o), dependenceKey.In(o)}
	model := &NoiseModel{Laws: slices.Repeat([]Law{law}, nodes)}
	listed := make([]bool, nodes)
	for _, item := range exceptionsKey.In(o).Or("[]").Items() {
		own, entry := readException(item, name, law)
		node := nodeKey.At(entry).Int(0, nodes-1)
		if listed[node] {
			nodeKey.At(entry).Failf("node %d is listed twice; keep one entry", node)
		}
		model.Laws[node], listed[node] = own, true
	}
	model.gaussian = !slices.ContainsFunc(model.Laws, func(law Law) bool { return law.Shape != Gaussian })
	model.Remembers = slices.ContainsFunc(model.Laws, func(law Law) bool { return law.Shape == Martingale })
	return model
}

// readException is law, whose type has this name, with the changes that v makes for one node.
func readException(v field.Value, name string, law Law) (Law, field.Object) {
	if v.Pick("type").Has("type") {
		name, law.Shape = shapes.Type(v)
	}
	keys := shapes.Keys(name)
	keys[slices.Index(keys, exceptionsKey.Name())] = nodeKey.Name()
	o := v.Object(keys...)
	return Law{law.Shape, sigmaKey.Or(o, law.Sigma), biasKey.Or(o, law.Bias), degreesKey.Or(o, law.Degrees), dependenceKey.Or(o, law.Dependence)}, o
}
