package regression

import (
	"fmt"
	"math"
	"math/cmplx"

	"hearsay/core/base/wording"
	"hearsay/core/model/formula"
	"hearsay/core/model/theory"
)

// truthInSpace decides whether f₀, less the baseline, lies in the kernel's Hilbert space.
func (p *Problem) truthInSpace() theory.Condition {
	switch truth := p.truth.(type) {
	case *sections:
		// The Gaussian space has no constant but 0.
		if p.baseline != 0 && (!p.rough() && !p.kernel.IsPolynomial() || p.homogeneous()) {
			return inSpace.Failing("f₀ lies in this kernel's space but constants do not, so f₀ less the baseline does not either.")
		}
		return inSpace.Holding("f₀ is a finite sum of kernel sections.")
	case drawn:
		return p.drawingInSpace(truth)
	case written:
		if !truth.moves {
			return p.formulaInSpace(truth.formula.Minus(p.baseline))
		}
	}
	return inSpace.Undecided("There is no f₀, only data.")
}

func (p *Problem) drawingInSpace(line drawn) theory.Condition {
	lo, hi := p.domain.Lo[0], p.domain.Hi[0]
	switch {
	case p.kernel.SobolevOrder() == 1:
		return inSpace.Holding("f₀ is a broken line, and this kernel's space holds every function with a square-integrable slope.")
	case line.BendsWithin(lo, hi):
		return inSpace.Failing("f₀ has corners, and no function in this kernel's space has one.")
	case p.rough() || p.kernel.IsPolynomial() && !p.homogeneous():
		return inSpace.Holding("f₀ is a straight line, to the digits given, and this kernel's space holds those.")
	case !p.kernel.IsPolynomial() && (line.At(lo) != p.baseline || line.At(hi) != p.baseline):
		return inSpace.Failing("f₀ is a straight line, %s.", mustFade)
	}
	return inSpace.Undecided("f₀ is drawn through points, so it need not lie in the kernel's space.")
}

const mustFade = "but the Gaussian kernel's functions are analytic everywhere, and fade far from the domain"

// formulaInSpace decides by the formula's smoothness for a Sobolev space, and by its terms otherwise.
func (p *Problem) formulaInSpace(f *formula.Formula) theory.Condition {
	ranges := p.domain.Ranges()
	name := "f₀"
	if p.baseline != 0 {
		name = "f₀ less the baseline"
	}
	if p.rough() {
		return p.smoothEnough(f.Regularity(ranges...))
	}
	if terms, ok := f.Expand(ranges...); ok {
		if verdict := p.termsInSpace(name, terms); verdict.Status != theory.Unknown {
			return verdict
		}
	} else if flaw := f.Regularity(ranges...).Flaw; flaw != nil {
		return inSpace.Failing("f₀ has %s, and this kernel's functions are analytic.", describeFlaw(flaw))
	}
	switch polynomial := p.kernel.IsPolynomial(); {
	case polynomial && f.ExceedsDegree(p.kernel.Degree, ranges...):
		return inSpace.Failing("%s is not %s.", name, p.describePolynomials())
	case !polynomial && f.NeverFades(ranges...):
		return inSpace.Failing("%s has a pole or does not fade when it is continued, %s.", name, mustFade)
	}
	return undecidedFormula
}

var undecidedFormula = inSpace.Undecided("Neither the terms of this formula nor its smoothness decide it; a sum of kernel sections always lies in the space.")

// smoothEnough decides for Laplace and Matérn, whose spaces are Hˢ with s = ν + axes/2.
func (p *Problem) smoothEnough(r formula.Regularity) theory.Condition {
	s := float64(p.kernel.SobolevOrder()) + float64(p.domain.Axes-1)/2
	space := "this kernel's space, the Sobolev space of order " + wording.Figure(s)
	switch {
	case r.Flaw != nil && r.Flaw.From <= s:
		return inSpace.Failing("f₀ has %s, which is too rough for %s.", describeFlaw(r.Flaw), space)
	case r.Analytic:
		return inSpace.Holding("f₀ is smooth on the whole domain, so it lies in %s.", space)
	case s < r.Below:
		return inSpace.Holding("f₀ is made of smooth pieces, which join smoothly enough for %s.", space)
	}
	return undecidedFormula
}

func describeFlaw(flaw *formula.Flaw) string {
	switch q := flaw.Order; {
	case q == 0:
		return "a jump" + flaw.Place
	case q == 1:
		return "a kink" + flaw.Place
	case q == math.Trunc(q):
		return fmt.Sprintf("a jump in its derivative of order %g%s", q, flaw.Place)
	}
	return fmt.Sprintf("a cusp%s, like the distance from there to the power %s", flaw.Place, wording.Figure(flaw.Order))
}

