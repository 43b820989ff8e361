package problem

// Magnifier is implemented by problems whose functions on a line can be read between the points
// of the grid.
type Magnifier interface {
	// Magnify is the stretch from lo to hi, or nil if the grid shows all that there is to see of it.
	Magnify(lo, hi float64) *Lens
}

// Lens reads a stretch of a line at points that resolve every estimate.
type Lens struct {
	X    []float64
	Data []Sample // the recorded points within it, thinned; nil leaves those of the whole line
	Read func(dst, f []float64)
	// ReadTruth gives the values at step k of a truth, as a [Follower] takes one. It is nil if f₀ is unknown.
	ReadTruth func(truth Truth, k int) []float64
}
