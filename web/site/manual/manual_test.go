package manual

import (
	"strings"
	"testing"
)

func TestANewFormulaAsksToBeTypeset(t *testing.T) {
	if _, err := convert([]byte("# Title\n\n$z^{99}$")); err == nil || !strings.Contains(err.Error(), "make generate") {
		t.Errorf("a new formula gave %v", err)
	}
}

func TestConvert(t *testing.T) {
	for source, want := range map[string]string{
		"See [graphs](graphs.md#types).":           `<a href="graphs.html#types">graphs</a>`,
		"See [the `code`](../core/run/learn) too.": `See the <code>code</code> too.`,
		"See [it](../assets/scenarios/a.json).":    `<a href="../scenarios/a.json">it</a>`,
		"[Far](https://example.org/a.md)":          `<a href="https://example.org/a.md">`,
		"[Caption](../assets/scenarios/a.json)":    `<figure><hearsay-player src="../scenarios/a.json" autoplay>`,
		"```json\n{\"title\": \"</script>\"}\n```": `<script type="application/json">{"title": "\u003c/script>"}`,
		"The unknown $f_0$.":                       `<math><msub><mi>f</mi><mn>0</mn></msub></math>`,
		"`$a` and `$b` cost $ 5.":                  `<code>$a</code> and <code>$b</code> cost $ 5.`,
		"<script>alert(1)</script>":                "raw HTML omitted",
	} {
		p, err := convert([]byte("# Title\n\n" + source))
		if err != nil || !strings.Contains(string(p.Body), want) {
			t.Errorf("%q gave %s, %v; want %s in it", source, p.Body, err, want)
		}
	}
}
