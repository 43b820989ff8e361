package formula

import (
	"math"
	"math/cmplx"
	"slices"
)

// Term is a multiple of x^Powers[0]·y^Powers[1]·exp(Exponent). Sines and cosines are pairs of terms
// with complex exponents. Different terms are linearly independent.
type Term struct {
	Powers   [2]int
	Exponent Quadratic
	// Sure means that the multiple is clearly not 0. Otherwise it may be all that rounding left of
	// terms that cancel.
	Sure bool
}

// Quadratic has the coefficients of 1, x, y, x², xy and y².
type Quadratic [6]complex128

// The places in a Quadratic.
const (
	One = iota
	X
	Y
	XX
	XY
	YY
)

var quadraticPowers = [][2]int{One: {0, 0}, X: {1, 0}, Y: {0, 1}, XX: {2, 0}, XY: {1, 1}, YY: {0, 2}}

// cancelled is the share of their sizes below which a sum of numbers may be 0 but for rounding.
const cancelled = 1e-12

// mostTerms limits an expansion.
const mostTerms = 2048

// addend is a coefficient times a Term, with the sum of the sizes that were added up to give it.
type addend struct {
	Term
	coefficient complex128
	size        float64
}

// expansion is a sum. It is empty for 0, and nil for a formula that has no such form.
type expansion []addend

// Expand multiplies out f in a box, if it is a finite sum of polynomials times exponentials of
// quadratics. Its variables are taken as x and y.
func (f *Formula) Expand(ranges ...[2]float64) (terms []Term, ok bool) {
	sum := f.root.within(boxOf(ranges)).expand()
	for _, a := range sum {
		// The exponent keeps its constant, since exp(−(x − 2000)²) would otherwise lose its coefficient.
		var total complex128
		var size float64
		for _, b := range sum {
			if a.Powers == b.Powers && a.Exponent.resembles(b.Exponent) {
				scale := cmplx.Exp(b.Exponent[One] - a.Exponent[One])
				total, size = total+scale*b.coefficient, size+cmplx.Abs(scale)*b.size*(1+cmplx.Abs(b.Exponent[One]))
			}
		}
		a.Sure, a.Exponent[One] = cmplx.Abs(total) > cancelled*size, 0
		terms = append(terms, a.Term)
	}
	return terms, sum != nil
}

// resembles reports whether only rounding and a constant may part two exponents.
func (q Quadratic) resembles(r Quadratic) bool {
	for i := X; i < len(q); i++ {
		if q[i] != r[i] && !(cmplx.Abs(q[i]-r[i]) <= cancelled*cmplx.Abs(q[i])) {
			return false
		}
	}
	return true
}

// plus is q + c·r, without what only rounding leaves of coefficients that cancel.
func (q Quadratic) plus(c complex128, r Quadratic) Quadratic {
	for i := range q {
		if q[i] += c * r[i]; cmplx.Abs(q[i]) < rounding*cmplx.Abs(c*r[i]) {
			q[i] = 0
		}
	}
	return q
}

func single(c complex128, t Term) expansion { return collect(expansion{{t, c, cmplx.Abs(c)}}) }

// collect adds up equal terms, and drops those that cancel exactly.
func collect(all expansion) expansion {
	sum, places := expansion{}, map[Term]int{}
	for _, a := range all {
		if at, seen := places[a.Term]; seen {
			sum[at].coefficient += a.coefficient
			sum[at].size += a.size
		} else {
			places[a.Term], sum = len(sum), append(sum, a)
		}
	}
	if sum = slices.DeleteFunc(sum, func(a addend) bool { return a.coefficient == 0 }); len(sum) > mostTerms {
		return nil
	}
	return sum
}

func (e expansion) plus(f expansion) expansion {
	if e == nil || f == nil {
		return nil
	}
	return collect(slices.Concat(e, f))
}

