package operator

// patches are the equal parts of the readings' domain on which the noise is constant. White noise
// has no finite norm in L², and noise drawn cell by cell would change with the grid. So each patch
// gets one draw, and a cell reads the mean of that function over itself.
type patches struct {
	count    int
	overlaps []overlap // by cell
	starts   []int32   // in overlaps, for each cell and the end
}

// overlap is the share of a cell that lies in a patch.
type overlap struct {
	cell, patch int32
	share       float64
}

func newPatches(readings grid, along int) patches {
	// In units of 1/(n·along) of a side, cell i and patch j start at i·along and j·n.
	n := readings.n
	onAxis := func(i int) (list []overlap) {
		for j := i * along / n; j*n < (i+1)*along; j++ {
			length := min((i+1)*along, (j+1)*n) - max(i*along, j*n)
			list = append(list, overlap{patch: int32(j), share: float64(length) / float64(along)})
		}
		return list
	}
	columns, rows := make([][]overlap, n), [][]overlap{{{share: 1}}}
	for i := range columns {
		columns[i] = onAxis(i)
	}
	if readings.Axes == 2 {
		rows = columns
	}
	p := patches{count: grid{readings.Domain, along}.size(), starts: []int32{0}}
	for cell := range readings.size() {
		for _, y := range rows[cell/n] {
			for _, x := range columns[cell%n] {
				p.overlaps = append(p.overlaps, overlap{int32(cell), y.patch*int32(along) + x.patch, x.share * y.share})
			}
		}
		p.starts = append(p.starts, int32(len(p.overlaps)))
	}
	return p
}

// addMeans adds to dst, which starts at the first cell, the means of the noise drawn for the patches.
func (p *patches) addMeans(dst []float64, first int, drawn []float64) {
	for _, o := range p.overlaps[p.starts[first]:p.starts[first+len(dst)]] {
		dst[int(o.cell)-first] += o.share * drawn[o.patch]
	}
}
