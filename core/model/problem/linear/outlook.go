package linear

import (
	"maps"
	"math"
	"slices"

	"hearsay/core/base/dense"
	"hearsay/core/model/network"
	"hearsay/core/model/problem"
)

// Beyond these counts a circuit cannot be read.
const mostJunctions, mostMeters = 200, 1000

// outlook is what the sensors can see, in the cases that can be drawn.
func (m *model) outlook() (e problem.Evidence) {
	if fixed, ok := m.source.(*matrices); ok && m.traits.Dim > 2 {
		e.Circuit = circuitOf(fixed.of, m.traits.Dim)
	}
	if m.traits.Dim == 2 && !m.traits.Recorded {
		for node := range m.nodes {
			if share, h := m.source.mean(node); share > 0 {
				if sight, ok := sightOf(h); ok {
					if sight.Node = node; m.source.properties().centred { // a bias is lost on regressors of mean zero
						sight.PerBias = 0
					}
					e.Sights = append(e.Sights, sight)
				}
			}
		}
	}
	return e
}

// sightOf finds the one direction d that all rows of h have, if there is one. Least squares then
// moves d·f by Σ(row·d) / Σ(row·d)² for each unit of bias.
func sightOf(h dense.Matrix) (s problem.Sight, ok bool) {
	var sum, squares float64
	for row := range slices.Chunk(h.Data, 2) {
		length := math.Hypot(row[0], row[1])
		if squares == 0 && length > 0 {
			s.Direction = [2]float64{row[0] / length, row[1] / length}
		}
		if math.Abs(row[0]*s.Direction[1]-row[1]*s.Direction[0]) > 1e-9*length {
			return s, false
		}
		along := row[0]*s.Direction[0] + row[1]*s.Direction[1]
		sum, squares = sum+along, squares+along*along
	}
	s.PerBias = sum / squares
	return s, squares > 0
}

// circuitOf is nil unless each row reads one component or the difference of two, and at least half read two.
func circuitOf(of []dense.Matrix, dim int) *problem.Circuit {
	if dim > mostJunctions {
		return nil
	}
	metered, meters, differences := map[network.Edge][]int{}, 0, 0
	for node, h := range of {
		for row := range slices.Chunk(h.Data, dim) {
			var ends []int
			for i, entry := range row {
				if entry != 0 {
					ends = append(ends, i)
				}
			}
			switch meters++; {
			case meters > mostMeters:
				return nil
			case len(ends) == 1:
				ends = append(ends, dim)
			case len(ends) == 2 && row[ends[0]] == -row[ends[1]]:
				differences++
			default:
				return nil
			}
			line := network.Edge{I: ends[0], J: ends[1], Weight: 1}
			metered[line] = slices.Compact(append(metered[line], node))
		}
	}
	if differences == 0 || 2*differences < meters {
		return nil
	}
	circuit, graph := &problem.Circuit{}, &network.Graph{Nodes: dim}
	for _, line := range slices.SortedFunc(maps.Keys(metered), network.CompareEdges) {
		graph.Nodes, graph.Edges = max(graph.Nodes, line.J+1), append(graph.Edges, line)
		circuit.Lines = append(circuit.Lines, problem.Line{From: line.I, To: line.J, Nodes: metered[line]})
	}
	circuit.Places = graph.Layout()
	return circuit
}
