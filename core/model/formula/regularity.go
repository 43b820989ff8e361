package formula

import (
	"math"
	"slices"

	"hearsay/core/base/seq"
)

// Regularity is what is proved of a formula's smoothness on a line or a plane. It is measured in the
// Sobolev spaces Hˢ, whose functions have s square-integrable derivatives.
//
// A term |t|^q across a point of a line, or a curve of a plane, is in Hˢ exactly for s < q + ½.
// At the tip of a cone on a plane, the bound is q + 1.
type Regularity struct {
	Below    float64 // it lies in Hˢ for every s below this, which is 0 if nothing is proved
	Analytic bool    // everywhere in the box
	Flaw     *Flaw   // the worst that is proved, or nil
}

// Flaw is a place where a formula is not analytic.
type Flaw struct {
	Order float64 // q: 0 for a jump, 1 for a kink, ½ for the cusp of a square root
	From  float64 // the formula lies in no Hˢ with s at or above this
	Place string  // such as " at x = 1.5"
}

// mostWork limits the operations on intervals of one survey, to a fraction of a second.
const mostWork = 10_000_000

// germWork is what a germ costs, in such operations.
const germWork = 100

// survey halves a box until the formula is analytic on each part, or the part is as small as
// rounding allows. There it compares the Taylor series of the two sides.
type survey struct {
	*Formula
	Regularity
	box     []interval
	terms   []*node // the summands of the formula
	work    int
	pardons map[*node]bool
}

// Regularity surveys f in a box, given as the range of each of its one or two variables.
func (f *Formula) Regularity(ranges ...[2]float64) Regularity {
	box := boxOf(ranges)
	s := &survey{Formula: &Formula{f.root.within(box), f.variables}, box: box}
	s.terms, s.Below, s.Analytic = s.root.summands(), math.Inf(1), true
	for axis, variable := range f.variables {
		if !s.Uses(variable) {
			box[axis] = span(box[axis].lo)
		}
	}
	switch {
	case len(box) == 1 || box[1].isPoint():
		s.line(box, 0, false)
	case box[0].isPoint():
		s.line(box, 1, false)
	default:
		s.plane()
	}
	return s.Regularity
}

// grain is the width below which a side of the box is not halved.
func (s *survey) grain(axis int) float64 { return 4 * rounding * s.box[axis].magnitude().hi }

// rough is those of terms that may not be analytic in a cell. The others change no difference between
// the sides of a place, but their rounding could hide one.
func (s *survey) rough(terms []*node, cell []interval, pardons map[*node]bool) (rough []*node) {
	for _, term := range terms {
		s.work += term.size()
		if _, analytic := term.analyticOn(cell, pardons); !analytic {
			rough = append(rough, term)
		}
	}
	return rough
}

// doubts visits, in order, the smallest cells in which terms may not be analytic. It reports
// whether it came to the end, before visit returned false or the work ran out.
func (s *survey) doubts(terms []*node, cell []interval, visit func(cell []interval) bool) bool {
	if s.work > mostWork {
		return false
	}
	if terms = s.rough(terms, cell, s.pardons); terms == nil {
		return true
	}
	longest, grains := 0, 0.0
	for axis, side := range cell {
		if count := (side.hi - side.lo) / s.grain(axis); count > grains {
			longest, grains = axis, count
		}
	}
	if grains <= 1 {
		return visit(cell)
	}
	left, right := slices.Clone(cell), slices.Clone(cell)
	middle := (cell[longest].lo + cell[longest].hi) / 2
	left[longest].hi, right[longest].lo = middle, middle
	return s.doubts(terms, left, visit) && s.doubts(terms, right, visit)
}

// line surveys a cell whose other side is a point. Doubtful cells that nearly touch are one place:
// rounding may part the breaks of abs(x/3 − 1) and abs(x − 3).
func (s *survey) line(cell []interval, axis int, ofPlane bool) {
	var place []interval
	settle := func() {
		if place != nil {
			place[axis] = span(place[axis].lo-s.grain(axis), place[axis].hi+s.grain(axis))
			s.judge(place, axis, ofPlane)
		}
	}
	finished := s.doubts(s.terms, cell, func(next []interval) bool {
		s.Analytic = false
		if place != nil && next[axis].lo-place[axis].hi <= 8*s.grain(axis) {
			place[axis].hi = next[axis].hi
			return true
		}
		settle()
		place = slices.Clone(next)
		return s.Flaw == nil || s.Flaw.Order > 0 // nothing is worse than a jump
	})
	if finished {
		settle()
	} else {
		s.Below, s.Analytic = 0, false
	}
}

