package manual

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"html/template"
	"net/url"
	"path"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

var markdown = goldmark.New(
	// The default alignment is a style attribute, which a strict Content-Security-Policy forbids.
	goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))),
	goldmark.WithParserOptions(parser.WithAutoHeadingID(), parser.WithInlineParsers(util.Prioritized(formulaParser{}, 500))),
)

// convert renders one page. Scenarios become players, formulas MathML, and links are pointed at the site.
func convert(source []byte) (page, error) {
	document := markdown.Parser().Parse(text.NewReader(source))
	heading, ok := document.FirstChild().(*ast.Heading)
	if !ok {
		return page{}, errors.New("a page must start with its title")
	}
	p := page{Title: strings.ReplaceAll(string(heading.Lines().Value(source)), "`", "")}

	var nodes []ast.Node // gathered first, since the tree changes
	_ = ast.Walk(document, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			nodes = append(nodes, n)
		}
		return ast.WalkContinue, nil
	})
	for _, n := range nodes {
		var err error
		switch n := n.(type) {
		case *formula:
			err = typeset(n, "%s", n.tex)
		case *ast.Link:
			p.relink(n)
		case *ast.FencedCodeBlock:
			switch string(n.Language(source)) {
			case "math":
				err = typeset(n, `<div class="formula" tabindex="0">%s</div>`, string(n.Lines().Value(source)))
			case "json":
				scenario := strings.ReplaceAll(string(n.Lines().Value(source)), "<", `\u003c`)
				n.Parent().InsertAfter(n.Parent(), n, markup(`<details><summary>Run it</summary><hearsay-player autoplay>`+
					`<script type="application/json">%s</script></hearsay-player></details>`, scenario))
			}
		}
		if err != nil {
			return page{}, err
		}
	}
	var body bytes.Buffer
	err := markdown.Renderer().Render(&body, source, document)
	// What may scroll sideways must be within the keyboard's reach.
	p.Body = template.HTML(strings.NewReplacer("<pre>", `<pre tabindex="0">`, "<table>", `<table tabindex="0">`).Replace(body.String()))
	return p, err
}

func (p *page) relink(link *ast.Link) {
	target, err := url.Parse(string(link.Destination))
	if err != nil || target.IsAbs() || target.Path == "" {
		return
	}
	parent := link.Parent()
	switch address := published(target.Path); {
	case address == "":
		unwrap(link)
		return
	case path.Ext(address) == ".md":
		target.Path = strings.TrimSuffix(address, ".md") + ".html"
		p.links = append(p.links, target.Path)
	case path.Dir(address) == "../scenarios" && parent.Kind() == ast.KindParagraph && parent.ChildCount() == 1:
		around := parent.Parent()
		around.InsertBefore(around, parent, markup(`<figure><hearsay-player src="%s" autoplay></hearsay-player><figcaption>`, html.EscapeString(address)))
		around.InsertAfter(around, parent, markup("</figcaption></figure>"))
		target = &url.URL{Path: "../index.html", RawQuery: "scenario=" + strings.TrimSuffix(path.Base(address), ".json")}
	default:
		target.Path = address
	}
	link.Destination = []byte(target.String())
}

// published is the address, from the manual, of a path from docs/. It is "" for source code, which the site lacks.
func published(name string) string {
	if asset, isAsset := strings.CutPrefix(name, "../assets/"); isAsset && path.Ext(asset) == ".json" {
		return "../" + asset
	}
	if strings.HasPrefix(name, "../") {
		return ""
	}
	return name
}

// unwrap replaces a node by its children.
func unwrap(n ast.Node) {
	parent := n.Parent()
	for n.HasChildren() {
		parent.InsertBefore(parent, n, n.FirstChild())
	}
	parent.RemoveChild(parent, n)
}

// markup is a node that is written out as it is.
func markup(format string, args ...any) ast.Node {
	node := ast.NewString(fmt.Appendf(nil, format, args...))
	node.SetCode(true)
	return node
}
