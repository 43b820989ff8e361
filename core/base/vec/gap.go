package vec

// Gap sets dst to x − y.
func Gap(dst, x, y []float64) { Sum(dst, Affine{Scale: 1}, x, Affine{Scale: 1}, y, Affine{Scale: -1}) }
