package table

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"hearsay/core/base/seq"
	"hearsay/core/base/wording"
)

// The kinds of [Doubt].
const (
	Codes  = "codes"  // values such as −99.99, which may stand for missing ones
	Totals = "totals" // rows that may sum up others
	Far    = "far"    // inputs far from all the rest
)

// DoubtKinds lists them.
var DoubtKinds = []string{Codes, Totals, Far}

// Doubt is about rows that may not be measurements. It is always shown, and [Choice.Skip] settles it.
type Doubt struct {
	Kind    string `json:"kind"`
	Rows    string `json:"rows"` // which they are, and why they are in doubt
	Skipped bool   `json:"skipped"`
}

func (d Doubt) String() string {
	if d.Skipped {
		return "Skipped " + d.Rows + "."
	}
	return "Kept " + d.Rows + "."
}

// raise records a doubt about the suspect rows, and skips them if the choice, or else the proposal, says so.
func (d *Data) raise(kind, reason string, propose bool, suspect func(row) bool) {
	count, line := 0, 0
	for _, r := range slices.Backward(d.rows) {
		if suspect(r) {
			count, line = count+1, r.line
		}
	}
	if count == 0 {
		return
	}
	skip, answered := d.choice.Skip[kind]
	where := "on"
	if count > 1 {
		where = "first on"
	}
	doubt := Doubt{kind, fmt.Sprintf("%s %s, %s line %d", wording.Count(count, d.noun()), reason, where, line), skip || !answered && propose}
	if d.Doubts = append(d.Doubts, doubt); doubt.Skipped {
		d.rows = slices.DeleteFunc(d.rows, suspect)
	}
}

// doubtCodes proposes to skip nines that stand out: any among the values, and negative ones among the
// inputs. Failing those, it points out a far value that recurs, such as −200.
func (d *Data) doubtCodes() {
	var codes [valueAt + 1][]float64
	for axis := range d.axes {
		codes[axis] = slices.DeleteFunc(d.oddNines(axis), func(x float64) bool { return x > 0 })
	}
	codes[valueAt] = d.oddNines(valueAt)
	all := distinct(slices.Concat(codes[:]...))
	areNines := len(all) > 0
	if !areNines {
		all = d.recurringExtremes()
		codes[valueAt] = all
	}
	if len(all) > 0 {
		reason := "with " + wording.List(seq.Map(all, wording.Exact)) + ", which looks like a code for a missing value"
		d.raise(Codes, reason, areNines, func(r row) bool {
			return slices.Contains(codes[0], r.numbers[0]) || slices.Contains(codes[1], r.numbers[1]) || slices.Contains(codes[valueAt], r.numbers[valueAt])
		})
	}
}

// oddNines are the numbers of a slot that are all nines and lie well outside the rest, or are alone in being negative.
func (d *Data) oddNines(slot int) []float64 {
	lo, hi := math.Inf(1), math.Inf(-1)
	var nines []float64
	for _, r := range d.rows {
		if x := r.numbers[slot]; slot != valueAt && x >= 0 || !isAllNines(x) {
			lo, hi = min(lo, x), max(hi, x)
		} else if !slices.Contains(nines, x) {
			nines = append(nines, x)
		}
	}
	return slices.DeleteFunc(nines, func(x float64) bool {
		margin := (hi - lo) / 2
		if x == 99 || x == 9.9 || x == 0.99 { // these are common readings too
			margin *= 4
		}
		return lo >= hi || lo-margin <= x && x <= hi+margin && (x > 0 || lo < 0)
	})
}

// recurringExtremes are the least and the greatest value, where several rows have it and it lies
// further from the rest than twice their range.
func (d *Data) recurringExtremes() (extremes []float64) {
	const fewestOthers = 10
	least, greatest := d.extent(valueAt)
	for _, extreme := range []float64{least, greatest} {
		lo, hi, others := math.Inf(1), math.Inf(-1), 0
		for _, r := range d.rows {
			if x := r.numbers[valueAt]; x != extreme {
				lo, hi, others = min(lo, x), max(hi, x), others+1
			}
		}
		if others >= fewestOthers && len(d.rows)-others > 1 && lo < hi && max(lo-extreme, extreme-hi) > 2*(hi-lo) {
			extremes = append(extremes, extreme)
		}
	}
	return extremes
}

