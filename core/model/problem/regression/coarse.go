package regression

import (
	"fmt"

	"hearsay/core/base/wording"
	"hearsay/core/model/geometry"
	"hearsay/core/model/problem"
	"hearsay/core/model/stream"
	"hearsay/core/model/theory"
)

var faithful = theory.Hypothesis{ID: "basis", Title: "The run follows the kernel", Equation: "(4.14)"}

// fitInMemory gives a rough kernel on a plane a coarser basis, if its own would leave no room in the
// state limit for checkpoints and comparisons. As that one is wrong anyway, it is kept quick.
func (p *Problem) fitInMemory(box geometry.Box) {
	const shareOfLimit, quickRank = 4, 16_000
	room := problem.MaxBytes / shareOfLimit / int(8*problem.NodeValues(p.nodes, 1, 0))
	if p.traits.Blurred = p.domain.Axes == 2 && p.rough() && p.basis.Rank() > room; p.traits.Blurred {
		p.basis, p.traits.Accuracy = p.kernel.NewCoarseBasis(box, min(room, quickRank))
	}
}

// Caveat implements [problem.Cautious].
func (p *Problem) Caveat(*stream.NoiseModel, []bool) string {
	if !p.traits.Blurred {
		return ""
	}
	return fmt.Sprintf("This kernel is too narrow to hold in memory at %s, so the run shows a blurred form of it, with an error in K of up to %.2g. Use a wider kernel or fewer nodes.",
		wording.Count(p.nodes, "node"), p.traits.Accuracy)
}

// basisConditions keep a run that is not the theorem's recursion from being covered by it.
func (p *Problem) basisConditions() []theory.Condition {
	if !p.traits.Blurred {
		return nil
	}
	return []theory.Condition{faithful.With(theory.Unknown, p.Caveat(nil, nil))}
}
