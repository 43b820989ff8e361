package manual

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"regexp"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

//go:embed formulas.json
var formulasFile []byte

// mathML holds each formula by its TeX, as typeset.mjs wrote it.
var mathML = sync.OnceValues(func() (known map[string]string, err error) {
	err = json.Unmarshal(formulasFile, &known)
	return known, err
})

// A formula is TeX between dollar signs, as GitHub reads it.
type formula struct {
	ast.BaseInline
	tex string
}

var (
	kindFormula   = ast.NewNodeKind("Formula")
	inlineFormula = regexp.MustCompile(`^\$([^\s$][^\n$]*)\$`)
)

func (*formula) Kind() ast.NodeKind { return kindFormula }

func (f *formula) Dump(source []byte, level int) { ast.DumpHelper(f, source, level, nil, nil) }

type formulaParser struct{}

func (formulaParser) Trigger() []byte { return []byte("$") }

func (formulaParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	match := inlineFormula.FindSubmatch(line)
	if match == nil {
		return nil
	}
	block.Advance(len(match[0]))
	return &formula{tex: string(match[1])}
}

// typeset replaces a node by the MathML of its TeX, set into a format.
func typeset(n ast.Node, format, tex string) error {
	known, err := mathML()
	if err != nil {
		return err
	}
	if known[tex] == "" {
		return fmt.Errorf("the formula %q is not typeset yet; run make generate", tex)
	}
	n.Parent().ReplaceChild(n.Parent(), n, markup(format, known[tex]))
	return nil
}
