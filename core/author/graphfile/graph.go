package graphfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hearsay/core/base/field"
	"hearsay/core/base/refusal"
	"hearsay/core/base/wording"
	"hearsay/core/model/network"
)

// graph is what has been read of a file.
type graph struct {
	nodes   []*node
	byID    map[string]*node
	weights map[arc]float64 // a link both ways is two arcs
	repeats int             // links that repeat a pair
	addUp   bool            // such links are parallel, and not one link listed again
	notes   []string
}

type node struct {
	id         string
	attributes attributes
	isGroup    bool // a frame around other nodes in a drawing
	isLinked   bool
}

type arc struct{ from, to *node }

// attributes are what a file says of a node or a link, by keys in lower case.
type attributes map[string]string

func newGraph() *graph { return &graph{byID: map[string]*node{}, weights: map[arc]float64{}} }

// node is the node with this id, which is added if it is new. Ids that differ only in Unicode
// normalisation are the same.
func (g *graph) node(line int, id string) *node {
	id = norm.NFC.String(id)
	if g.byID[id] == nil {
		if len(g.nodes) == network.MaxNodes {
			refuse(line, "the graph has more than the limit of %d nodes", network.MaxNodes)
		}
		g.byID[id] = &node{id: id}
		g.nodes = append(g.nodes, g.byID[id])
	}
	return g.byID[id]
}

// link lets to hear from, and from hear to unless the link is one-way.
func (g *graph) link(line int, from, to *node, weight float64, oneWay bool) {
	if from == to {
		return // a self-loop adds nothing to the Laplacian
	}
	from.isLinked, to.isLinked = true, true
	arcs := []arc{{from, to}, {to, from}}
	if oneWay {
		arcs = arcs[:1]
	}
	if _, seen := g.weights[arcs[0]]; seen {
		g.repeats++
	}
	for _, a := range arcs {
		switch before, seen := g.weights[a]; {
		case !seen || g.addUp:
			g.weights[a] = before + weight
		case before != weight:
			refuse(line, `the link between %s and %s is listed with two weights, %g and %g; keep one, or start the file with `+
				`the line "# directed" if each way has its own weight, or "# multigraph" to add them`, quoted(from.id), quoted(to.id), before, weight)
		}
	}
	if len(g.weights) > 2*network.MaxEdges {
		refuse(line, "%v", errTooManyEdges)
	}
}

var errTooManyEdges = fmt.Errorf("the graph has more than the limit of %d edges", network.MaxEdges)

func readWeight(line int, text string) float64 {
	weight, isNumber := number(text)
	if !isNumber || !network.IsWeight(weight) {
		refuse(line, "found the weight %s, expected 0 or a positive number from %g to %g", quoted(text), 1/field.MaxNumber, float64(field.MaxNumber))
	}
	return weight
}

// number reads a finite number.
func number(text string) (float64, bool) {
	if text == "" || !strings.Contains("0123456789+-.", text[:1]) { // spares ParseFloat making an error of every name
		return 0, false
	}
	x, err := strconv.ParseFloat(text, 64)
	return x, err == nil && !math.IsInf(x, 0) && !math.IsNaN(x)
}

// nodeLink writes the graph with a node or a link to a line. It is directed only if some link
// has no equal the other way.
func (g *graph) nodeLink() []byte {
	nodes := slices.DeleteFunc(g.nodes, func(n *node) bool { return n.isGroup && !n.isLinked })
	if len(nodes) == 0 {
		refusal.Raise(errors.New("the graph has no nodes"))
	}
	place, ids, written := map[*node]int{}, make([]string, len(nodes)), make([]string, len(nodes))
	for i, n := range nodes {
		place[n], ids[i] = i, text(n.id)
		written[i] = `{"id": ` + ids[i] + n.attributes.members() + "}"
	}
	directed := false
	for a, weight := range g.weights {
		directed = directed || g.weights[arc{a.to, a.from}] != weight
	}
	var edges []network.Edge
	for a, weight := range g.weights {
		if i, j := place[a.from], place[a.to]; directed || i < j {
			edges = append(edges, network.Edge{I: i, J: j, Weight: weight})
		}
	}
	if len(edges) > network.MaxEdges {
		refusal.Raise(errTooManyEdges)
	}
	slices.SortFunc(edges, network.CompareEdges)
	links := make([]string, len(edges))
	for i, e := range edges {
		weight := ""
		if e.Weight != 1 {
			weight = `, "weight": ` + wording.Exact(e.Weight)
		}
		links[i] = `{"source": ` + ids[e.I] + `, "target": ` + ids[e.J] + weight + "}"
	}
	if g.addUp && g.repeats > 0 {
		g.notes = append(g.notes, "Parallel links were merged, and their weights added.")
	}
	list := func(items []string) string { return "[\n    " + strings.Join(items, ",\n    ") + "\n  ]" }
	return fmt.Appendf(nil, "{\n  \"directed\": %t,\n  \"nodes\": %s,\n  \"edges\": %s\n}\n", directed, list(written), list(links))
}

// members writes, each after a comma, the attributes of a node that a node-link graph uses.
func (a attributes) members() (json string) {
	for _, key := range slices.Sorted(maps.Keys(a)) {
		if x, isNumber := number(a[key]); isNumber && network.IsCoordinate(key) {
			json += ", " + text(key) + ": " + wording.Exact(x)
		} else if a[key] != "" && (key == "name" || key == "label") {
			json += ", " + text(key) + ": " + text(a[key])
		}
	}
	return json
}

// text is a JSON string that keeps <, > and & readable.
func text(s string) string {
	var written bytes.Buffer
	encoder := json.NewEncoder(&written)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(s) // strings always encode
	return strings.TrimSuffix(written.String(), "\n")
}
