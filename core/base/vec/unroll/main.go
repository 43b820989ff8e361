// Unroll writes the vector loops of package vec from loops.tmpl.
package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"go/format"
	"log"
	"os"
	"strings"
	"text/template"
)

const target = "loops_wasm.go"

//go:embed loops.tmpl
var text string

var loops = template.Must(template.New("loops").Funcs(template.FuncMap{
	"load": func(block string, i int) string { return fmt.Sprintf("simd.LoadFloat64x2Array(&%s[%d])", block, i) },
	"all": func(numbers ...string) string {
		return "simd.BroadcastFloat64x2(" + strings.Join(numbers, "), simd.BroadcastFloat64x2(") + ")"
	},
	"even":    func(i int) bool { return i%2 == 0 },
	"entries": func(vectors int) int { return 2 * vectors },
}).Parse(text))

func unroll() ([]byte, error) {
	var source bytes.Buffer
	if err := loops.Execute(&source, nil); err != nil {
		return nil, err
	}
	return format.Source(source.Bytes())
}

func main() {
	source, err := unroll()
	if err == nil {
		err = os.WriteFile(target, source, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
