// Package graphfile turns the graph files of other programs into node-link JSON, which is the one
// foreign form that a scenario holds. It reads GML, GraphML and edge lists, and says how to convert
// the formats that it does not read.
package graphfile

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"hearsay/core/base/field"
	"hearsay/core/base/refusal"
)

// Kind is what a file seems to be.
type Kind string

// The kinds of file.
const (
	Other        Kind = "other" // such as a scenario or a table
	Graph        Kind = "graph"
	GraphOrTable Kind = "graphOrTable" // columns that could be links or measurements
)

// Recognise judges a file by its start and its name, which may be "".
func Recognise(name string, file []byte) Kind {
	kind, _ := choose(name, file)
	return kind
}

// Convert is the node-link JSON of a graph file, with notes on how it was understood. A file of
// another kind comes back as it is.
func Convert(name string, file []byte) (converted []byte, notes []string, err error) {
	kind, read := choose(name, file)
	if kind == Other {
		return file, nil, nil
	}
	return read()
}

type conversion func() (json []byte, notes []string, err error)

func refused(cause error) (Kind, conversion) {
	return Graph, func() ([]byte, []string, error) { return nil, nil, cause }
}

func choose(name string, file []byte) (Kind, conversion) {
	name = strings.ToLower(path.Base(name))
	text, unreadable := field.Text(file)
	head := strings.TrimSpace(text[:min(len(text), 1<<14)])
	extension := path.Ext(name)
	if strings.HasPrefix(head, "{") || extension == ".json" || extension == ".jsonc" {
		return recogniseJSON(text)
	}
	if err := refuseForeign(name, head); err != nil {
		return refused(err)
	}
	by := func(read func(*graph, string)) conversion {
		return func() (json []byte, notes []string, err error) {
			if unreadable != nil {
				return nil, nil, unreadable
			}
			defer refusal.Catch(&err)
			g := newGraph()
			read(g, lineEnds.Replace(text))
			json = g.nodeLink()
			return json, g.notes, nil
		}
	}
	switch {
	case strings.HasPrefix(head, "//") || strings.HasPrefix(head, "/*"):
		return recogniseJSON(text)
	case strings.HasPrefix(head, "<") && strings.Contains(head, "<graphml"):
		return Graph, by(readGraphML)
	case resemblesGML(head) || extension == ".gml":
		return Graph, by(readGML)
	case extension == ".graphml":
		return Graph, by(readGraphML)
	case slices.Contains([]string{".edgelist", ".edges", ".edge", ".el", ".ncol"}, extension):
		return Graph, by(readEdgeList)
	}
	return recogniseEdgeList(lineEnds.Replace(head)), by(readEdgeList)
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// refuse ends the conversion because of a line. It does not return.
func refuse(line int, format string, args ...any) {
	refusal.Raise(fmt.Errorf("line %d: %s", line, fmt.Sprintf(format, args...)))
}

// quoted is the start of a piece of the file, for a message.
func quoted(text string) string {
	const most = 48
	if runes := []rune(text[:min(len(text), 8*most)]); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return `"` + text + `"`
}
