package graphfile

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"hearsay/core/base/field"
	"hearsay/core/model/network"
)

func load(name, file string) (*network.Graph, error) {
	converted, _, err := Convert(name, []byte(file))
	if err != nil {
		return nil, err
	}
	return field.Read(converted, func(root field.Value) *network.Graph { return network.Read(root, 1) })
}

// outline is a graph's names, and its links with their weights.
func outline(g *network.Graph) string {
	text := strings.Join(g.Names, ",") + ":"
	for _, e := range g.Edges {
		text += fmt.Sprintf(" %s %g", g.LinkName(e.I, e.J), e.Weight)
	}
	return text
}

const (
	graphML = `<?xml version="1.0" encoding="ISO-8859-1"?><graphml xmlns="http://graphml.graphdrawing.org/xmlns" xmlns:y="http://www.yworks.com/xml/graphml">`

	zoo = `graph [ multigraph 1 label "Net"
  node [ id 0 label "West" Country "A" Longitude 10 Internal 1 Latitude 59 ]
  node [ id 1 label "East" Longitude 14 Latitude 61 ]
  node [ id 2 label "None" hyperedge 1 ]
  edge [ source 0 target 1 id "e0" LinkLabel "<10 Gbps" ] edge [ source 0 target 1 ] edge [ source 1 target 2 ] ]`

	yEdGraphML = graphML + `<key for="node" id="d6" yfiles.type="nodegraphics"/><graph edgedefault="directed" id="G">
<node id="n0" yfiles.foldertype="group"><data key="d6"><y:GroupNode><y:NodeLabel>Frame</y:NodeLabel></y:GroupNode></data><graph id="n0:">
<node id="n0::n0"><data key="d6"><y:ShapeNode><y:Geometry height="30" width="30" x="0" y="0"/><y:NodeLabel x="5" y="5">Top<y:LabelModel/>
</y:NodeLabel></y:ShapeNode></data></node></graph></node>
<node id="n1"><data key="d6"><y:ShapeNode><y:Geometry height="30" width="90" x="-30" y="200"/><y:NodeLabel>Foot</y:NodeLabel></y:ShapeNode></data></node>
<edge source="n0::n0" target="n1"><data key="d9"><y:PolyLineEdge><y:Arrows source="none" target="none"/></y:PolyLineEdge></data></edge></graph></graphml>`

	yEdGML = `Creator	"yFiles"
Version	"2.17"
graph
[
	directed	1
	node [ id 0 label "Top" graphics [ x 5.0 y 0.0 w 30.0 fill "#FFCC00" ] LabelGraphics [ text "Top" x 9 ] ]
	node [ id 1 label "Foot" graphics [ x 5.0 y 90.0 ] ]
	edge [ source 0 target 1 graphics [ sourceArrow "standard" Line [ point [ x 1 y 2 ] ] ] ]
]`
)

