package formula

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hearsay/core/base/field"
)

// parser descends through the grammar, loosest binding first:
//
//	or · and · < <= > >= == != · + - · * / · unary - · ^ (to the right) · number, name, call, ( )
type parser struct {
	source          field.Value
	text            []rune
	variables       []string
	at, depth       int
	previous, token token
}

func (p *parser) formula() *node {
	if p.advance(); p.token.kind == end {
		p.source.Failf("the formula is empty")
	}
	root := p.expression()
	if p.token.kind != end {
		p.unexpected("an operator such as + or *")
	}
	return root
}

func (p *parser) expression() *node {
	n := p.conjunction()
	for p.accept("or") {
		n = call(either, n, p.conjunction())
	}
	return n
}

func (p *parser) conjunction() *node {
	n := p.comparison()
	for p.accept("and") {
		n = call(both, n, p.comparison())
	}
	return n
}

func (p *parser) comparison() *node {
	n := p.sum()
	if compare := comparisons[p.token.text]; compare != nil {
		p.advance()
		n = call(compare, n, p.sum())
	}
	if comparisons[p.token.text] != nil {
		p.failf(p.token, "comparisons do not chain; write a < x and x < b")
	}
	return n
}

func (p *parser) sum() *node {
	for n := p.term(); ; {
		switch {
		case p.accept("+"):
			n = apply(opAdd, n, p.term())
		case p.accept("-"):
			n = apply(opAdd, n, negate(p.term()))
		default:
			return n
		}
	}
}

func (p *parser) term() *node {
	for n := p.signed(); ; {
		switch {
		case p.accept("*"):
			n = apply(opMultiply, n, p.signed())
		case p.accept("/"):
			n = apply(opDivide, n, p.signed())
		default:
			return n
		}
	}
}

func (p *parser) signed() *node {
	negative := false
	for p.accept("-") || p.accept("+") {
		negative = negative != (p.previous.text == "-")
	}
	n := p.operand()
	switch {
	case p.accept("^"):
		n = raise(n, p.nested(p.signed))
	case p.accept("²"):
		n = raise(n, constant(2))
	case p.accept("³"):
		n = raise(n, constant(3))
	}
	if negative {
		return negate(n)
	}
	return n
}

func (p *parser) operand() *node {
	t := p.token
	switch {
	case t.kind == number:
		value, err := strconv.ParseFloat(strings.ReplaceAll(t.text, "−", "-"), 64)
		if err != nil || value > field.MaxNumber {
			p.failf(t, "found %s, expected a number within the limit of ±%g", t.text, field.MaxNumber)
		}
		p.advance()
		return constant(value)
	case t.kind == name:
		p.advance()
		return p.named(t)
	case !p.accept("("):
		p.unexpected("a number, a name or (")
	}
	n := p.nested(p.expression)
	p.close(t)
	return n
}

func (p *parser) named(t token) *node {
	if index := slices.Index(p.variables, t.text); index >= 0 {
		return &node{op: opVariable, index: index}
	}
	lower := strings.ToLower(t.text)
	if value, ok := constants[lower]; ok {
		return constant(value)
	}
	f := functions[lower]
	switch {
	case lower == "if":
		return apply(opIf, p.arguments(t, 3, false)...)
	case f == nil:
		p.unknown(t)
	case f == squareRoot:
		return rootOf(f.unary, 0.5, p.arguments(t, 1, false)[0])
	case f.unary != nil:
		return call(f, p.arguments(t, 1, false)...)
	}
	args := p.arguments(t, 2, f.variadic)
	if f == power {
		return raise(args[0], args[1])
	}
	n := args[0]
	for _, arg := range args[1:] {
		n = call(f, n, arg)
	}
	return n
}

func (p *parser) arguments(callee token, count int, orMore bool) []*node {
	open := p.token
	if !p.accept("(") {
		p.failf(callee, "%s is a function and needs parentheses, as in %[1]s(…)", callee.text)
	}
	args := []*node{p.nested(p.expression)}
	for p.token.text == "," {
		if p.atDecimalComma() && len(args) >= count && !orMore {
			p.unexpected(")")
		}
		p.advance()
		args = append(args, p.nested(p.expression))
	}
	p.close(open)
	if len(args) < count || len(args) > count && !orMore {
		p.failf(callee, "%s takes %s, found %d", callee.text, []string{1: "one argument", "two arguments", "three arguments"}[count], len(args))
	}
	return args
}

func (p *parser) nested(parse func() *node) *node {
	if p.depth++; p.depth > MaxDepth {
		p.failf(p.previous, "nesting is deeper than the limit of %d levels", MaxDepth)
	}
	n := parse()
	p.depth--
	return n
}

func (p *parser) close(open token) {
	if p.token.kind == end {
		p.failf(open, "this ( is never closed")
	}
	if !p.accept(")") {
		p.unexpected("an operator or )")
	}
}

func (p *parser) accept(text string) bool {
	if p.token.text != text {
		return false
	}
	p.advance()
	return true
}

func (p *parser) atDecimalComma() bool {
	return p.token.text == "," && p.previous.kind == number && isDigit(p.text[p.token.start-1]) && isDigit(p.peek(0))
}

// advice is for characters that other notations use.
var advice = map[string]string{
	"=": "write only the right-hand side, and compare with ==",
	"|": "write abs(x) for |x|",
	"%": "write mod(a, b) for a remainder",
	"√": "write sqrt(x) for a root",
	"?": "write if(condition, a, b)",
	`\`: `LaTeX is not read; write sin(x) for \sin x`,
	"[": "group with ( )",
	"{": "group with ( )",
}

// unexpected refuses the current token, naming the likely cause.
func (p *parser) unexpected(wanted string) {
	switch t := p.token; {
	case t.kind == end:
		p.failf(p.previous, "the formula ends after %s, expected %s", p.previous.text, wanted)
	case p.atDecimalComma():
		p.failf(t, "found a decimal comma, expected a decimal point (0.5, not 0,5)")
	case t.kind != symbol || t.text == "(":
		p.failf(t, "a product needs its *: write %s*%s", p.previous.text, t.text)
	case advice[t.text] != "":
		p.failf(t, "found %s; %s", t.text, advice[t.text])
	default:
		p.failf(t, "found %q, expected %s", t.text, wanted)
	}
}

func (p *parser) unknown(t token) {
	values := append(slices.Clone(p.variables), "pi", "e")
	callable := append(slices.Sorted(maps.Keys(functions)), "if")
	switch {
	case slices.Contains(p.text, '=') && !strings.ContainsAny(string(p.text), "<>!") && !strings.Contains(string(p.text), "=="):
		p.failf(t, "unknown name %q; %s", t.text, advice["="])
	case p.token.text == ".":
		p.failf(t, "unknown name %q; write functions with no prefix, as in sin(x)", t.text)
	case p.token.text == "(":
		p.failf(t, "unknown function %q; %s", t.text, field.Suggest(t.text, callable))
	}
	p.failf(t, "unknown name %q; %s", t.text, field.Suggest(t.text, values))
}

func (p *parser) failf(t token, format string, args ...any) {
	const context = 16
	from, to := max(0, t.start-context), min(len(p.text), t.start+context)
	p.source.Failf("at character %d of the formula, in %q: %s", t.start+1, string(p.text[from:to]), fmt.Sprintf(format, args...))
}