// termsInSpace decides for the Gaussian and polynomial kernels. A sum of different terms lies in
// either space exactly when each of them does.
func (p *Problem) termsInSpace(name string, terms []formula.Term) theory.Condition {
	judge := p.gaussianHolds
	if p.kernel.IsPolynomial() {
		judge = p.polynomialHolds
	}
	all, allSections := true, true
	for _, term := range terms {
		status, why := judge(term)
		if status == theory.Fails && term.Sure {
			return inSpace.Failing("%s %s.", name, why)
		}
		all, allSections = all && status == theory.Holds, allSections && p.isSection(term)
	}
	switch {
	case !all:
		return undecidedFormula
	case p.kernel.IsPolynomial():
		return inSpace.Holding("%s is %s, and those make up this kernel's space.", name, p.describePolynomials())
	case allSections:
		return inSpace.Holding("%s is a finite sum of kernel sections.", name)
	}
	return inSpace.Holding("Each term of %s has a Gaussian envelope wider than 1/√2 of the kernel's width, so it lies in the space.", name)
}

func (p *Problem) describePolynomials() string {
	if p.homogeneous() {
		return fmt.Sprintf("a polynomial whose terms all have degree %d", p.kernel.Degree)
	}
	return fmt.Sprintf("a polynomial of degree %d or less", p.kernel.Degree)
}

// polynomialHolds says whether a term is a monomial of the space, and if not, why not.
func (p *Problem) polynomialHolds(t formula.Term) (_ theory.Status, why string) {
	degree := t.Powers[0] + t.Powers[1]
	if t.Exponent != (formula.Quadratic{}) || degree > p.kernel.Degree || p.homogeneous() && degree < p.kernel.Degree {
		return theory.Fails, "is not " + p.describePolynomials()
	}
	return theory.Holds, ""
}

// envelope is the symmetric B = [[xx, xy], [xy, yy]] of a term exp(−zᵀBz + …), with z in kernel widths.
func (p *Problem) envelope(t formula.Term) (xx, xy, yy complex128) {
	w := complex(p.kernel.Width, 0)
	if xx = -t.Exponent[formula.XX] * w * w; p.domain.Axes == 1 {
		return xx, 0, xx
	}
	return xx, -t.Exponent[formula.XY] * w * w / 2, -t.Exponent[formula.YY] * w * w
}

// closeCall is the relative difference that rounding may explain.
const closeCall = 1e-12

func (p *Problem) isSection(t formula.Term) bool {
	xx, xy, yy := p.envelope(t)
	return t.Powers == [2]int{} && imag(t.Exponent[formula.X]) == 0 && imag(t.Exponent[formula.Y]) == 0 &&
		cmplx.Abs(xx-1)+cmplx.Abs(xy)+cmplx.Abs(yy-1) < closeCall
}

// gaussianHolds says whether a term lies in the Gaussian kernel's space, and if not, why not. That
// space is exp(−|z|²) times the Fock space of exp(2z·z′), which holds the term exactly when
// ‖I − B‖ < 1: when M = B + B̄ − B̄B is positive definite. On a line, a real B must lie in (0, 2).
func (p *Problem) gaussianHolds(t formula.Term) (_ theory.Status, why string) {
	xx, xy, yy := p.envelope(t)
	squared := func(z complex128) float64 { return real(z)*real(z) + imag(z)*imag(z) }
	// The minors of M are each a difference, and positive if the first part exceeds the second.
	first, last := [2]float64{2 * real(xx), squared(xx) + squared(xy)}, [2]float64{2 * real(yy), squared(yy) + squared(xy)}
	beside := complex(2*real(xy), 0) - cmplx.Conj(xx)*xy - cmplx.Conj(xy)*yy
	minors := [][2]float64{first, last}
	if beside != 0 {
		minors = append(minors, [2]float64{(first[0] - first[1]) * (last[0] - last[1]), squared(beside)})
	}
	for _, minor := range minors {
		switch {
		case minor[0] > minor[1]*(1+closeCall):
		case minor[0] >= minor[1]*(1-closeCall) && minor[0] != minor[1] || math.IsNaN(minor[0]-minor[1]):
			return theory.Unknown, ""
		case real(xx) <= 0 || real(yy) <= 0 || real(xx)*real(yy) <= real(xy)*real(xy):
			return theory.Fails, "has a term that does not fade in every direction, as all of the Gaussian kernel's functions do; a Matérn kernel would hold it"
		default:
			return theory.Fails, "has a term that is too sharp for this kernel, whose space holds only bumps wider than 1/√2 of its width; a narrower kernel would hold it"
		}
	}
	return theory.Holds, ""
}
