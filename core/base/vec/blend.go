package vec

// Table holds vectors that are read four at a time: from some start, and Near, Far and Near + Far
// beyond it. Those may be four points along a line, or the corners of a cell.
type Table struct {
	Rows      []float64
	Near, Far int
	Length    int // of a vector: a positive multiple of [Lanes]
}

// Blend is a weighted sum of four vectors of a [Table], the first of which starts at Row.
type Blend struct {
	W               [4]float64
	Row, Dst, Probe int
}

// Blend writes each blend to dst[Dst:], and sets residualsᵢ to targetsᵢ less its product with
// probe[Probe:]. It takes a list because in Go's WebAssembly a call costs as much as a short vector.
func (t *Table) Blend(residuals, targets []float64, list []Blend, dst, probe []float64) {
	t.blend(residuals, targets, list, dst, probe)
}
