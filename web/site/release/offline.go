package release

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"path"
	"strings"
)

// ServiceWorker is the path of the script that keeps the site working offline.
const ServiceWorker = "sw.js"

const releaseLine = "const release = "

// textTypes are the kinds of file that are kept for use offline, besides the binaries.
var textTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript",
	".css":  "text/css",
	".json": "application/json",
	".svg":  "image/svg+xml",
}

// Seal gives the service worker this release: its binaries, and one small archive of its text files.
// Call it last, and again after any change.
func (f Files) Seal(m Manifest) {
	script := f[ServiceWorker]
	if bytes.HasPrefix(script, []byte(releaseLine)) {
		_, script, _ = bytes.Cut(script, []byte("\n"))
	}
	maps.DeleteFunc(f, func(name string, _ []byte) bool {
		return name == ServiceWorker || strings.HasPrefix(name, "assets/offline-")
	})

	// A scenario has two paths, but its text is sent once.
	type text struct {
		Type  string   `json:"type"`
		Text  string   `json:"text"`
		Paths []string `json:"paths"`
	}
	var texts []*text
	known := map[string]*text{}
	for _, name := range f.Names() {
		kind, isText := textTypes[path.Ext(name)]
		// The site can do without the picture of its README, and the menu without its own.
		if !isText || name == "manual/animation.svg" || strings.HasPrefix(name, "assets/thumbnail-") {
			continue
		}
		key := kind + Hash(f[name])
		if known[key] == nil {
			known[key] = &text{Type: kind, Text: string(f[name])}
			texts = append(texts, known[key])
		}
		known[key].Paths = append(known[key].Paths, Link(name))
	}
	archive := encode(texts)
	f[ServiceWorker] = fmt.Appendf(nil, "%s%s;\n%s", releaseLine, encode(map[string]any{
		"archive":  f.AddBinary("offline.json.gz", archive, Gzip(archive)),
		"binaries": []Binary{m.Engine, m.Stage},
	}), script)
}

// Link is the relative URL of a path.
func Link(name string) string {
	return (&url.URL{Path: name}).String()
}

// Gzip compresses content as tightly as the standard library can.
func Gzip(content []byte) []byte {
	// The level is valid, and writing to memory cannot fail.
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = writer.Write(content)
	_ = writer.Close()
	return packed.Bytes()
}

// encode is JSON in which "<" is escaped, so that it can stand inside a script element.
func encode(value any) []byte {
	text, _ := json.Marshal(value) // strings and integers always encode
	return text
}
