package engine

import (
	"hearsay/core/author/graphfile"
	"hearsay/core/base/refusal"
)

type namedFile struct {
	Name string `json:"name"`
}

type convertedGraph struct {
	NodeLink string   `json:"nodeLink"`
	Notes    []string `json:"notes"`
}

func init() {
	register("graph.recognise", func(_ *Session, args namedFile, file []byte) graphfile.Kind {
		return graphfile.Recognise(args.Name, file)
	})
	register("graph.convert", func(_ *Session, args namedFile, file []byte) convertedGraph {
		nodeLink, notes, err := graphfile.Convert(args.Name, file)
		refusal.Check(err)
		return convertedGraph{string(nodeLink), append([]string{}, notes...)}
	})
}
