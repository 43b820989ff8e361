package operator

import (
	"fmt"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/geometry"
	"hearsay/core/model/problem"
	"hearsay/core/model/stream"
)

var form = key.Object("operator", "Inverse problem", "Recover a function that is seen only through an operator: equation (3.6) in L².",
	domainKey, truthKey, operatorKey, coverageKey, gridKey, patchesKey, problem.InitialFunctionKey, problem.LabelsKey)

var (
	domainKey   = problem.DomainKey.Fresh("problem.grid", "problem.patches", "problem.truth")
	truthKey    = problem.TruthKey(phantomForm, problem.FormulaForm, problem.DrawnForm).Required()
	operatorKey = key.OneOf("operator", "Operator", "H, through which f₀ is seen.", kinds).Section("Operator").Required()
	coverageKey = key.OneOf("coverage", "Coverage", "The part of the readings that each node gets; for the Radon transform, angles from 0 to 180 degrees.", coverages).
			Default(`{"type":"windows"}`).Section("Coverage")
	gridKey = key.Int("grid", "Grid", fmt.Sprintf("Cells on each axis. Left out: %d on a line, %d on a plane, where the limit is %d.", lineCells, planeCells, maxPlaneCells)).
		Between(2, maxLineCells).LogSlider(8, 256)
	patchesKey = key.Int("patches", "Noise patches", fmt.Sprintf("Parts of each axis with noise of their own. Left out: %d, or %d for a mask on a plane.", usualPatches[0], usualPatches[1])).
			Between(1, 1024).LogSlider(1, 256)
)

// usualPatches are those along an axis, for readings on a line and on a plane.
var usualPatches = [2]int{64, 16}

// kindReader reads one type of "operator", and names the domains that it works on.
type kindReader struct {
	read        func(o field.Object, domain stream.Domain) kind
	line, plane bool
}

var kinds = key.NewTypes[kindReader]().
	Add("blur", "Blur", "A Gaussian blur, on a line.", kindReader{read: readBlur, line: true}, blurWidthsKey).
	Add("integration", "Integration", "The integral from the left end, on a line.", kindReader{read: readIntegration, line: true}).
	AddForms(kindReader{read: readIntegral, line: true},
		key.Object("integral", "Integral kernel", "Hf(x) = ∫ K(x, t) f(t) dt, on a line.", kernelKey),
		key.Object("integral", "Random kernel", "Hf(x) = ∫ K(x, t, w) f(t) dt on a line, with w drawn at each step.", randomKernelKey, widthsKey)).
	Add("mask", "Random mask", "Each step shows some tiles and hides the rest.", kindReader{read: readMask, line: true, plane: true}, tilesKey, probabilityKey).
	Add("radon", "Radon transform", "Projections of a plane at random angles: tomography.", kindReader{read: readRadon, plane: true})

// coverages give each node a region of scope.
var coverages = key.NewTypes[func(o field.Object, scope stream.Domain, nodes int) []geometry.Box]().
	Add("windows", "Windows", "Node i gets the i-th of N equal parts of the domain, or of the angles.", coverWindows).
	Add("whole", "Whole", "Every node gets everything.", coverWhole).
	Add("regions", "Regions", "Each node gets a region of its own; for the Radon transform, in degrees.", coverRegions, stream.RegionsKey)