func TestFilesAsProgramsWriteThem(t *testing.T) {
	for _, c := range []struct{ writer, name, file, want string }{
		{"NetworkX", "", "graph [\n node [ id 0 label \"Z&#252;rich &amp; co\" pop NAN ]\n node [ id 1 label \"007\" ]\n edge [ source 0 target 1 weight 1.E-05 ]\n]", "Zürich & co,007: Zürich & co–007 1e-05"},
		{"igraph", "g.gml", `Creator "igraph" Version 1 graph [ directed 1 edge [ source 1 target 0 weight 2 ] node [ id 0 name "a" ] node [ id 1 name "b" ] ]`, "a,b: b→a 2"},
		{"Gephi", "", `graph [ Creator "Gephi" directed 1 node [ id "x" ] node [ id "y" ] edge [ id 0 source "x" target "y" value 3.0 directed 0 ] ]`, "x,y: x–y 3"},
		{"Topology Zoo", "", zoo, "West,East,None: West–East 2 East–None 1"},
		{"yEd", "", yEdGML, "Top,Foot: Foot→Top 1"},
		{"yEd", "", yEdGraphML, "Top,Foot: Top–Foot 1"},
		{"igraph", "", graphML + `<key id="v_name" for="node" attr.name="name"/><key id="v_id" for="node" attr.name="id"/><key id="e_w" for="edge" attr.name="weight"><default>4</default></key>
<graph edgedefault="undirected"><node id="n0"><data key="v_name">a</data><data key="v_id">7</data></node><node id="n1"/><node id="n2"/>
<edge source="n0" target="n1"><data key="e_w">0.5</data></edge><edge source="n2" target="n1"/></graph></graphml>`, "a,n1,n2: a–n1 0.5 n1–n2 4"},
		{"Gephi", "", graphML + `<graph edgedefault="directed"><node id="0"><data key="label">a</data></node><node id="1"/><edge source="0" target="1"><data key="weight">2.0</data></edge></graph></graphml>`, "a,1: a→1 2"},

		{"NetworkX", "", "10 2 {'weight': np.float64(0.5), 'kind': 'a b'}\n2 1 {}\n", "1,2,10: 1–2 1 2–10 0.5"},
		{"NetworkX", "", "(0, 0) (0, 1) {}\n", "(0,0),(0,1): (0,0)–(0,1) 1"},
		{"NumPy", "", "0.0e+00 1.0e+00 2.5e-01\n", "0,1: 0–1 0.25"},
		{"SNAP", "", "# Directed graph: Vote.txt\r\n# FromNodeId\tToNodeId\r\n3\t1\r\n1\t3\r\n1\t2\r\n", "1,2,3: 1→2 1 1→3 1 3→1 1"},
		{"SNAP", "", "# Directed graph (each unordered pair of nodes is saved once)\n3\t1\n1\t3\n", "1,3: 1–3 1"},
		{"KONECT", "out.x", "% sym positive\n% 2 2 2\n1 2 1\t900 \n2 1 1\t950\n", "1,2: 1–2 2"},
		{"KONECT", "out.x", "% bip unweighted\n1 1 \n", "left 1,right 1: left 1–right 1 1"},
		{"Gephi", "e.csv", "Source,Target,Type,Id,Label,Weight\na,\"b, c\",Directed,0,,2\na,d,Undirected,1,,1\n", "a,b, c,d: a→b, c 2 a→d 1 d→a 1"},
		{"a report", "e.csv", "Roads,,\n,,\nsource,target,weight\na,b,2\n", "a,b: a–b 2"},
		{"pandas", "e.csv", ",source,target\n0,a,b\n", "a,b: a–b 1"},
		{"Excel", "e.csv", "\ufeffvon;nach;Fahrten\r\nBad Ems;Ulm;0,5\r\n;;\r\nUlm;Au;2\r\n", "Bad Ems,Ulm,Au: Bad Ems–Ulm 0.5 Ulm–Au 2"},
		{"R", "", "\"from\" \"to\"\n\"a b\" \"c\"\n", "a b,c: a b–c 1"},
		{"two systems", "", "a caf\u00e9\ncafe\u0301 b\nb a\na b\n", "a,café,b: a–café 1 a–b 1 café–b 1"},

		{"rustworkx", "", `{"nodes": [{"id": 0, "data": {"name": "a"}}, {"id": 1, "data": null}], "links": [{"source": 0, "target": 1, "data": {"weight": "0.25"}}]}`, "a,1: a–1 0.25"},
		{"NetworkX 1", "", `{"nodes": [{"id": 1}, {"id": 2}, {"id": 3}], "links": [{"source": 1, "target": 2}, {"source": 0, "target": 1}]}`, "1,2,3: 1–2 1 2–3 1"},
		{"D3", "", `{"nodes": [{"name": "a"}, {"name": "b"}], "links": [{"source": "a", "target": "b", "value": "friend"}]}`, "a,b: a–b 1"},
		{"graphology", "", `{"nodes": [{"key": "0", "attributes": {"label": "a"}}, {"key": "k"}], "edges": [{"source": "k", "target": "0", "attributes": {"weight": 2}}]}`, "a,k: a–k 2"},
		{"Python", "", `{"nodes": [{"x": NaN, "id": "NaN \" Infinity"}, {"id": 1}], "edges": [{"source": 1, "target": "NaN \" Infinity", "cap": -Infinity}]}`, `NaN " Infinity,1: NaN " Infinity–1 1`},
		{"two systems", "", `{"nodes": [{"id": "\u00e9"}, {"id": "e\u0301"}, {"id": "b"}], "edges": [{"source": "e\u0301", "target": "b"}]}`, "é,b: é–b 1"},
	} {
		if g, err := load(c.name, c.file); err != nil {
			t.Errorf("%s: %v\n%s", c.writer, err, c.file)
		} else if got := outline(g); got != c.want {
			t.Errorf("%s: got %s, want %s\n%s", c.writer, got, c.want, c.file)
		}
	}
}

func TestCoordinatesPlaceTheNodes(t *testing.T) {
	for file, want := range map[string][2]float64{ // from the first node to the second
		yEdGML:     {0, -1},
		yEdGraphML: {0, -1},
		zoo:        {2 / 2.16, 2 / 2.16}, // a degree east is half a degree north, and the third node is above the second
		"graph [ node [ id 0 pos 1 pos 1 ] node [ id 1 pos 3.0 pos 2.0 ] ]": {1, 0.5},
	} {
		g, err := load("", file)
		if err != nil {
			t.Fatal(err)
		}
		if at := g.Layout(); math.Hypot(at[1][0]-at[0][0]-want[0], at[1][1]-at[0][1]-want[1]) > 1e-9 {
			t.Errorf("got the places %v, want a step of %v\n%s", at, want, file)
		}
	}
}

