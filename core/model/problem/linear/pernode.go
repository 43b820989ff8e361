package linear

import (
	"fmt"
	"slices"

	"hearsay/core/base/dense"
	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/wording"
	"hearsay/core/model/problem/internal/euclid"
)

// isPerNode tells a list of matrices from one matrix.
func isPerNode(v field.Value) bool {
	if !v.IsList() || v.Len() == 0 {
		return false
	}
	first := v.First()
	return first.IsNull() || first.IsList() && first.Len() > 0 && first.First().IsList()
}

// requireOneEach refuses a list that has not one entry for each node.
func requireOneEach(v field.Value, nodes int, entry string) {
	if !v.IsList() {
		v.Expected("a list with %s for each node", entry)
	}
	if v.Len() != nodes {
		v.Failf("the graph has %s and this list has %d; give %s for each node", wording.Count(nodes, "node"), v.Len(), entry)
	}
}

// nodeMatrices has a matrix for each node. A node without a sensor has no rows.
type nodeMatrices struct {
	of       []dense.Matrix
	distinct []dense.Matrix // of, or its first entry if all nodes share it
}

func shared(m dense.Matrix, nodes int) nodeMatrices {
	of := slices.Repeat([]dense.Matrix{m}, nodes)
	return nodeMatrices{of, of[:1]}
}

// matricesKey declares what readNodeMatrices reads.
func matricesKey(name, title, help string) key.Key[field.Value] {
	return key.OneOf(name, title, help,
		key.Matrix.As("", "Same for all", "A row on each line, with a column for each component.").Label("Rows").Start("identity"),
		key.List("", "One per node", "A node with no rows has no sensor.", key.AnyOf(key.Matrix.As("", "Rows", ""), key.Null)).Label("Of node").Each("node").Start("components"))
}

// readNodeMatrices reads one matrix for all nodes, or a list with a matrix or null for each.
func readNodeMatrices(v field.Value, name string, cols, nodes int) nodeMatrices {
	readOne := func(v field.Value, place euclid.Place) dense.Matrix {
		data, rows := euclid.AppendRows(nil, v, cols, name, place)
		return dense.Matrix{Rows: rows, Cols: cols, Data: data}
	}
	if !isPerNode(v) {
		return shared(readOne(v, func() string { return "every node" }), nodes)
	}
	requireOneEach(v, nodes, "a matrix or null")
	of := make([]dense.Matrix, nodes)
	for node, item := range v.Items() {
		if !item.IsNull() {
			of[node] = readOne(item, func() string { return fmt.Sprintf("node %d", node) })
		}
	}
	return nodeMatrices{of, of}
}

// stored counts the entries that the matrices hold.
func (m nodeMatrices) stored() (count float64) {
	for _, matrix := range m.distinct {
		count += float64(len(matrix.Data))
	}
	return count
}

// totalRows counts the rows of all nodes.
func (m nodeMatrices) totalRows() (count float64) {
	for _, matrix := range m.of {
		count += float64(matrix.Rows)
	}
	return count
}

func (m nodeMatrices) mostRows() (rows int) {
	for _, matrix := range m.distinct {
		rows = max(rows, matrix.Rows)
	}
	return rows
}

// raiseBound is the larger of bound and ‖HᵀH‖, which it works out only if it could be larger.
func raiseBound(bound float64, h dense.Matrix) float64 {
	if h.SumOfSquares() <= bound {
		return bound
	}
	return max(bound, h.SquaredNorm())
}
