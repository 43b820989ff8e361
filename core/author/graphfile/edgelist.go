package graphfile

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hearsay/core/base/refusal"
	"hearsay/core/base/wording"
)

// readEdgeList reads a link from each row: two nodes, and perhaps a weight.
func readEdgeList(g *graph, text string) {
	list := newEdgeList(text)
	g.addUp = list.multigraph
	if list.weightTitle != "" {
		g.notes = append(g.notes, "The weights are the column "+quoted(list.weightTitle)+".")
	}
	for row := range list.rows {
		list.addRow(g, row)
	}
	if len(g.nodes) == 0 {
		refusal.Raise(errors.New("found no links; an edge list has two nodes on each line, and perhaps a weight"))
	}
	if !slices.ContainsFunc(g.nodes, func(n *node) bool { return !isWhole(n.id) }) {
		slices.SortStableFunc(g.nodes, func(a, b *node) int { return cmp.Or(len(a.id)-len(b.id), strings.Compare(a.id, b.id)) })
	}
	g.noteLookalikes()
}

// noteLookalikes points out two names that may be one, typed in two ways. In an edge list nothing
// else would show such a slip.
func (g *graph) noteLookalikes() {
	byLook := map[string]string{}
	for _, n := range g.nodes {
		look := strings.ToLower(strings.TrimRight(norm.NFKC.String(n.id), "."))
		if other, taken := byLook[look]; taken {
			g.notes = append(g.notes, quoted(other)+" and "+quoted(n.id)+" are two nodes; if they are meant as one, spell them alike.")
			return
		}
		byLook[look] = n.id
	}
}

func (l *edgeList) addRow(g *graph, r row) {
	if !l.fits(r) {
		refuse(r.line, "found %s, expected %s", quoted(r.text), l.expectation())
	}
	var ends [2]*node
	for side, column := range [2]int{l.source, l.target} {
		id := nodeID(r.cells[column])
		if l.bipartite { // each side counts its nodes from 1
			id = [2]string{"left ", "right "}[side] + id
		}
		ends[side] = g.node(r.line, id)
	}
	weight := 1.0
	if given := cmp.Or(r.weight, r.cell(l.weight)); given != "" {
		weight = readWeight(r.line, withDecimalPoint(given))
	}
	g.link(r.line, ends[0], ends[1], weight, l.directed || strings.EqualFold(r.cell(l.direction), "directed"))
}

// fits reports whether a row has two nodes, and nothing that the header does not explain. Without
// a header, further numbers are passed over: KONECT puts a time after the weight.
func (l *edgeList) fits(r row) bool {
	switch {
	case r.cell(l.source) == "" || r.cell(l.target) == "":
		return false
	case l.header != nil:
		return len(r.cells) <= len(l.header)
	}
	return len(r.cells) <= 3 || (len(r.cells) == 4 && allNumbers(r.cells[2:]))
}

func (l *edgeList) expectation() string {
	if l.header != nil {
		return "a link with the columns " + quoted(strings.Join(l.header, ", "))
	}
	return "two nodes and perhaps a weight; if names have spaces, put tabs or commas between them"
}

// nodeID is a name, or a whole number without the decimals that NumPy and pandas may give it.
func nodeID(cell string) string {
	if !strings.Contains(cell, ".") {
		return cell
	}
	if x, isNumber := number(cell); isNumber && x == float64(int64(x)) {
		return wording.Exact(x)
	}
	return cell
}

func isWhole(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func isNumber(text string) bool {
	_, ok := number(text)
	return ok
}

func allNumbers(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return !isNumber(cell) })
}

// withDecimalPoint mends a decimal comma. It leaves 1,234 to be refused, as it may be a thousand.
func withDecimalPoint(text string) string {
	if whole, decimals, found := strings.Cut(text, ","); found && (len(decimals) != 3 || whole == "0") {
		return whole + "." + decimals
	}
	return text
}

// recogniseEdgeList tells an edge list from a table by the first lines of a file.
func recogniseEdgeList(head string) Kind {
	list := newEdgeList(head)
	rows := slices.Collect(list.rows)
	if len(rows) > 50 {
		rows = rows[:len(rows)-1] // the head may end within a row
	}
	sources, targets := map[string]bool{}, map[string]bool{}
	wholes, names, misfits := 0, 0, 0
	for _, r := range rows {
		if !list.fits(r) || (!list.namesEnds && !list.declared && len(r.cells) > 3) {
			misfits++
			continue
		}
		source, target := nodeID(r.cells[list.source]), nodeID(r.cells[list.target])
		sources[source], targets[target] = true, true
		if isWhole(source) && isWhole(target) {
			wholes++
		} else if !isNumber(source) && !isNumber(target) {
			names++
		} else if isNumber(source) && isNumber(target) {
			return Other // fractions measure something
		}
	}
	chained := slices.ContainsFunc(rows, func(r row) bool { return targets[nodeID(r.cells[list.source])] })
	switch {
	case list.declared:
		return Graph
	case len(rows) == misfits:
		return Other
	case names == len(rows) && (chained || list.namesEnds):
		return Graph
	case wholes == len(rows) && (list.header == nil || list.namesEnds),
		names == len(rows) && list.header == nil && min(len(sources), len(targets)) < len(rows):
		return GraphOrTable
	}
	return Other
}
