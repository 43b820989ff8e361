package linear

import (
	"hearsay/core/base/dense"
	"hearsay/core/model/problem"
	"hearsay/core/model/problem/internal/euclid"
)

// Slowest is the direction that the nodes together see least.
func (m *model) Slowest() *problem.Direction {
	const mostComponents, mostWork = 128, 1e8
	n, share := m.traits.Dim, 1/float64(m.nodes)
	if m.source.properties().isotropic {
		rate, _ := m.source.mean(0)
		return &problem.Direction{Name: "every direction", Rate: rate, Advice: "Each reading tells little of so many components; more rows would help."}
	}
	if n > mostComponents {
		return nil
	}
	mean, work := dense.Zeros(n, n), 0
	for node := range m.nodes {
		c, h := m.source.mean(node)
		if work += h.Rows * n * n; work > mostWork {
			return nil
		}
		mean.AddGram(c*share, h)
	}
	return euclid.Slowest(mean, dense.Spectrum(mean), m.traits.Space.Names)
}
