package graphfile

import (
	"encoding/csv"
	"slices"
	"strings"
	"unicode"
)

// edgeList is the layout of an edge list, as its comments and first rows show it.
type edgeList struct {
	text      string
	separator rune // a space stands for any blanks
	header    []string
	firstLine int // of the links

	source, target, weight, direction int    // columns, or −1
	weightTitle                       string // set if it does not plainly name a weight

	declared                        bool // the file says that it is a graph
	namesEnds                       bool // the header names the two ends of a link
	directed, bipartite, multigraph bool
}

// row is a line that is neither empty nor a comment.
type row struct {
	line   int
	text   string
	cells  []string
	weight string // from the attributes that NetworkX writes in braces
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// endTitles are what headers call the two ends of a link, in small letters and digits alone.
var endTitles = [][2]string{
	{"source", "target"}, {"fromnodeid", "tonodeid"}, {"src", "dst"}, {"from", "to"}, {"source", "destination"},
	{"node1", "node2"}, {"id1", "id2"},
}

// plainTitles is how many of endTitles a table of measurements would never have.
const plainTitles = 2

func newEdgeList(text string) *edgeList {
	l := &edgeList{text: text, separator: ' ', target: 1, weight: 2, direction: -1}
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); isComment(line) {
			l.readComment(strings.TrimLeft(line, "#% \t"))
		} else if line != "" {
			line, _, hasAttributes := cutAttributes(line)
			l.declared, l.separator = l.declared || hasAttributes, separatorOf(line)
			break
		}
	}
	const mostTitleRows = 4
	var first []row
	for r := range l.rows {
		if first = append(first, r); len(first) == mostTitleRows+2 {
			break
		}
	}
	titles := slices.IndexFunc(first, func(r row) bool { return r.cell(1) != "" }) // rows of one cell, above a header
	if below := first[max(titles, 0):]; l.header == nil && len(below) > 0 &&
		(l.readEnds(below[0].cells) || (len(below) > 1 && titlesNumbers(below[0], below[1]))) {
		l.header, l.firstLine, first = below[0].cells, below[0].line+1, below[1:]
	}
	if l.header != nil && len(first) > 0 {
		l.findWeight(first[0])
	}
	return l
}

func isComment(line string) bool {
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "%") || strings.HasPrefix(line, "sep=")
}

// readComment takes what SNAP ("Directed graph: …") and KONECT ("asym positive") say before the
// links, and a header that is written as a comment.
func (l *edgeList) readComment(comment string) {
	words := strings.Fields(strings.ToLower(comment) + " . .")
	switch words[0] {
	case "directed", "asym":
		l.directed = true
	case "bip":
		l.bipartite = true
	case "undirected", "sym", "multigraph":
	default:
		if titles := split(comment, separatorOf(comment)); len(titles) >= 2 && l.readEnds(titles[:2]) {
			l.header = titles
		}
		return
	}
	l.declared = true
	l.multigraph = l.multigraph || words[0] == "multigraph" || words[1] == "positive" || strings.HasPrefix(words[1], "multi")
}

// readEnds finds the ends of a link among titles.
func (l *edgeList) readEnds(titles []string) bool {
	for rank, ends := range endTitles {
		if source, target := indexOfTitle(titles, ends[0]), indexOfTitle(titles, ends[1]); source >= 0 && target >= 0 {
			l.source, l.target, l.namesEnds, l.declared = source, target, true, l.declared || rank < plainTitles
			return true
		}
	}
	return false
}

// titlesNumbers reports whether the first row has words over numbers, as a header does.
func titlesNumbers(first, second row) bool {
	if slices.ContainsFunc(first.cells, func(cell string) bool { return isNumber(withDecimalPoint(cell)) }) {
		return false
	}
	return allNumbers([]string{second.cell(0), second.cell(1)}) || (first.cell(2) != "" && isNumber(withDecimalPoint(second.cell(2))))
}

// findWeight takes the column that is called a weight, or else a third and last column of numbers.
func (l *edgeList) findWeight(first row) {
	l.direction = indexOfTitle(l.header, "type") // Gephi's
	if l.weight = indexOfTitle(l.header, "weight"); l.weight >= 0 {
		return
	}
	if l.weight = indexOfTitle(l.header, "value"); len(l.header) == 3 && l.source+l.target == 1 {
		l.weight = 2
	}
	if isNumber(withDecimalPoint(first.cell(l.weight))) {
		l.weightTitle = l.header[l.weight]
	} else {
		l.weight = -1
	}
}

func indexOfTitle(titles []string, wanted string) int {
	return slices.IndexFunc(titles, func(title string) bool {
		return wanted == strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) || unicode.IsDigit(r) {
				return unicode.ToLower(r)
			}
			return -1
		}, title)
	})
}

// rows yields the rows below the header.
func (l *edgeList) rows(yield func(row) bool) {
	number := 0
	for line := range strings.Lines(l.text) {
		number++
		r := row{line: number, text: strings.TrimSpace(line)}
		if number < l.firstLine || isComment(r.text) {
			continue
		}
		line, r.weight, _ = cutAttributes(strings.TrimRight(line, "\n"))
		if r.cells = split(line, l.separator); len(r.cells) > 0 && !yield(r) {
			return
		}
	}
}

// cutAttributes takes off what NetworkX writes after a link, such as {'weight': np.float64(0.5)}.
// Its nodes may be tuples, whose spaces are closed up.
func cutAttributes(line string) (rest, weight string, found bool) {
	rest, attributes, found := strings.Cut(line, "{")
	if !found || rest == "" || !strings.HasSuffix(strings.TrimSpace(attributes), "}") {
		return line, "", false
	}
	if _, weight, _ = strings.Cut(attributes, "'weight': "); weight != "" {
		weight = weight[:strings.IndexAny(weight+"}", ",}")]
		weight = strings.Trim(weight[strings.IndexByte(weight, '(')+1:], ")'")
	}
	if strings.HasPrefix(rest, "(") {
		rest = strings.ReplaceAll(rest, ", ", ",")
	}
	return rest, weight, true
}

// separatorOf is the separator of a line whose names may have blanks, unless blanks are all it has.
func separatorOf(line string) rune {
	if strings.HasPrefix(line, "(") {
		return ' '
	}
	for _, separator := range "\t;|," {
		if len(split(line, separator)) > 1 || strings.HasSuffix(line, string(separator)) {
			return separator
		}
	}
	return ' '
}

// split gives the cells of a line, without the empty ones at its end. Numbers may be parted by any
// mixture of tabs and spaces.
func split(line string, separator rune) (cells []string) {
	switch {
	case strings.Contains(line, `"`):
		reader := csv.NewReader(strings.NewReader(strings.TrimRight(line, " ")))
		reader.Comma, reader.TrimLeadingSpace = separator, separator != '\t'
		var err error
		if cells, err = reader.Read(); err != nil {
			return []string{line} // one cell is no link, so the row is refused
		}
	case separator == ' ' || (separator == '\t' && strings.Contains(line, " ") && allNumbers(strings.Fields(line))):
		cells = strings.Fields(line)
	default:
		cells = strings.Split(line, string(separator))
	}
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}
