// Package manual publishes the Markdown pages of docs/ as HTML with live players.
package manual

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"io/fs"
	"path"
	"slices"
	"strings"

	"hearsay/web/site/release"
)

//go:embed page.tmpl
var pageText string

var pageTemplate = template.Must(template.New("page").Parse(pageText))

// A page is one converted document.
type page struct {
	File  string // such as scenario.html
	Title string
	Body  template.HTML
	links []string // to other pages, in order
}

const contents = "index.html"

// Build returns the files under manual/. The pages are listed in the order that index.md first links
// to them, and stylesheet is a path from the site's root.
func Build(docs fs.FS, stylesheet string) (release.Files, error) {
	sources, err := release.Read(docs)
	if err != nil {
		return nil, err
	}
	files := release.Files{}
	var pages []page
	order := []string{contents}
	for _, name := range sources.Names() {
		if path.Ext(name) != ".md" {
			files["manual/"+name] = sources[name]
			continue
		}
		p, err := convert(sources[name])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		p.File = strings.TrimSuffix(name, ".md") + ".html"
		if p.File == contents {
			order = slices.Insert(order, 1, p.links...)
		}
		pages, order = append(pages, p), append(order, p.File)
	}
	slices.SortFunc(pages, func(a, b page) int { return slices.Index(order, a.File) - slices.Index(order, b.File) })
	for _, p := range pages {
		var text bytes.Buffer
		data := map[string]any{"Page": p, "Pages": pages, "Stylesheet": stylesheet, "Icon": template.HTML(release.Icon)}
		if err := pageTemplate.Execute(&text, data); err != nil {
			return nil, err
		}
		files["manual/"+p.File] = text.Bytes()
	}
	return files, nil
}
