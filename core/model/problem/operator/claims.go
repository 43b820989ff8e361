package operator

import (
	"fmt"
	"slices"

	"hearsay/core/base/seq"
	"hearsay/core/base/wording"
	"hearsay/core/model/geometry"
	"hearsay/core/model/problem/internal/euclid"
	"hearsay/core/model/stream"
	"hearsay/core/model/theory"
)

// Claims are about the operators on L², not about their matrices on the grid. Draws are
// independent and identically distributed, so excitation is condition (4.11).
func (m *model) Claims(_ *stream.NoiseModel, silent []bool) theory.Claims {
	scope := m.kind.scope(m.grid.Domain)
	excitation := &theory.Excitation{Nodes: slices.Repeat([]theory.NodeExcitation{euclid.Blind}, len(m.regions))}
	heard := theory.Heard(len(m.regions), silent, nil)
	var regions []geometry.Box
	for _, node := range heard {
		status, why, _ := m.kind.sees(scope, []geometry.Box{m.regions[node]})
		excitation.Nodes[node] = theory.NodeExcitation{Status: status, Reason: "Alone, " + why + "."}
		regions = append(regions, m.regions[node])
	}
	status, why, unseen := theory.Fails, "the nodes observe nothing, as every sensor ends silent", []string{everything}
	if len(heard) > 0 {
		status, why, unseen = m.kind.sees(scope, regions)
	}
	excitation.Unseen = append([]string{}, unseen...)
	excited := theory.Excited.Citing("(4.8), (4.11)")
	masks, masked := m.kind.(*mask)
	return theory.Claims{
		Conditions: []theory.Condition{
			theory.OperatorBounded.Holding("Every H is bounded on L², with ‖H*H‖ up to about %s, which gives (4.9) and, for shrinking gains, (4.10).", wording.Figure(m.traits.Bound)),
			theory.TruthInSpace.Holding("f₀ is bounded on a bounded domain, so it lies in L²."),
			excited.With(status, "Together, "+why+"."),
		},
		Sensorless: slices.Repeat([]bool{masked && masks.probability == 0}, len(m.regions)),
		Excitation: excitation,
		Spectrum:   func() []float64 { return m.kind.discretise(m.coarseGrid(), m.regions).spectrum(heard) },
	}
}

// coarseGrid has few enough cells for a quick eigenproblem. The leading eigenvalues of a compact
// operator hardly depend on the grid.
func (m *model) coarseGrid() grid {
	return grid{m.grid.Domain, min(m.grid.n, map[int]int{1: 128, 2: 12}[m.grid.Axes])}
}

const everything = "the whole domain"

// gaps words what the regions leave uncovered.
func gaps(scope stream.Domain, regions []geometry.Box) []string {
	return seq.Map(scope.Uncovered(regions), scope.Describe)
}

// withinDomain is the scope of the kinds whose readings are functions on the domain of f₀.
type withinDomain struct{}

func (withinDomain) scope(domain stream.Domain) stream.Domain { return domain }

func titled(format string, x float64) string { return fmt.Sprintf(format, wording.Figure(x)) }
