package regression

import (
	"fmt"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/kernel"
	"hearsay/core/model/problem"
	"hearsay/core/model/stream"
)

// Display points on an axis.
const (
	lineGrid, maxLineGrid   = 256, 16384
	planeGrid, maxPlaneGrid = 64, 512
)

var forms = []key.Key[field.Object]{
	key.Object("kernel", "Kernel learning", "Learn a function from its noisy values at points: equation (4.14).",
		domainKey, truthKey.Required(), kernel.Key, stream.InputsKey, gridKey, baselineKey, problem.InitialFunctionKey, heldOutKey, problem.LabelsKey, problem.TimeKey),
	key.Object("kernel", "Recorded points", "Kernel learning from measurements in the file.",
		stream.RegionKey.As("domain", "Domain", "It must hold every sample.").Required(), truthKey.None("Unknown"), kernel.Key,
		dataKey, resampleKey, dwellKey, heldOutDataKey, gridKey, baselineKey, problem.InitialFunctionKey, heldOutKey, problem.LabelsKey, problem.TimeKey).Show(key.IfGiven),
}

var (
	domainKey   = problem.DomainKey.Fresh("problem.grid").Required()
	baselineKey = key.Number("baseline", "Baseline", "A constant that every estimate starts from, for data at an offset.").Default(0)
	gridKey     = key.Int("grid", "Grid", fmt.Sprintf("Display points on each axis. Left out: %d on a line, %d on a plane, where the limit is %d.", lineGrid, planeGrid, maxPlaneGrid)).
			Between(2, maxLineGrid).LogSlider(8, maxPlaneGrid)

	truthKey     = problem.TruthKey(problem.FormulaForm, problem.DrawnForm, sectionsForm)
	sectionsForm = key.Object("sections", "Kernel sections", "Σ weight × K(centre, ·), which lies in the kernel's space.", centersKey, weightsKey)
	centersKey   = key.List("centers", "Centres", "Values of x; on a plane, x and y on each line.", key.AnyOf(key.Real, key.Pair)).Length(0, maxSections).Start("centers").Required()
	weightsKey   = key.List("weights", "Weights", "One for each centre.", key.Real).Example("[-0.7,1,0.5]").Each("centers").Required()

	sampleForm  = key.AnyOf(key.ListOf(key.Real).Length(2, 3), key.Null)
	dataKey     = problem.DataKey("Samples", "One list per node. Entry k is [x, value], [x, y, value] on a plane, or null.", key.ListOf(sampleForm)).Each("node")
	resampleKey = key.Bool("resample", "Resample", "Each step draws a random row of the node's data, and not the next.").Default(false).Section("Data")
	dwellKey    = key.Int("dwell", "Dwell", "The steps for which each entry of the data is seen, so that news can spread before the next.").
			Between(1, 1_000_000).Default(1).LogSlider(1, 1000).Section("Data")
	heldOutDataKey = key.List("heldOutData", "Held-out stations", "Lists like those of the data, never learned from. Entry k measures the error while entry k of the data is seen.",
		key.ListOf(sampleForm)).Show(key.Summary).Section("Data")
	heldOutKey = key.List("heldOut", "Held out", "Samples that measure the error and are never learned from.", sampleForm).Show(key.Summary).Section("Data")
)
