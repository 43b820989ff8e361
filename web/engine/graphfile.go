package engine

import "hearsay/core/author/graphfile"

type namedFile struct {
	Name string `json:"name"`
}

type convertedGraph struct {
	NodeLink string   `json:"nodeLink"`
	Notes    []string `json:"notes"`
}

func init() {
	register("graph.recognise", func(_ *Session, args namedFile, file []byte) (graphfile.Kind, error) {
		return graphfile.Recognise(args.Name, file), nil
	})
	register("graph.convert", func(_ *Session, args namedFile, file []byte) (convertedGraph, error) {
		nodeLink, notes, err := graphfile.Convert(args.Name, file)
		return convertedGraph{string(nodeLink), append([]string{}, notes...)}, err
	})
}
