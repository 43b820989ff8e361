package graphfile

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
)

// foreignFormats are the graph formats that are not read. A format is known by a file's extension,
// or by how one of its first lines starts, in lower case.
var foreignFormats = []struct{ name, extensions, starts, advice string }{
	{"GEXF", ".gexf", "<gexf", convertWith("nx.read_gexf(FILE)")},
	{"Graphviz DOT", ".dot .gv", "", convertWith("nx.nx_pydot.read_dot(FILE)")},
	{"Pajek", ".net .paj", "*vertices|*network", convertWith("nx.read_pajek(FILE)")},
	{"graph6", ".g6 .graph6", ">>graph6<<", convertWith("nx.read_graph6(FILE)")},
	{"sparse6", ".s6 .sparse6", ">>sparse6<<", convertWith("nx.read_sparse6(FILE)")},
	{"Matrix Market", ".mtx .mm", "%%matrixmarket|%matrixmarket", convertWith("nx.from_scipy_sparse_array(scipy.io.mmread(FILE))")},
	{"LEDA", ".gw .lgr .leda", "leda.graph", convertWith("nx.read_leda(FILE)")},
	{"adjacency list", ".adjlist .adj", "# gmt ", convertWith("nx.read_adjlist(FILE)")},
	{"Python pickle", ".gpickle", "", convertWith(`pickle.load(open(FILE, "rb"))`)},
	{"LGL", ".lgl", "", convertWith("igraph.Graph.Read_Lgl(FILE).to_networkx()")},
	{"DIMACS", ".dimacs .col .clq .gr", "p edge |p sp |p max |p col ", unread + `; keep its lines that start with "e" or "a", without that letter, and they are an edge list`},
	{"Trivial Graph Format", ".tgf", "", exportFrom("yEd")},
	{"GDF", ".gdf", "nodedef>", exportFrom("Gephi")},
	{"UCINET DL", ".dl", "dl n=|dl n =", exportFrom("Gephi")},
	{"Netdraw VNA", ".vna", "*node data", exportFrom("Gephi")},
	{"Tulip", ".tlp", `(tlp "`, exportFrom("Gephi")},
	{"Gephi project", ".gephi", "", exportFrom("Gephi")},
	{"Cytoscape", ".cys .cx .cx2 .sif .xgmml", "<graph ", exportFrom("Cytoscape")},
	{"graph-tool", ".gt", "", exportFrom("graph-tool")},
	{"GXL", ".gxl", "<gxl", unread + "; Graphviz converts it with gxl2gv FILE | gv2gml"},
}

const unread = ", which Hearsay does not read"

func convertWith(python string) string {
	return unread + "; convert it to GraphML with NetworkX: nx.write_graphml(" + python + `, "graph.graphml")`
}

func exportFrom(program string) string {
	return unread + "; open it in " + program + " and save it as GraphML"
}

// refuseForeign says how to convert a graph file that cannot be read. It is nil for any other file.
func refuseForeign(name, head string) error {
	extension := path.Ext(name)
	inner := path.Ext(strings.TrimSuffix(name, extension))
	isArchive := slices.Contains([]string{".gz", ".bz2", ".xz", ".zst", ".zip"}, extension)
	if extension == ".graphmlz" || isArchive && slices.Contains([]string{".gml", ".graphml", ".edgelist", ".edges"}, inner) {
		return errors.New("this graph file is compressed; unpack it first")
	}
	if isDOT(head) {
		extension = ".dot"
	}
	lines := strings.SplitN(strings.ToLower(strings.Replace(head, "?><", "?>\n<", 1)), "\n", 21)
	if strings.Contains(head, "<graphml") {
		lines = nil
	}
	for _, format := range foreignFormats {
		found := slices.Contains(strings.Fields(format.extensions), extension)
		for start := range strings.FieldsFuncSeq(format.starts, func(r rune) bool { return r == '|' }) {
			found = found || slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), start) })
		}
		if found {
			return fmt.Errorf("this is a graph in the %s format%s", format.name, format.advice)
		}
	}
	return nil
}

// isDOT reports whether the first line that is no comment opens a graph with a brace.
func isDOT(head string) bool {
	opening, _, hasBrace := strings.Cut(head, "{")
	for line := range strings.Lines(opening) {
		if words := strings.Fields(line); len(words) > 0 && !strings.ContainsAny(words[0][:1], "/*#") {
			return hasBrace && !strings.Contains(opening, "[") && !strings.HasSuffix(strings.TrimSpace(opening), "*/") && slices.Contains([]string{"graph", "digraph", "strict"}, words[0])
		}
	}
	return false
}
