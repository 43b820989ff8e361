// Package formula compiles the arithmetic that a scenario writes as text, such as exp(-(x-1)^2).
//
// Text is parsed into a tree, with constants folded. A [Formula] evaluates that tree at one point,
// a [Batch] evaluates it at many, and [Formula.RequireFinite] bounds it over a whole box.
// [Formula.Regularity] and [Formula.Expand] say what kind of function it is.
package formula

import (
	"math"
	"slices"
	"unicode/utf8"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
)

// Limits on a formula.
const (
	MaxLength = 4096 // characters
	MaxDepth  = field.MaxDepth
)

// Formula is a function of named variables. It is safe for use by several goroutines.
type Formula struct {
	root      *node
	variables []string
}

// Key declares a formula, for [Read].
func Key(name, title, help string) key.Key[field.Value] {
	return key.Value(name, title, help).With("type", `"string"`).With("maxLength", MaxLength).Show(key.Formula)
}

// Read compiles v, a formula in quotes or a plain number. A refusal names the character at fault.
func Read(v field.Value, variables ...string) *Formula {
	if v.IsNumber() {
		return &Formula{constant(v.Number()), variables}
	}
	if !v.IsText() {
		v.Expected("a formula in double quotes, or a number")
	}
	text := v.Text()
	if length := utf8.RuneCountInString(text); length > MaxLength {
		v.Failf("the formula has %d characters, more than the limit of %d", length, MaxLength)
	}
	p := parser{source: v, text: []rune(text), variables: variables}
	return &Formula{p.formula(), variables}
}

// Eval is the value at args, which are in the order of the variables. It does not allocate.
func (f *Formula) Eval(args ...float64) float64 { return f.root.eval(args) }

// Uses reports whether the formula mentions a variable.
func (f *Formula) Uses(variable string) bool {
	index := slices.Index(f.variables, variable)
	return f.root.count(func(n *node) bool { return n.op == opVariable && n.index == index }) > 0
}

// Minus is f − c.
func (f *Formula) Minus(c float64) *Formula {
	if c == 0 {
		return f
	}
	return &Formula{apply(opAdd, f.root, constant(-c)), f.variables}
}

type op int

const (
	opConstant op = iota
	opVariable
	opAdd
	opMultiply
	opDivide
	opPower // to a small whole exponent
	opCall
	opIf
)

// node is one operation on its args. Subtraction and negation multiply by −1, which is exact.
type node struct {
	op       op
	args     []*node
	value    float64   // of a constant
	index    int       // of a variable, or the exponent of opPower
	function *function // of a call
}

func constant(value float64) *node { return &node{op: opConstant, value: value} }

// fold is n, or its value if all its arguments are constants.
func fold(n *node) *node {
	if slices.ContainsFunc(n.args, func(arg *node) bool { return arg.op != opConstant }) {
		return n
	}
	return constant(n.eval(nil))
}

func apply(op op, args ...*node) *node { return fold(&node{op: op, args: args}) }

func call(f *function, args ...*node) *node {
	return fold(&node{op: opCall, function: f, args: args})
}

func negate(n *node) *node { return apply(opMultiply, constant(-1), n) }

// raise is base^exponent, as a product where that is quicker than math.Pow.
func raise(base, exponent *node) *node {
	const mostFactors = 16
	p := exponent.value
	switch {
	case exponent.op == opConstant && p > 0 && p != math.Trunc(p):
		return rootOf(func(u float64) float64 { return math.Pow(u, p) }, p, base)
	case exponent.op != opConstant || p != math.Trunc(p) || p == 0 || math.Abs(p) > mostFactors:
		return call(power, base, exponent)
	case p < 0:
		return apply(opDivide, constant(1), raise(base, constant(-p)))
	}
	return fold(&node{op: opPower, index: int(p), args: []*node{base}})
}

// rootOf is f(n), for the root f(u) = u^exponent. A sum that only rounding takes below 0, as it does
// 0.01 − x² at x = 0.1, counts as 0.
func rootOf(f func(float64) float64, exponent float64, n *node) *node {
	least := -1e-13 * n.constantTerm()
	root := monotoneOn(func(u float64) float64 {
		if u < 0 && u >= least {
			return 0
		}
		return f(u)
	}, least, math.Inf(1))
	root.name, root.exponent = "root", exponent
	return call(root, n)
}

// constantTerm is the size of the largest finite constant among the terms of n, multiplied out.
func (n *node) constantTerm() (size float64) {
	switch {
	case n.op == opConstant:
		size = math.Abs(n.value)
	case n.op == opAdd:
		size = max(n.args[0].constantTerm(), n.args[1].constantTerm())
	case n.op == opMultiply:
		size = n.args[0].constantTerm() * n.args[1].constantTerm()
	case n.op == opDivide && n.args[1].op == opConstant:
		size = n.args[0].constantTerm() / n.args[1].constantTerm()
	}
	if size <= field.MaxNumber {
		return size
	}
	return 0
}

func (n *node) eval(args []float64) float64 {
	switch n.op {
	case opConstant:
		return n.value
	case opVariable:
		return args[n.index]
	}
	u := n.args[0].eval(args)
	switch {
	case n.op == opPower:
		return product(u, n.index)
	case n.op == opIf:
		return choose(u, n.args[1].eval(args), n.args[2].eval(args))
	case len(n.args) == 1:
		return n.function.unary(u)
	}
	v := n.args[1].eval(args)
	switch n.op {
	case opAdd:
		return u + v
	case opMultiply:
		return u * v
	case opDivide:
		return u / (v + 0) // −0 becomes 0, as in a batch
	}
	return n.function.binary(u, v)
}

// name is that of the function that n calls, or "".
func (n *node) name() string {
	if n.op != opCall {
		return ""
	}
	return n.function.name
}

// size is the number of nodes at or under n.
func (n *node) size() int { return n.count(func(*node) bool { return true }) }

// count is the number of nodes at or under n that match.
func (n *node) count(match func(*node) bool) (total int) {
	if match(n) {
		total++
	}
	for _, arg := range n.args {
		total += arg.count(match)
	}
	return total
}

// product is uⁿ for n ≥ 1.
func product(u float64, n int) float64 {
	p := u
	for ; n > 1; n-- {
		p *= u
	}
	return p
}

func choose(condition, then, otherwise float64) float64 {
	switch {
	case math.IsNaN(condition):
		return condition
	case condition != 0:
		return then
	}
	return otherwise
}
