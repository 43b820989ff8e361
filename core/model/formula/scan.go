package formula

import (
	"strings"
	"unicode"
)

type tokenKind int

const (
	end tokenKind = iota
	number
	name
	symbol
)

type token struct {
	kind  tokenKind
	text  string // a symbol is in its plain spelling
	start int    // in characters
}

// spellings maps what people paste from papers and programs to the plain symbol.
var spellings = map[string]string{
	"−": "-", "–": "-", "×": "*", "·": "*", "⋅": "*", "∗": "*", "÷": "/", "**": "^",
	"≤": "<=", "≥": ">=", "≠": "!=", "&&": "and", "||": "or",
	"<=": "<=", ">=": ">=", "==": "==", "!=": "!=", "and": "and", "or": "or",
}

// advance reads the next token.
func (p *parser) advance() {
	p.skip(unicode.IsSpace)
	start, kind := p.at, symbol
	switch r := p.peek(0); {
	case p.at == len(p.text):
		kind = end
	case isDigit(r) || r == '.' && isDigit(p.peek(1)):
		kind = number
		p.skipNumber()
	case unicode.IsLetter(r):
		kind = name
		p.skip(func(r rune) bool { return unicode.IsLetter(r) || isDigit(r) || r == '_' })
	case spellings[string([]rune{r, p.peek(1)})] != "":
		p.at += 2
	default:
		p.at++
	}
	text := string(p.text[start:p.at])
	if plain, ok := spellings[text]; ok {
		kind, text = symbol, plain
	}
	p.previous, p.token = p.token, token{kind, text, start}
}

func (p *parser) skipNumber() {
	p.skip(func(r rune) bool { return isDigit(r) || r == '.' })
	exponent := 1
	if strings.ContainsRune("+-−", p.peek(1)) {
		exponent++
	}
	if unicode.ToLower(p.peek(0)) == 'e' && isDigit(p.peek(exponent)) {
		p.at += exponent
		p.skip(isDigit)
	}
}

func (p *parser) skip(while func(rune) bool) {
	for p.at < len(p.text) && while(p.text[p.at]) {
		p.at++
	}
}

// peek is the character that far ahead, or 0 past the end.
func (p *parser) peek(ahead int) rune {
	if p.at+ahead >= len(p.text) {
		return 0
	}
	return p.text[p.at+ahead]
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }
