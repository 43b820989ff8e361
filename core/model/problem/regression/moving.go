package regression

import (
	"slices"

	"hearsay/core/base/field"
	"hearsay/core/model/problem"
)

// posed is an f₀ on the grid and in the basis of a problem.
type posed struct {
	problem *Problem
	truth   truth
}

// ReadTruth implements [problem.Movable].
func (p *Problem) ReadTruth(v field.Value, from int) problem.Truth {
	if p.truth == nil {
		return nil
	}
	return &posed{p, readTruth(v, p.kernel, p.domain, from)}
}

func (t *posed) Moves() bool {
	f, isWritten := t.truth.(written)
	return isWritten && f.moves
}

// HasCoordinates is false for the sections of an event that reach in from beyond what the basis covers.
func (t *posed) HasCoordinates() bool {
	sum, isSum := t.truth.(*sections)
	return isSum && t.problem.baseline == 0 && sum.hull(t.problem.reach) == t.problem.reach
}

func (t *posed) coordinates() (c []float64, remainder float64) {
	if !t.HasCoordinates() {
		return nil, 0
	}
	return t.truth.(*sections).coordinates(t.problem.basis, t.problem.reach)
}

func (t *posed) At(k int) problem.Target {
	target := problem.Target{Values: t.problem.valuesAt(t.truth, t.problem.traits.Space.X, k)}
	target.Coordinates, target.Remainder = t.coordinates()
	return target
}

// valuesAt is f₀(k) at xs, on each row of the grid.
func (p *Problem) valuesAt(t truth, xs []float64, k int) []float64 {
	values, ys := make([]float64, len(xs)*len(p.gridYs())), make([]float64, len(xs))
	evaluate, ks := t.open(len(xs)), slices.Repeat([]float64{float64(k)}, len(xs))
	for j, y := range p.gridYs() {
		for i := range ys {
			ys[i] = y
		}
		evaluate(values[j*len(xs):][:len(xs)], xs, ys, ks)
	}
	return values
}

// inForce is the f₀ that t holds, or for nil the problem's own.
func (p *Problem) inForce(t problem.Truth) truth {
	if t == nil {
		return p.truth
	}
	return t.(*posed).truth
}

// poseTruth gives the traits of the problem's own f₀.
func (p *Problem) poseTruth(draws bool) {
	own := &posed{p, p.truth}
	if p.traits.Coordinates, p.traits.Remainder = own.coordinates(); draws {
		p.traits.Truth = p.valuesAt(p.truth, p.traits.Space.X, 0)
	}
	if own.Moves() {
		p.traits.Moving = own
	}
}

// Follow implements [problem.Follower].
func (s *sensors) Follow(followed problem.Truth) {
	if s.sampler == nil || followed == s.followed {
		return
	}
	s.followed, s.evaluate, s.drawn = followed, s.problem.inForce(followed).open(len(s.steps)), 0 // what was drawn ahead saw the old f₀
}

// setSteps says to which step each point belongs, for a draw from step k on.
func (s *sensors) setSteps(k int) {
	for step := range slices.Chunk(s.steps, s.problem.nodes) {
		for i := range step {
			step[i] = float64(k)
		}
		k++
	}
}
