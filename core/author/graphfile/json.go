package graphfile

import (
	"errors"
	"strings"

	"github.com/tidwall/gjson"

	"hearsay/core/base/field"
)

// recogniseJSON finds node-link graphs, and the other shapes of JSON in which programs save graphs.
func recogniseJSON(text string) (Kind, conversion) {
	has := func(key string) bool { return gjson.Get(text, key).Exists() }
	switch {
	case has("problem"):
		return Other, nil
	case has("elements"):
		return refused(errors.New("this is Cytoscape's JSON" + convertWith("nx.cytoscape_graph(json.load(open(FILE)))")))
	case has("nodes") && has("adjacency"):
		return refused(errors.New("this is NetworkX's adjacency JSON" + convertWith("nx.adjacency_graph(json.load(open(FILE)))")))
	case gjson.Get(text, "nodes").IsArray():
		return Graph, func() ([]byte, []string, error) { return []byte(quoteNonNumbers(text)), nil, nil }
	}
	return Other, nil
}

// quoteNonNumbers makes text of NaN and Infinity, which Python writes although JSON has neither.
func quoteNonNumbers(text string) string {
	var mended strings.Builder
	plain, copied := field.Plain(text), 0 // plain has no comments, and the same offsets
	for at, inString := 0, false; at < len(plain); at++ {
		switch c := plain[at]; {
		case c == '"':
			inString = !inString
		case c == '\\':
			at++
		case !inString && (c == 'N' || c == 'I' || c == '-'):
			for _, word := range [...]string{"NaN", "Infinity", "-Infinity"} {
				if strings.HasPrefix(plain[at:], word) {
					mended.WriteString(text[copied:at] + `"` + word + `"`)
					copied = at + len(word)
					at = copied - 1
				}
			}
		}
	}
	return mended.String() + text[copied:]
}