func (e expansion) times(f expansion) expansion {
	if e == nil || f == nil || len(e)*len(f) > 8*mostTerms {
		return nil
	}
	var all expansion
	for _, a := range e {
		for _, b := range f {
			t := Term{Powers: [2]int{a.Powers[0] + b.Powers[0], a.Powers[1] + b.Powers[1]}, Exponent: a.Exponent.plus(1, b.Exponent)}
			all = append(all, addend{t, a.coefficient * b.coefficient, a.size * b.size})
		}
	}
	return collect(all)
}

func (a addend) sure() bool { return cmplx.Abs(a.coefficient) > cancelled*a.size }

// raised is e^p: for a small whole p, or else for an e that is one exponential.
func (e expansion) raised(p float64) expansion {
	const mostFactors = 64
	whole := p == math.Trunc(p)
	if whole && p >= 0 && p <= mostFactors && e != nil {
		product := single(1, Term{})
		for range int(p) {
			product = product.times(e)
		}
		return product
	}
	if len(e) != 1 || e[0].Powers != [2]int{} || !e[0].sure() || imag(e[0].coefficient) != 0 || real(e[0].coefficient) < 0 && !whole {
		return nil
	}
	return single(complex(math.Pow(real(e[0].coefficient), p), 0), Term{Exponent: Quadratic{}.plus(complex(p, 0), e[0].Exponent)})
}

// quadratic is e as a polynomial of degree 2 at most, if it clearly is one.
func (e expansion) quadratic() (q Quadratic, ok bool) {
	for _, a := range e {
		at := slices.Index(quadraticPowers, a.Powers)
		if at < 0 || a.Exponent != (Quadratic{}) || at != One && !a.sure() {
			return q, false
		}
		q[at] = a.coefficient
	}
	return q, e != nil
}

// exponential is c·exp(rate·e).
func (e expansion) exponential(c, rate complex128) expansion {
	q, ok := e.quadratic()
	if !ok {
		return nil
	}
	return single(c, Term{Exponent: Quadratic{}.plus(rate, q)})
}

func (n *node) expand() expansion {
	switch n.op {
	case opConstant:
		return single(complex(n.value, 0), Term{})
	case opVariable:
		if n.index >= 2 {
			return nil
		}
		return single(1, Term{Powers: quadraticPowers[X+n.index]})
	}
	u := n.args[0].expand()
	switch n.op {
	case opAdd:
		return u.plus(n.args[1].expand())
	case opMultiply:
		return u.times(n.args[1].expand())
	case opDivide:
		return u.times(n.args[1].expand().raised(-1))
	case opPower:
		return u.raised(float64(n.index))
	}
	switch n.name() {
	case "exp":
		return u.exponential(1, 1)
	case "sin":
		return u.exponential(-0.5i, 1i).plus(u.exponential(0.5i, -1i))
	case "cos":
		return u.exponential(0.5, 1i).plus(u.exponential(0.5, -1i))
	case "sinh":
		return u.exponential(0.5, 1).plus(u.exponential(-0.5, -1))
	case "cosh":
		return u.exponential(0.5, 1).plus(u.exponential(0.5, -1))
	case "root":
		return u.raised(n.function.exponent)
	case "pow":
		if base, exponent := n.args[0], n.args[1]; exponent.op == opConstant {
			return u.raised(exponent.value)
		} else if base.op == opConstant && base.value > 0 {
			return exponent.expand().exponential(1, complex(math.Log(base.value), 0))
		}
	}
	return nil
}

// tip is the point c if n is a·|(x, y) − c|², with a > 0.
func (n *node) tip() (c [2]float64, ok bool) {
	q, ok := n.expand().quadratic()
	a := real(q[XX])
	if !ok || !(a > 0) || q[XY] != 0 || math.Abs(real(q[YY])-a) > 4*rounding*a {
		return c, false
	}
	c = [2]float64{-real(q[X]) / (2 * a), -real(q[Y]) / (2 * a)}
	around := func(x float64) interval { return span(x).widened().widened() }
	least := n.bound([]interval{around(c[0]), around(c[1])})
	return c, least.has(0)
}
