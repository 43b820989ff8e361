package kernel

import (
	"math"

	"hearsay/core/base/vec"
	"hearsay/core/model/geometry"
)

// sheet is a basis on a plane for a kernel that does not factor by axis: a Cholesky factor of
// capped rank on a grid, read by bilinear interpolation.
type sheet struct {
	lo, cellsPerUnit Point
	cells            [2]int
	rank             int
	rows             []float64
}

const (
	sheetCells = 64 * 64
	sheetRank  = 512
)

// newSheet also returns the largest shortfall of K(x, x) at the middle of a cell.
func newSheet(k Kernel, box geometry.Box) (Basis, float64) {
	side := Point{box.Hi[0] - box.Lo[0], box.Side(1)}
	s := &sheet{lo: box.Lo}
	s.cells[0] = int(min(max(math.Round(math.Sqrt(sheetCells*side[0]/side[1])), 8), sheetCells/8))
	s.cells[1] = sheetCells / s.cells[0]
	s.cellsPerUnit = Point{float64(s.cells[0]) / side[0], float64(s.cells[1]) / side[1]}
	var xs, ys []float64
	for j := range s.cells[1] + 1 {
		for i := range s.cells[0] + 1 {
			xs = append(xs, float64(i)/s.cellsPerUnit[0]/k.Width)
			ys = append(ys, float64(j)/s.cellsPerUnit[1]/k.Width)
		}
	}
	s.rows, s.rank = factor(k, xs, ys, 1e-6, sheetRank)

	phi, worst := s.NewScratch(), 1e-6
	for j := range s.cells[1] {
		for i := range s.cells[0] {
			worst = max(worst, 1-s.inCell(phi, i, j, 0.5, 0.5, phi))
		}
	}
	return s, worst
}

func (s *sheet) Rank() int { return s.rank }

func (s *sheet) NewScratch() []float64 { return make([]float64, s.rank) }

func (s *sheet) Features(scratch []float64, x, y float64, f []float64) ([]float64, float64) {
	i, u := locate((x-s.lo[0])*s.cellsPerUnit[0], s.cells[0])
	j, v := locate((y-s.lo[1])*s.cellsPerUnit[1], s.cells[1])
	return scratch, s.inCell(scratch, i, j, u, v, f)
}

func (s *sheet) inCell(dst []float64, i, j int, u, v float64, f []float64) float64 {
	stride := (s.cells[0] + 1) * s.rank
	rows := vec.Table{Rows: s.rows, Near: s.rank, Far: stride, Length: s.rank}
	weights := [4]float64{(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v}
	return blendOne(dst, &rows, []vec.Blend{{W: weights, Row: j*stride + i*s.rank}}, f)
}

// newReader takes the values at the table's own points, and interpolates those.
func (s *sheet) newReader(xs, ys []float64) Reader {
	return func(dst, f []float64) {
		at, stride := make([]float64, len(s.rows)/s.rank), s.cells[0]+1
		for i := range at {
			at[i] = vec.Dot(f, s.rows[i*s.rank:])
		}
		for row, y := range ys {
			j, v := locate((y-s.lo[1])*s.cellsPerUnit[1], s.cells[1])
			for column, x := range xs {
				i, u := locate((x-s.lo[0])*s.cellsPerUnit[0], s.cells[0])
				below, above := at[j*stride+i:], at[(j+1)*stride+i:]
				dst[row*len(xs)+column] = (1-v)*((1-u)*below[0]+u*below[1]) + v*((1-u)*above[0]+u*above[1])
			}
		}
	}
}
