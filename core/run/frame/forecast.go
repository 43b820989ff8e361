package frame

// Forecast is what theory expects of a run, as far as it has been worked out and is to be shown.
type Forecast struct {
	Points []Expected // by step, from 0
	Node   int        // whose bands the points hold
	Mode   *Mode
}

// Expected is the expectation of the squared error at one step, averaged over the nodes.
type Expected struct {
	Step           int
	Bias, Variance float64
	Band           *Band
}

// Band is the mean and standard deviation of one node's estimate: of each component of a vector,
// or at points of the grid from one end of a line to the other.
type Band struct{ Mean, Deviation []float64 }

// Mode is a pattern of error that fades slowly, with a peak of 1.
type Mode struct {
	Values [][]float64 // per node, on the grid
	Sizes  []float64   // per node, its norm; the largest is 1
}
