package problem

import "hearsay/core/base/field"

// Vectors is the part of a [Problem] that is the same for all whose estimates are plain vectors.
type Vectors struct{ Of *Traits }

// Traits implements [Problem].
func (p Vectors) Traits() *Traits { return p.Of }

// Read implements [Problem].
func (Vectors) Read(dst, f []float64) { copy(dst, f) }

// ReadElement implements [Problem].
func (p Vectors) ReadElement(v field.Value) Element { return ReadVector(v, p.Of.Dim) }

// ReadTruth implements [Problem].
func (p Vectors) ReadTruth(v field.Value, from int) Truth {
	if p.Of.Truth == nil {
		return nil
	}
	return ReadVectorTruth(v, p.Of.Dim, from)
}
