package table

import (
	"math"
	"slices"
	"strings"

	"hearsay/core/base/wording"
)

// summaries are the lines whose labels say that they sum up other rows.
type summaries struct {
	totals, means []int
	meansAreData  bool // one is followed by a plain row, as where "average" is a grade
}

func (s *summaries) observe(r record) {
	has := func(labels ...string) bool {
		return slices.ContainsFunc(r.cells, func(cell string) bool {
			return slices.Contains(labels, strings.ToLower(strings.TrimSuffix(cell, ":")))
		})
	}
	switch {
	case has("total", "totals", "subtotal", "grand total"):
		s.totals = append(s.totals, r.line)
	case has("sum", "mean", "average"):
		s.means = append(s.means, r.line)
	case s.means != nil:
		s.meansAreData = true
	}
}

// skipTotals leaves out the rows that sum up others. A label on half the rows or more is data.
func (t *Table) skipTotals(s summaries, last record) {
	if 2*len(s.totals) < t.Rows {
		t.totals = s.totals
	}
	if 2*len(s.means) < t.Rows && !s.meansAreData {
		t.totals = append(t.totals, s.means...)
	}
	if t.totals == nil && t.sumsColumns(last) {
		t.totals = []int{last.line}
	}
	if slices.Sort(t.totals); t.totals != nil {
		t.Rows -= len(t.totals)
		t.notef("Skipped %s of totals, first on line %d.", wording.Count(len(t.totals), "row"), t.totals[0])
	}
}

// sumsColumns reports whether most numbers of the last row, and at least two, are the sums of those
// above, to the three digits that a rounded display keeps. Under three rows that may well be chance.
func (t *Table) sumsColumns(last record) bool {
	sums, others := 0, 0
	for i, c := range t.Columns {
		switch x, ok := parseNumber(last.cell(i), c.decimal); {
		case !ok || x == 0:
		case c.numbers > 3 && math.Abs(c.sums[c.decimal]-2*x) <= 1e-3*math.Abs(x):
			sums++
		default:
			others++
		}
	}
	return sums > max(1, others)
}