func TestGraphsAreToldFromTables(t *testing.T) {
	for file, want := range map[string]Kind{
		"0 1\n1 2\n":                          GraphOrTable,
		"1,4,0.5\n2,9,0.1\n":                  GraphOrTable,
		"from,to,count\n0,9,5\n10,19,7\n":     GraphOrTable,
		"hub a\nhub b\n":                      GraphOrTable,
		"source,target\n0,1\n":                Graph,
		"a b\nb c\n":                          Graph,
		"x,y\n1,2\n2,3\n":                     Other,
		"0.5 1\n1.5 2\n":                      Other,
		"1 2 3 4\n2 3 4 5\n":                  Other,
		"site,day,heat\nA,Mon,1\nA,Tue,2\n":   Other,
		"source,target\n0.5,1.5\n0.7,1.1\n":   Other,
		"# Directed beam\nx,y\n0.5,1\n":       Other,
		"graph,size,time\n1,2,3\n":            Other,
		"not json":                            Other,
		`{"problem": {}, "nodes": []}`:        Other,
		"/*\ngraph of sites */ {\"seed\": 1}": Other,
		"\x89PNG\x00":                         Other,
		"":                                    Other,
	} {
		if got := Recognise("data.txt", []byte(file)); got != want {
			t.Errorf("%q is taken for %s, want %s", file, got, want)
		}
	}
}

func TestDoubtfulReadingsAreNoted(t *testing.T) {
	for file, want := range map[string]string{
		"from,to,km\nAsh,Oak,2\n": `the column "km"`,
		"Ash Oak\nOak ash\n":      `"Ash" and "ash" are two nodes`,
		zoo:                       "Parallel links",
	} {
		if _, notes, err := Convert("", []byte(file)); err != nil || len(notes) != 1 || !strings.Contains(notes[0], want) {
			t.Errorf("%q: got %q and %v, want a note with %q", file, notes, err, want)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	var long strings.Builder
	for i := range 3000 {
		fmt.Fprintln(&long, i, i+1)
	}
	for _, c := range []struct{ name, file, want string }{
		{"", `<?xml version="1.0"?><gexf version="1.3">`, "nx.read_gexf"},
		{"", "// a comment\nstrict digraph G\n{ a -> b [weight=2] }", "read_dot"},
		{"", "% by hand\n*Vertices 2\n1 a\n", "read_pajek"},
		{"", "%%MatrixMarket matrix coordinate real symmetric\n2 2 1\n2 1 1\n", "mmread"},
		{"K4.G6", "C~\n", "read_graph6"},
		{"", "c a graph\np edge 2 1\ne 1 2\n", "DIMACS"},
		{"", `{"elements": {"nodes": []}}`, "cytoscape_graph"},
		{"a.gml.gz", "\x1f\x8b\x00", "unpack"},
		{"a.gml", "\xff\x00", "not text"},
		{"a.gml", "graph [\nnode [ id 0 ]\nedge [ source 0 target 4 ] ]", `line 3: this edge has the target "4"`},
		{"", "graph [ node [ id 0 ]\nnode [ id 0 ] ]", "line 2: an earlier node"},
		{"", "graph [ node [ id 0 ", "ends before the ]"},
		{"", "graph [ node [ label \"a ] ]", "no closing quote"},
		{"", "graph [ ]", "no nodes"},
		{"", strings.Repeat("graph [ ", 99), "deeper than the limit"},
		{"", graphML + "<graph>\n<node id=", "line 2: the XML is broken"},
		{"", graphML + "<graph><hyperedge/>", "hyperedge"},
		{"", "0 1 2\n1 2 -1\n", `line 2: found the weight "-1"`},
		{"", "0 1 2\n1 0 3\n", "two weights, 2 and 3"},
		{"a.edges", "a;b;1,234\n", `"1,234"`},
		{"a.edges", "New York San Jose\n", "tabs or commas"},
		{"", long.String(), "line 2000: the graph has more than the limit of 2000 nodes"},
		{"", `{"nodes": [{}, {}], "links": [{"source": 0, "target": 1, "weight": NaN}]}`, `found "NaN"`},
	} {
		if _, err := load(c.name, c.file); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q: got %v, want %q", c.file, err, c.want)
		}
	}
}