// judge compares the two sides of a place on a line, or at an end looks at the one that there is.
func (s *survey) judge(place []interval, axis int, ofPlane bool) {
	var sides []germ
	if place[axis].lo > s.box[axis].lo {
		sides = append(sides, s.side(place, axis, -1))
	}
	if place[axis].hi < s.box[axis].hi {
		sides = append(sides, s.side(place, axis, 1))
	}
	order, proved := firstDifference(sides)
	if len(sides) == 0 || !agree(sides[0], s.side(place, axis, 0)) {
		s.Below = 0
		if s.standsApart(place, sides) {
			order, proved = 0, true
		}
	}
	s.Below = min(s.Below, order+0.5)
	from := order + 0.5
	if ofPlane && slices.ContainsFunc(sides, func(g germ) bool { return g.rooted }) {
		from += 0.5 // it may be a cone; a function of Hˢ on a plane is in H^(s − ½) on every line
	}
	if proved && (s.Flaw == nil || from < s.Flaw.From) {
		s.Flaw = &Flaw{order, from, search{Formula: s.Formula}.place(seq.Map(place, roundest))}
	}
}

// standsApart reports whether the value at a place itself is that of no side, as sign(x)^2 is at 0.
func (s *survey) standsApart(place []interval, sides []germ) bool {
	point, value := seq.Map(place, roundest), 0.0
	for axis, side := range s.box {
		point[axis] = min(max(point[axis], side.lo), side.hi)
	}
	for _, term := range s.rough(s.terms, place, nil) {
		value += term.eval(point)
	}
	return len(sides) > 0 && !slices.ContainsFunc(sides, func(g germ) bool { return !g.known() || g.rooted || g.taylor[0].has(value) })
}

// side is the germ of the formula that leaves a place along an axis, less its analytic summands.
func (s *survey) side(place []interval, axis int, direction float64) germ {
	rays := seq.Map(place, func(start interval) germ { return ray(start, 0) })
	rays[axis] = ray(place[axis], direction)
	sum := level(0)
	for _, term := range s.rough(s.terms, place, nil) {
		s.work += germWork * term.size()
		sum = sum.plus(term.germ(rays))
	}
	return sum
}

// agree reports whether two germs start at the same value.
func agree(g, h germ) bool {
	return g.known() && h.known() && g.taylor[0].minus(h.taylor[0]).has(0)
}

// firstDifference is the lowest power of t at which the sides may fail to be one analytic function,
// and whether they surely do.
func firstDifference(sides []germ) (order float64, proved bool) {
	order = germTerms
	for _, g := range sides {
		known := slices.IndexFunc(g.taylor, interval.infinite)
		if known < 0 {
			known = len(g.taylor)
		}
		order = min(order, float64(known))
	}
	for _, g := range sides {
		if g.known() && g.order <= order {
			order, proved = g.order, g.order == order && proved || !g.cusp.has(0)
		}
	}
	for j := 0; len(sides) == 2 && float64(j) < order; j++ {
		mirrored := sides[0].taylor[j].times(span(math.Pow(-1, float64(j))))
		if !mirrored.minus(sides[1].taylor[j]).has(0) {
			return float64(j), true
		}
	}
	return order, proved
}

// plane proves smoothness but for round cones, and looks for flaws along a few lines.
func (s *survey) plane() {
	s.pardons = map[*node]bool{}
	tips := s.cones(s.root)
	var through [][]float64
	cleared := s.doubts(s.terms, s.box, func(cell []interval) bool {
		through = append(through, search{continuous: len(cell)}.middle(cell))
		return false
	})
	s.pardons, s.work = nil, 0
	for _, tip := range tips {
		s.cone(tip)
	}
	if cleared {
		return
	}
	for _, share := range []float64{0.382, 0.5, 0.764, 0.146, 0.91} {
		through = append(through, seq.Map(s.box, func(side interval) float64 { return side.lo + share*(side.hi-side.lo) }))
	}
	for _, point := range through {
		s.work = mostWork - mostWork/len(through)
		s.line([]interval{s.box[0], span(point[1])}, 0, true)
		s.line([]interval{span(point[0]), s.box[1]}, 1, true)
	}
	s.Below, s.Analytic = 0, false
}

// cones pardons each root under n that is a multiple of the distance r from a point, and lists those points.
func (s *survey) cones(n *node) (tips [][2]float64) {
	for _, arg := range n.args {
		tips = append(tips, s.cones(arg)...)
	}
	if radicand := n.radicand(); radicand != nil {
		if tip, round := radicand.tip(); round {
			s.pardons[n], tips = true, append(tips, tip)
		}
	}
	return slices.Compact(tips)
}

// cone judges a tip. Around it the formula is F + r·G, with F and G analytic. The first term of G
// sets the smoothness, and up to the first degree it shows along one of the axes.
func (s *survey) cone(tip [2]float64) {
	place := make([]interval, 2)
	for axis, x := range tip {
		if place[axis] = span(x-4*s.grain(axis), x+4*s.grain(axis)); !place[axis].minus(s.box[axis]).has(0) {
			return
		}
	}
	s.Analytic = false
	for axis := range 2 {
		order, proved := firstDifference([]germ{s.side(place, axis, -1), s.side(place, axis, 1)})
		if order != math.Trunc(order) {
			order, proved = 0, false
		}
		s.Below = min(s.Below, min(order, 3)+1)
		inside := s.box[axis].lo < place[axis].lo && place[axis].hi < s.box[axis].hi
		if proved && inside && (s.Flaw == nil || order+1 < s.Flaw.From) {
			s.Flaw = &Flaw{order, order + 1, search{Formula: s.Formula}.place(seq.Map(place, roundest))}
		}
	}
}
