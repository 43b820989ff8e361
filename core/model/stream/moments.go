package stream

// Variance is that of a draw, whatever came before. It may be +Inf. Martingale noise is as often
// loud as quiet.
func (law Law) Variance() float64 {
	law.Dependence = 0
	return law.VarianceBound()
}

// Still reports whether each node draws afresh from one region at every step, and whether the
// nodes then use the same random numbers.
func (in *Inputs) Still() (still, shared bool) { return in.motion == nil, in.shared }
