package vec

// SquaredGap sets dst to x − y, and returns its squared norm.
func SquaredGap(dst, x, y []float64) float64 {
	m := Mixer{Length: len(dst), A: 1, Dst: dst, Own: x, Others: x, Directions: y, Pushes: minusOne[:], Starts: zero[:]}
	return m.Mix(alone[:])
}

var (
	minusOne = [1]float64{-1}
	zero     [1]int
	alone    [1]Stencil
)