// isAllNines reports whether x is written with nines alone, and at least two.
func isAllNines(x float64) bool {
	for _, scale := range []float64{1, 10, 100, 1000} {
		if next := math.Abs(x)*scale + 1; next > 99.5 {
			if whole := math.Round(next); math.Abs(next-whole) < 1e-6 && whole == math.Pow10(int(math.Round(math.Log10(whole)))) {
				return true
			}
		}
	}
	return false
}

// summaryLabels are the words that mark a row which sums up others.
var summaryLabels = []string{"total", "totals", "subtotal", "grand total", "sum", "mean", "average"}

func isSummaryLabel(cell string) bool {
	cell = strings.TrimSuffix(cell, ":")
	return slices.ContainsFunc(summaryLabels, func(label string) bool { return len(label) == len(cell) && strings.EqualFold(label, cell) })
}

// doubtTotals proposes to skip labelled rows only if the arithmetic bears out every one of them: each
// holds the sum or mean of all the plain rows, or of those since the last label.
func (d *Data) doubtTotals() {
	type tally struct{ sum, count float64 }
	var all, recent tally
	for _, r := range d.rows {
		if !r.labelled {
			all = tally{all.sum + r.numbers[valueAt], all.count + 1}
		}
	}
	near := func(x, y float64) bool { return math.Abs(x-y) < 5e-3*math.Abs(x) } // a display keeps three digits
	sumsUp := func(x float64, t tally) bool { return t.count > 1 && (near(x, t.sum) || near(x, t.sum/t.count)) }
	proven := true
	for _, r := range d.rows {
		if x := r.numbers[valueAt]; r.labelled {
			proven, recent = proven && (sumsUp(x, all) || sumsUp(x, recent)), tally{}
		} else {
			recent = tally{recent.sum + x, recent.count + 1}
		}
	}
	labelled := func(r row) bool { return r.labelled }
	switch last := d.rows[len(d.rows)-1]; {
	case !slices.ContainsFunc(d.rows, labelled):
		if x := last.numbers[valueAt]; all.count > 3 && near(x, all.sum-x) {
			d.raise(Totals, "whose value is the sum of those above", false, func(r row) bool { return r.line == last.line })
		}
	case proven:
		d.raise(Totals, "with a label such as Total and the sum or mean of other rows", true, labelled)
	default:
		d.raise(Totals, "with a label such as Total or Mean", false, labelled)
	}
}

// doubtFar looks for inputs that stretch the domain over ten times. It proposes to skip them only if
// the kernel that the other rows need would be too narrow for such a domain.
func (d *Data) doubtFar() {
	const fewestRows, mostSampled = 10, 5000
	if len(d.rows) < fewestRows {
		return
	}
	var centre, reach [2]float64
	for axis := range d.axes {
		var xs []float64
		for i := 0; i < len(d.rows); i += len(d.rows)/mostSampled + 1 {
			xs = append(xs, d.rows[i].numbers[axis])
		}
		slices.Sort(xs)
		tail := len(xs)/50 + 1
		from, to := xs[tail], xs[len(xs)-1-tail]
		if centre[axis], reach[axis] = (from+to)/2, math.Inf(1); from < to {
			reach[axis] = 10 * (to - from)
		}
	}
	isFar := func(r row) bool {
		return math.Abs(r.numbers[0]-centre[0]) > reach[0] || math.Abs(r.numbers[1]-centre[1]) > reach[1]
	}
	if !slices.ContainsFunc(d.rows, isFar) {
		return
	}
	_, answered := d.choice.Skip[Far]
	rest := Data{axes: d.axes, rows: slices.DeleteFunc(slices.Clone(d.rows), isFar)}
	tooFar := d.axes == 2 // a plane is never more than a few dozen widths across
	if !answered && !tooFar {
		tooFar = d.domain().LongerSide()/rest.neededWidth() > mostWidths[1]
	}
	d.raise(Far, "with an input far from all the rest", tooFar, isFar)
}

func (d *Data) neededWidth() float64 {
	d.Rows = len(d.rows)
	rows, baseline := make([]sample, d.Rows), d.baseline()
	for i, r := range d.rows {
		rows[i] = sample{r.numbers[0], r.numbers[1], r.numbers[valueAt] - baseline}
	}
	return tuner{domain: d.domain(), axes: d.axes}.resampled(rows, longestSum).width
}
